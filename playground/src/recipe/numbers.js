// A recipe's plain numbers, and where a slider for each one runs.

import { definitionsOf } from "./tokens.js";

/** @import { Track } from "../fields.js" */

/** @typedef {{ name: string, spelling: string, value: number, from: number, to: number }} PlainNumber */

/** @type {(text: string) => PlainNumber[]} */
export const plainNumbersOf = (text) =>
  definitionsOf(text).flatMap(([name, equals, ...right]) => {
    const [sign, digits] = right.length === 1 ? [undefined, right[0]] : right;
    const hasShape = equals?.text === "=" && right.length <= 2 && digits?.kind === "number";
    if (!hasShape || (sign && !"+-−–".includes(sign.text))) return [];
    const size = Number(digits.text.replaceAll("_", "").replace(/[−–]/, "-"));
    if (!Number.isFinite(size)) return [];
    const [from, to] = [right[0].from, digits.to];
    const value = sign && sign.text !== "+" ? -size : size;
    return [{ name: name.text, spelling: text.slice(from, to), value, from, to }];
  });

/** @param {PlainNumber} number */
export const isColor = ({ spelling }) => /^0x[\da-f]{6}$/i.test(spelling);

/** @param {number} size The first of 1, 2, 5, 10, 20 and so on that is at least this. */
function roundedUp(size) {
  const power = Math.floor(Math.log10(size));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((it) => it >= size) ?? size;
}

/**
 * A number that is written without a point stays whole, since it may be a count. 0 says nothing.
 * @param {PlainNumber} number
 */
export const staysWhole = ({ spelling, value }) =>
  value !== 0 && Number.isInteger(value) && !spelling.includes(".");

/** @type {(number: PlainNumber) => Track} */
export function trackOf(number) {
  const size = Math.abs(number.value);
  if (size === 0 || (size >= 0.05 && size < 1)) return [-1, 1, 0.01];
  const isWhole = staysWhole(number);
  const most = Math.max(roundedUp(Math.min(2 * size, 1e308)), isWhole ? 10 : 0);
  const step = Number(`1e${Math.floor(Math.log10(most)) - 2}`);
  return [number.value < 1 ? -most : 0, most, isWhole ? Math.max(1, step) : step];
}
