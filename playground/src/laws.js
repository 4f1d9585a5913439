// The distributions on show: those whose exact odds `stats` has.

import { stats } from "sameseed";

/** @import { Rng } from "sameseed" */

/**
 * @typedef {[name: string, min: number, max: number, step: number, start: number]} Slider
 *
 * @typedef {object} Law
 * @property {Slider[]} sliders
 * @property {(rng: Rng, ...parameters: number[]) => number} draw
 * @property {(x: number, ...parameters: number[]) => number} exact The pmf, or else the pdf.
 * @property {boolean} [counts]
 * @property {(...parameters: number[]) => [number, number]} span What the chart covers.
 */

/** @type {Record<string, Law>} */
export const LAWS = {
  normal: {
    sliders: [
      ["mean", 0, 200, 1, 100],
      ["sd", 0.5, 30, 0.5, 15],
    ],
    draw: (rng, mean, sd) => rng.normal(mean, sd),
    exact: stats.normalPdf,
    span: (mean, sd) => [mean - 4 * sd, mean + 4 * sd],
  },
  "truncated normal": {
    sliders: [
      ["mean", -5, 5, 0.1, 0],
      ["sd", 0.1, 5, 0.1, 1],
      ["lo", -5, 5, 0.1, -1],
      ["hi", -5, 5, 0.1, 2.5],
    ],
    draw: (rng, mean, sd, lo, hi) => rng.truncatedNormal(mean, sd, lo, hi),
    exact: stats.truncatedNormalPdf,
    span: (_mean, _sd, lo, hi) => [lo, hi],
  },
  lognormal: {
    sliders: [
      ["mu", -2, 5, 0.1, 3],
      ["sigma", 0.05, 1.2, 0.05, 0.5],
    ],
    draw: (rng, mu, sigma) => rng.lognormal(mu, sigma),
    exact: stats.lognormalPdf,
    span: (mu, sigma) => [0, Math.exp(mu + 2.7 * sigma)],
  },
  exponential: {
    sliders: [["rate", 0.1, 10, 0.1, 0.5]],
    draw: (rng, rate) => rng.exponential(rate),
    exact: stats.exponentialPdf,
    span: (rate) => [0, 6 / rate],
  },
  binomial: {
    sliders: [
      ["n", 1, 100, 1, 20],
      ["p", 0, 1, 0.01, 0.5],
    ],
    draw: (rng, n, p) => rng.binomial(n, p),
    exact: stats.binomialPmf,
    counts: true,
    span: (n) => [0, n],
  },
  hypergeometric: {
    sliders: [
      ["successes", 0, 60, 1, 13],
      ["failures", 0, 60, 1, 39],
      ["draws", 1, 60, 1, 5],
    ],
    draw: (rng, successes, failures, draws) => rng.hypergeometric(successes, failures, draws),
    exact: stats.hypergeometricPmf,
    counts: true,
    span: (successes, _failures, draws) => [0, Math.min(successes, draws)],
  },
  Poisson: {
    sliders: [["mean", 0.5, 60, 0.5, 5]],
    draw: (rng, mean) => rng.poisson(mean),
    exact: stats.poissonPmf,
    counts: true,
    span: (mean) => [0, Math.ceil(mean + 4 * Math.sqrt(mean) + 1)],
  },
};

export const PRESETS = [
  {
    name: "Critical hits",
    story: "Critical hits in 5 attacks, each with a 35% chance.",
    law: "binomial",
    values: [5, 0.35],
  },
  {
    name: "Heights",
    story: "Heights in a town, in centimetres.",
    law: "normal",
    values: [170, 8],
  },
  {
    name: "Coffee shop",
    story: "Customers who arrive in an hour of the morning rush, when 30 are expected.",
    law: "Poisson",
    values: [30],
  },
];
