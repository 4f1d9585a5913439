// The kinds of field, and how each reads what people type.

import { Rng } from "sameseed";
import { readNumber, readNumberOrInfinity } from "./numbers.js";

/** @import { Field } from "./state.js" */

/**
 * @typedef {[min: number, max: number, step: number]} Track Where a slider runs.
 * @typedef {Field<number> & { track?: Track }} NumberField
 * @typedef {Field<string> & { choices: string[] }} ChoiceField
 */

/**
 * @param {string} key
 * @param {string} label
 * @param {number} initial
 * @param {{ track?: Track, limits?: [number, number], isWhole?: boolean, mayBeInfinite?: boolean }} options
 * @returns {NumberField}
 */
export function numberField(key, label, initial, { track, limits, isWhole, mayBeInfinite }) {
  /** @param {string} text */
  function read(text) {
    const value = (mayBeInfinite ? readNumberOrInfinity : readNumber)(text, label);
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
    const parts = text
      .replace(/\s%/g, "%")
      .split(/[\s,;[\]()]+/)
      .filter(Boolean);
    // A comma between digits may be a decimal, if anything but brackets also parts numbers.
    const isMixed = /\d,\d/.test(text) && /[\d%][\s,;]*[\s;][\s,;]*[-+.\d]/.test(text);
    if (isMixed || parts.some((part) => /^0\d/.test(part))) {
      throw new RangeError(
        `${label} may be read in two ways: put a comma and a space between its numbers, and write decimals with a point`,
      );
    }
    if (parts.length < 2 || parts.length > most) {
      throw new RangeError(`${label} needs 2 to ${most} numbers here, and has ${parts.length}`);
    }
    const numbers = parts.map((part) => readNumber(part, `each of ${label}`));
    if (text.includes("%") && parts.some((part, i) => numbers[i] !== 0 && !part.endsWith("%"))) {
      throw new RangeError(`${label} has % after only some numbers: write it after all, or none`);
    }
    return numbers;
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
