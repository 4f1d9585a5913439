// Values as source code. Text is in plain ASCII, which no editor or code page can read as anything else.

import { isWhole } from "../description.js";

/** @import { Param } from "../description.js" */
/** @import { Chunk, Draw } from "./program.js" */

/** @type {(code: number, digits: number) => string} */
const hex = (code, digits) => code.toString(16).toUpperCase().padStart(digits, "0");

/** @type {(text: string, escape: (character: string, code: number) => string) => string} */
function literal(text, escape) {
  const spell = (/** @type {string} */ character) =>
    '"\\'.includes(character)
      ? `\\${character}`
      : escape(character, Number(character.codePointAt(0)));
  return `"${text.replace(/["\\]|[^ -~]/gu, spell)}"`;
}

/** @param {string} text For Rust and JavaScript. */
export const braced = (text) => literal(text, (_, code) => `\\u{${hex(code, 1)}}`);

/** @type {(text: string, digits?: number) => string} For Python, C# and GDScript. */
export const padded = (text, digits = 8) =>
  literal(text, (_, code) => (code > 0xffff ? `\\U${hex(code, digits)}` : `\\u${hex(code, 4)}`));

/**
 * For C and C++. An octal escape, unlike a hex one, cannot swallow the next character, and
 * "??" could begin a trigraph.
 * @param {string} text
 */
export function octal(text) {
  const bytes = (/** @type {string} */ character) => [...new TextEncoder().encode(character)];
  const spell = (/** @type {number} */ byte) => `\\${byte.toString(8).padStart(3, "0")}`;
  return literal(text, (character) => bytes(character).map(spell).join("")).replace(
    /(?<=\?)\?/g,
    "\\?",
  );
}

/** @param {number} x With a point or an exponent, so that it is a float in every language. */
export const float = (x) => (/^-?\d+$/.test(String(x)) ? `${x}.0` : String(x));

/** @param {number} x As short as can be, for languages that take an integer for a float. */
export const real = (x) => (Math.abs(x) < 2 ** 31 ? String(x) : float(x));

/**
 * How a language writes each type of argument.
 * @typedef {object} Spelling
 * @property {(text: string) => string} text
 * @property {(items: string[]) => string} list
 * @property {string} infinity
 * @property {(x: number) => string} [real]
 * @property {(x: number) => string} [single]
 * @property {(x: number) => string} [whole]
 * @property {(param: Param, value: string) => string} [named]
 */

/** @type {(draw: Draw, spelling: Spelling) => string[]} */
export function argumentsOf({ call, args }, spelling) {
  const { text, list, real: double = real, single = double, whole = String } = spelling;
  return call.params.map((param, i) => {
    const value = args[i];
    const finite = isWhole(param.type) ? whole : param.type === "f32" ? single : double;
    const number = (/** @type {number} */ x) =>
      Number.isFinite(x) ? finite(x) : `${x < 0 ? "-" : ""}${spelling.infinity}`;
    const spelled = Array.isArray(value)
      ? list(value.map((it) => double(it)))
      : typeof value === "string"
        ? text(value)
        : number(value);
    return spelling.named?.(param, spelled) ?? spelled;
  });
}

/**
 * The code for each period of a world that is not 0.
 * @type {(periods: Chunk["periods"], write: (name: string, value: number) => string) => string}
 */
export const eachPeriod = (periods, write) =>
  Object.entries(periods)
    .map(([name, value]) => (value ? write(name, value) : ""))
    .join("");

/**
 * The paragraphs of a program that apply, with an empty line between them.
 * @type {(...all: (string | undefined)[]) => string}
 */
export const paragraphs = (...all) => all.filter(Boolean).join("\n\n");

/** @param {string[]} names Of the library's own, which need no escapes. */
export const quoted = (names) => names.map((name) => `"${name}"`).join(", ");

/** @param {Draw[]} draws Some languages need a header for that. */
export const usesInfinity = (draws) =>
  draws.some(({ args }) => args.includes(Infinity) || args.includes(-Infinity));

/** @type {(indent: string, lines: string[]) => string} */
export const indented = (indent, lines) =>
  lines.map((line) => line.replace(/^(?=.)/gm, indent)).join("\n");
