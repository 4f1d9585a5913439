import type { Integer, TypedArray } from "./arguments.js";
export type Counted = number | bigint | boolean;
/**
 * Adds a value to a running checksum, which starts at 0. The result is below 2^53.
 *
 * A list counts as its items in turn. Numbers count by value, so 3 and 3n are alike, as are 0 and
 * -0, and all NaNs. `false` and `true` are 0 and 1.
 * @param {Integer} running
 * @param {Counted | string | readonly Counted[] | TypedArray} value
 * @returns {number}
 */
export declare function checksum(running: Integer, value: Counted | string | readonly Counted[] | TypedArray): number;
