// What the editor can offer, besides a recipe's own names.

import { CELLS, NOISE, SCATTER } from "../generated/api.js";

/** The arguments of each built-in function. @type {Record<string, string>} */
export const FUNCTIONS = {
  abs: "v",
  acos: "v",
  asin: "v",
  atan: "v",
  atan2: "y, x",
  ceil: "v",
  cells: '"name", x, y, size=100',
  clamp: "v, lo, hi",
  cos: "v",
  curve: "v, (a, p), (b, q), …",
  exp: "v",
  floor: "v",
  gradient: "v, (a, 0x3f8fb5), (b, 0xe2d3a1), …",
  hypot: "x, y",
  lerp: "a, b, t",
  log: "v",
  max: "a, b, …",
  min: "a, b, …",
  noise: '"name", x, y, size=100',
  pow: "a, b",
  quantile: "a_noise, share",
  random: '"name", x, y',
  round: "v",
  scatter: '"name", radius=10, keep=0.5',
  sin: "v",
  slope: "a_field, distance",
  smoothstep: "lo, hi, v",
  sqrt: "v",
  tan: "v",
};

/** The options of each source. @type {Map<string, { name: string, doc?: string }[]>} */
export const OPTIONS = new Map([
  ["noise", Object.values(NOISE)],
  ["cells", Object.values(CELLS)],
  ["scatter", [...Object.values(SCATTER), { name: "keep", doc: "The share of points to keep." }]],
]);

/** The parts of cells. */
export const PARTS = ["value", "second_value", "nearest", "second", "edge", "x", "y", "z"];
