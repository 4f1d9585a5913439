// A running checksum of a game's state.

import { arrayType, bits64, length, refuseSurplus, unsigned, wrongType } from "./arguments.js";
import { RESULT, check, core, high, low, readInteger } from "./core.js";
import { CHUNK_BYTES, input } from "./scratch.js";

/** @import { Integer, TypedArray } from "./arguments.js" */
/** @typedef {number | bigint | boolean} Counted */

const CHUNK = CHUNK_BYTES / 8;

/** @type {(value: unknown) => value is Counted} */
const isCounted = (value) =>
  typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";

/**
 * Adds a value to a running checksum, which starts at 0. The result is below 2^53.
 *
 * A list counts as its items in turn. Numbers count by value, so 3 and 3n are alike, as are 0 and
 * -0, and all NaNs. `false` and `true` are 0 and 1.
 * @param {Integer} running
 * @param {Counted | string | readonly Counted[] | TypedArray} value
 * @returns {number}
 */
export function checksum(running, value) {
  if (arguments.length > 2) refuseSurplus("checksum", arguments, 2);
  unsigned(running, "running");
  if (isCounted(value)) return addNumber(running, value, "value");
  if (typeof value === "string") {
    const bytes = input.putText(value, "value");
    check(core.sameseed_checksum_text(low(running), high(running), input.pointer, bytes, RESULT));
    return readInteger();
  }
  const type = arrayType(value);
  if (!type && !Array.isArray(value)) {
    throw wrongType("value", "a number, a boolean, a string or an array of numbers", value);
  }
  const count = length(value, "value");
  return type && !type.startsWith("Big")
    ? addTyped(running, /** @type {Float64Array} */ (value), count)
    : addEach(running, value, count);
}

/** @type {(running: Integer, value: Counted, name: string) => number} */
function addNumber(running, value, name) {
  if (typeof value === "bigint") {
    bits64(value, name);
    const add = value < 0 ? core.sameseed_checksum_i64 : core.sameseed_checksum_u64;
    check(add(low(running), high(running), low(value), high(value), RESULT));
  } else {
    check(core.sameseed_checksum(low(running), high(running), Number(value), RESULT));
  }
  return readInteger();
}

/**
 * The first `count` doubles of `input`.
 * @type {(running: Integer, count: number) => number}
 */
function addInput(running, count) {
  check(core.sameseed_checksum_list_f64(low(running), high(running), input.pointer, count, RESULT));
  return readInteger();
}

/**
 * For an array whose items doubles hold exactly.
 * @type {(running: Integer, array: Float64Array, count: number) => number}
 */
function addTyped(running, array, count) {
  let sum = addInput(running, 0);
  for (let done = 0; done < count; done += CHUNK) {
    const piece = count > CHUNK ? array.subarray(done, done + CHUNK) : array;
    input.view(Float64Array, piece.length).set(piece);
    sum = addInput(sum, piece.length);
  }
  return sum;
}

/** @type {(running: Integer, items: ArrayLike<unknown>, count: number) => number} */
function addEach(running, items, count) {
  let sum = addInput(running, 0);
  for (let i = 0; i < count; i++) {
    const item = items[i];
    if (!isCounted(item)) throw wrongType(`value[${i}]`, "a number or a boolean", item);
    sum = addNumber(sum, item, "an item of value");
  }
  return sum;
}
