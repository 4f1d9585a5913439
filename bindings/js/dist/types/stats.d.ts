import type { Numbers } from "./arguments.js";
/** @import { Numbers } from "./arguments.js" */
export * from "./odds.js";
/**
 * The mean of `xs`.
 * @param {Numbers} xs
 */
export declare function mean(xs: Numbers): number;
/**
 * The variance of `xs`, with Bessel's correction.
 * @param {Numbers} xs
 */
export declare function variance(xs: Numbers): number;
