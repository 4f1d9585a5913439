import { floats } from "./arguments.js";
import { RESULT, check, core, readF64 } from "./core.js";
import { input } from "./scratch.js";

/** @import { Numbers } from "./arguments.js" */

export * from "./odds.js";

/**
 * The mean of `xs`.
 * @param {Numbers} xs
 */
export function mean(xs) {
  const count = input.put(floats(xs, "xs"));
  check(core.sameseed_stats_mean(input.pointer, count, RESULT));
  return readF64();
}

/**
 * The variance of `xs`, with Bessel's correction.
 * @param {Numbers} xs
 */
export function variance(xs) {
  const count = input.put(floats(xs, "xs"));
  check(core.sameseed_stats_variance(input.pointer, count, RESULT));
  return readF64();
}
