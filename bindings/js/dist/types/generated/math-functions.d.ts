import type { Numbers } from "../arguments.js";
/** @import { Alike, AlikeEach, CountArray, Integer, IntegerArray, Numbers, TypedArray } from "../arguments.js" */
/** @import { Roll } from "../dice.js" */
/** @import { Entries } from "../names.js" */
/** @import { Rng } from "../rng.js" */
/**
 * Gives the sine of an angle in radians.
 *
 * `x` must be from -1e9 to 1e9.
 * @param {number} x
 * @returns {number}
 */
export declare function sin(x: number): number;
/**
 * `sin` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillSin<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the cosine of an angle in radians.
 *
 * `x` must be from -1e9 to 1e9.
 * @param {number} x
 * @returns {number}
 */
export declare function cos(x: number): number;
/**
 * `cos` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillCos<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the tangent of an angle in radians.
 *
 * `x` must be from -1e9 to 1e9.
 * @param {number} x
 * @returns {number}
 */
export declare function tan(x: number): number;
/**
 * `tan` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillTan<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the angle from -pi/2 to pi/2 whose sine is `x`.
 *
 * `x` must be from -1 to 1.
 * @param {number} x
 * @returns {number}
 */
export declare function asin(x: number): number;
/**
 * `asin` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillAsin<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the angle from 0 to pi whose cosine is `x`.
 *
 * `x` must be from -1 to 1.
 * @param {number} x
 * @returns {number}
 */
export declare function acos(x: number): number;
/**
 * `acos` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillAcos<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the angle from -pi/2 to pi/2 whose tangent is `x`.
 *
 * `x` must be finite.
 * @param {number} x
 * @returns {number}
 */
export declare function atan(x: number): number;
/**
 * `atan` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillAtan<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the angle of the point (`x`, `y`), from -pi to pi. At (0, 0) it gives 0.
 *
 * `y` and `x` must be finite.
 * @param {number} y
 * @param {number} x
 * @returns {number}
 */
export declare function atan2(y: number, x: number): number;
/**
 * `atan2` for each place of the output. A list with one item is used for every place. A list
 * may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} ys
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillAtan2<T extends Float64Array>(ys: Numbers, xs: Numbers, out: T): T;
/**
 * Gives e to the power `x`.
 *
 * `x` must be finite. `x` must be at most 709.782712893384.
 * @param {number} x
 * @returns {number}
 */
export declare function exp(x: number): number;
/**
 * `exp` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillExp<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives the natural logarithm of `x`.
 *
 * `x` must be finite and above 0.
 * @param {number} x
 * @returns {number}
 */
export declare function log(x: number): number;
/**
 * `log` for each place of the output. The list may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {T} out
 * @returns {T}
 */
export declare function fillLog<T extends Float64Array>(xs: Numbers, out: T): T;
/**
 * Gives `x` to the power `y`.
 *
 * `x` and `y` must be finite. If `x` is negative, `y` must be a whole number. If `x` is 0, `y`
 * must be at least 0. The result must be finite.
 * @param {number} x
 * @param {number} y
 * @returns {number}
 */
export declare function pow(x: number, y: number): number;
/**
 * `pow` for each place of the output. A list with one item is used for every place. A list may
 * be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {Numbers} ys
 * @param {T} out
 * @returns {T}
 */
export declare function fillPow<T extends Float64Array>(xs: Numbers, ys: Numbers, out: T): T;
/**
 * Gives the length of the vector (`x`, `y`).
 *
 * `x` and `y` must be finite. The result must be finite.
 * @param {number} x
 * @param {number} y
 * @returns {number}
 */
export declare function hypot(x: number, y: number): number;
/**
 * `hypot` for each place of the output. A list with one item is used for every place. A list
 * may be the output itself.
 * @template {Float64Array} T
 * @param {Numbers} xs
 * @param {Numbers} ys
 * @param {T} out
 * @returns {T}
 */
export declare function fillHypot<T extends Float64Array>(xs: Numbers, ys: Numbers, out: T): T;
