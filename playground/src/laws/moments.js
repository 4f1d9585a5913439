// The exact mean and sd of each law that has a single result.

import { stats } from "sameseed";
import { quantile } from "../odds/bins.js";

/** @import { Odds } from "../odds/bins.js" */
/** @typedef {[mean: number, variance: number]} Moments */

/** @param {number} x */
const gamma = (x) => Math.exp(-1) / stats.gammaPdf(1, x);

/** @type {(lo: number, hi: number) => Moments} */
const uniform = (lo, hi) => [(lo + hi) / 2, (hi - lo) ** 2 / 12];

/** @type {Record<string, (...parameters: number[]) => Moments>} */
const FORMULAS = {
  bernoulli: (p) => [p, p * (1 - p)],
  beta: (a, b) => [a / (a + b), (a * b) / (a + b) ** 2 / (a + b + 1)],
  between: (lo, hi) => [(lo + hi) / 2, ((hi - lo + 1) ** 2 - 1) / 12],
  binomial: (n, p) => [n * p, n * p * (1 - p)],
  chi_square: (df) => [df, 2 * df],
  exponential: (rate) => [1 / rate, rate ** -2],
  gamma: (shape, scale) => [shape * scale, shape * scale ** 2],
  geometric: (p) => [1 / p, (1 - p) / p ** 2],
  hypergeometric(successes, failures, draws) {
    const all = Math.max(successes + failures, 1);
    const mean = (draws * successes) / all;
    return [mean, (mean * (failures / all) * (all - draws)) / Math.max(all - 1, 1)];
  },
  lognormal(mu, sigma) {
    const mean = Math.exp(mu + sigma ** 2 / 2);
    return [mean, mean ** 2 * Math.expm1(sigma ** 2)];
  },
  negative_binomial: (successes, p) => [(successes * (1 - p)) / p, (successes * (1 - p)) / p ** 2],
  normal: (mean, sd) => [mean, sd ** 2],
  pareto(shape, scale) {
    const mean = shape > 1 ? (shape * scale) / (shape - 1) : Infinity;
    return [mean, shape > 2 ? mean ** 2 / (shape * (shape - 2)) : Infinity];
  },
  poisson: (mean) => [mean, mean],
  student_t: (df) => (df > 1 ? [0, df > 2 ? df / (df - 2) : Infinity] : [NaN, NaN]),
  triangular: (lo, mode, hi) => [
    (lo + mode + hi) / 3,
    ((hi - lo) ** 2 + (hi - mode) ** 2 + (mode - lo) ** 2) / 36,
  ],
  uniform,
  uniform_f32: uniform,
  weibull(shape, scale) {
    const [first, second] = [gamma(1 + 1 / shape), gamma(1 + 2 / shape)];
    // The difference below would cancel, so this is the start of its series.
    if (shape > 1e4)
      return [scale * first, ((scale * first) / shape) ** 2 * (1.644934 - 2.404114 / shape)];
    return [scale * first, second < Infinity ? scale ** 2 * (second - first ** 2) : Infinity];
  },
};

/**
 * For a density with light tails and no short formula. Pieces are halved until each is either
 * narrow or all but empty, so that no spike is missed.
 * @type {(odds: Odds) => Moments}
 */
export function integrate(odds) {
  const [min, low, middle, high, max] = [1e-12, 0.25, 0.5, 0.75, 1 - 1e-12].map((share) =>
    quantile(odds, share),
  );
  let [first, second] = [0, 0];
  /** @type {(a: number, b: number, belowA: number, belowB: number) => void} */
  function add(a, b, belowA, belowB) {
    const [x, mass] = [a / 2 + b / 2, belowB - belowA];
    if (mass * (b - a) > 1e-6 * (high - low) && x > a && x < b) {
      const belowX = odds.cdf(x);
      add(a, x, belowA, belowX);
      add(x, b, belowX, belowB);
    } else {
      first += mass * (x - middle);
      second += mass * (x - middle) ** 2;
    }
  }
  add(min, max, 0, 1);
  // What is below the method's error would show as digits of a mean of 0.
  const mean = Math.abs(middle + first) < 1e-5 * (high - low) ? 0 : middle + first;
  return [mean, second - first ** 2];
}

/** @type {(name: string, parameters: number[], odds: Odds) => [mean: number, sd: number]} */
export function moments(name, parameters, odds) {
  const [mean, variance] = FORMULAS[name]?.(...parameters) ?? integrate(odds);
  return [mean, Math.sqrt(variance)];
}
