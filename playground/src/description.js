// The terms of generated/api.js, and how to make the calls that it describes.

import * as sameseed from "sameseed";

/** @import { Rng } from "sameseed" */

/**
 * @typedef {"bool" | "f32" | "f64" | "signed" | "unsigned"} Scalar
 *
 * @typedef {object} Param
 * @property {string} name
 * @property {Scalar | "list" | "matrix" | "choice" | "text"} type
 * @property {[least: number, most: number]} [limits]
 * @property {number[]} [example]
 * @property {string[]} [choices]
 * @property {string} [doc]
 * @property {boolean} [byKeyword] Whether Python makes callers name it.
 *
 * @typedef {object} Call
 * @property {string} name
 * @property {string} doc
 * @property {string} limits
 * @property {Param[]} params
 * @property {Scalar} gives
 * @property {string[]} parts The names of a point's numbers.
 * @property {boolean} isList
 * @property {boolean} isClass Whether the parameters make an object, whose `sample` draws.
 * @property {boolean} canFail
 *
 * @typedef {number | number[] | string} Argument
 * @typedef {number | bigint | boolean | ArrayLike<number>} Drawn
 */

/** @param {string} name */
export const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
export const pascal = (name) => camel(`_${name}`);

/** @param {Param["type"]} type */
export const isWhole = (type) => type === "signed" || type === "unsigned";

/** @param {Call} call */
export const givesMany = (call) => call.isList || call.parts.length > 0;

/** @type {(call: Call, args: Argument[]) => (rng: Rng) => Drawn} */
export function sampler(call, args) {
  if (call.isClass) {
    const law = new (Reflect.get(sameseed, pascal(call.name)))(...args);
    return (rng) => law.sample(rng);
  }
  const method = Reflect.get(sameseed.Rng.prototype, camel(call.name));
  return (rng) => method.apply(rng, args);
}
