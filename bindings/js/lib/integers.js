// Integers in a range: from the generator's ready words where that is exact, and otherwise from the core.

import { I64_MAX, bits64, spelled } from "./arguments.js";
import { RESULT, check, core, heap, high, low, readI64, readInteger, readU64 } from "./core.js";

/** @import { Integer } from "./arguments.js" */

/** @type {(value: unknown, name: string) => Integer} */
export const bound = (value, name) => bits64(spelled(value), name);

/** @param {Integer} value */
const fitsSigned = (value) => typeof value === "number" || value <= I64_MAX;

/** @type {(lo: Integer, hi: Integer) => boolean} */
export function areUnsigned(lo, hi) {
  if (fitsSigned(lo) && fitsSigned(hi)) return false;
  if (lo >= 0 && hi >= 0) return true;
  throw new RangeError(`lo and hi must both fit int64, or both uint64, not ${lo} and ${hi}`);
}

// The next two are apart, so that `below` and `between` are small enough to be inlined.

/** @type {(rng: number, n: Integer) => Integer} */
export function coreBelow(rng, n) {
  if (n < 0) check(core.sameseed_below_i64(rng, low(n), high(n), RESULT));
  else check(core.sameseed_below(rng, low(n), high(n), RESULT));
  return typeof n === "number" ? readInteger() : readU64();
}

/** @type {(rng: number, lo: Integer, hi: Integer) => Integer} */
export function coreBetween(rng, lo, hi) {
  if (areUnsigned(lo, hi)) {
    check(core.sameseed_between_u64(rng, low(lo), high(lo), low(hi), high(hi), RESULT));
    return readU64();
  }
  check(core.sameseed_between(rng, low(lo), high(lo), low(hi), high(hi), RESULT));
  return typeof lo === "number" && typeof hi === "number" ? readInteger() : readI64();
}

/**
 * The number below `n` that a word gives, if Lemire's method accepts it at once, and otherwise -1.
 * Up to 2^21, the product is exact in a double.
 * @type {(word: number, n: number) => number}
 */
export const scaled = (word, n) =>
  n >= 1 && n <= 0x20_0000 && Math.imul(word, n) >>> 0 >= n
    ? (((word >>> 0) * n) / 0x1_0000_0000) | 0
    : -1;

/**
 * `scaled` of the next word of `sameseed_cursor`. If it gives -1, nothing is drawn.
 * @type {(rng: number, n: number) => number}
 */
export function readyBelow(rng, n) {
  const cursor = rng >>> 2;
  const { words } = heap;
  const next = words[cursor];
  if (!(next < 64)) return -1;
  const number = scaled(words[(cursor + next + 2) | 0], n);
  if (number >= 0) words[cursor] = next + 1;
  return number;
}

/** @type {(rng: number, n: number) => number} */
export function numberBelow(rng, n) {
  const quick = readyBelow(rng, n);
  return quick >= 0 ? quick : /** @type {number} */ (coreBelow(rng, n));
}
