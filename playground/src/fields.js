// The kinds of field, and how each reads what people type.

import { Rng } from "sameseed";

/** @import { Field } from "./state.js" */

/**
 * @typedef {[min: number, max: number, step: number]} Track Where a slider runs.
 * @typedef {Field<number> & { track?: Track }} NumberField
 * @typedef {Field<string> & { choices: string[] }} ChoiceField
 */

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** @type {(text: string, label: string) => number} */
export function readNumber(text, label) {
  const plain = text
    .replace(/[\s\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("−", "-")
    .trim();
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    const [large, small] = [plain.replace(",", ""), plain.replace(",", ".")];
    throw new RangeError(`${label} is “${plain}”, which may be ${large} or ${small}: write one`);
  }
  const isGrouped = /^[+-]?\d{1,3}([ ,_]\d{3})+(\.\d*)?$/.test(plain) && !/^[+-]?0/.test(plain);
  const digits = isGrouped ? plain.replace(/[ ,_]/g, "") : plain.replace(",", ".");
  if (!NUMBER.test(digits) || !Number.isFinite(Number(digits))) {
    throw new RangeError(`${label} must be a number, and is ${plain ? `“${plain}”` : "empty"}`);
  }
  return Number(digits);
}

/**
 * @param {string} key
 * @param {string} label
 * @param {number} initial
 * @param {{ track?: Track, limits?: [number, number], isWhole?: boolean }} options
 * @returns {NumberField}
 */
export function numberField(key, label, initial, { track, limits, isWhole }) {
  /** @param {string} text */
  function read(text) {
    const value = readNumber(text, label);
    if (isWhole && !Number.isInteger(value)) {
      throw new RangeError(`${label} must be a whole number, and is ${value}`);
    }
    if (limits && (value < limits[0] || value > limits[1])) {
      throw new RangeError(`${label} must be from ${limits[0]} to ${limits[1]}, and is ${value}`);
    }
    return value;
  }
  return { key, label, initial: String(initial), read, track };
}

/** @type {(key: string, label: string, initial: number[], most: number) => Field<number[]>} */
export function listField(key, label, initial, most) {
  /** @param {string} text */
  function read(text) {
    const parts = text.split(/[\s,;[\]()]+/).filter(Boolean);
    // A comma between digits may be a decimal, if anything but brackets also parts numbers.
    const isMixed = /\d,\d/.test(text) && /\d[\s,;]*[\s;][\s,;]*[-+.\d]/.test(text);
    if (isMixed || parts.some((part) => /^0\d/.test(part))) {
      throw new RangeError(
        `${label} may be read in two ways: part its numbers by “, ”, and put no mark inside one but a point`,
      );
    }
    if (parts.length < 2 || parts.length > most) {
      throw new RangeError(`${label} needs 2 to ${most} numbers here, and has ${parts.length}`);
    }
    return parts.map((part) => readNumber(part, `each of ${label}`));
  }
  return { key, label, initial: initial.join(", "), read };
}

/** @type {(key: string, label: string, choices: string[], initial?: string) => ChoiceField} */
export function choiceField(key, label, choices, initial = choices[0]) {
  /** @param {string} text */
  function read(text) {
    const choice = choices.find((it) => it.toLowerCase() === text.trim().toLowerCase());
    if (choice !== undefined) return choice;
    throw new RangeError(`${label} is “${text}”, and must be one of: ${choices.join(", ")}`);
  }
  return { key, label, initial, read, choices };
}

/** @type {Field<string>} */
export const SEED = {
  key: "seed",
  label: "Seed",
  initial: "Moria",
  read(text) {
    new Rng(text);
    return text;
  },
};
