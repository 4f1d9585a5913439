// Sorts draws into bars, beside their exact odds. Where the bars lie comes from the odds alone.

import { logarithmicScale } from "./scales.js";

/**
 * @typedef {object} Odds
 * @property {boolean} isDiscrete
 * @property {(x: number) => number} at The pmf, or else the pdf.
 * @property {(x: number) => number} cdf
 * @property {Float64Array} [values] Every possible result, if they are known.
 *
 * @typedef {object} Row One whole result, or a run of them.
 * @property {number} from
 * @property {number} to
 * @property {number} exactly
 * @property {number} atLeast
 * @property {number} atMost
 * @property {number} drawn Its share of the draws.
 */

const MOST_ROWS = 150;
const BARS = 48;
const CURVE_POINTS = 240;

/** The share that a chart may leave out at each end. */
const TAIL = 1e-4;

/** The share that an even axis may leave out, in heavy tails. */
const MOST_LOST = 0.1;

/** A chart goes on to the last possible result if it is this near. */
const NEAR = 20;

/**
 * The least x whose cdf reaches `share`.
 * @type {(odds: Odds, share: number) => number}
 */
export function quantile({ cdf, isDiscrete }, share) {
  const far = isDiscrete ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  let [lo, hi] = [-1, 1];
  while (lo > -far && cdf(lo) >= share) [lo, hi] = [Math.max(2 * lo, -far), lo];
  while (hi < far && cdf(hi) < share) [lo, hi] = [hi, Math.min(2 * hi, far)];
  for (;;) {
    const middle = isDiscrete ? Math.floor(lo / 2 + hi / 2) : lo / 2 + hi / 2;
    if (middle <= lo || middle >= hi) return hi;
    if (cdf(middle) < share) lo = middle;
    else hi = middle;
  }
}

/** @type {(odds: Odds, from: number, direction: number) => number} */
function nearEnd(odds, from, direction) {
  for (let x = from; Math.abs(x - from) <= NEAR; x += direction) {
    if (odds.at(x + direction) === 0) return x;
  }
  return from;
}

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/** @type {(odds: Odds) => [from: number, to: number][]} */
function runs(odds) {
  const [least, most] = [quantile(odds, TAIL), quantile(odds, 1 - TAIL)];
  const likely = odds.values?.filter((x) => x >= least && x <= most);
  const listed = [odds.values, likely].find((values) => values && values.length <= MOST_ROWS);
  if (listed) return Array.from(listed, (x) => [x, x]);

  const [lo, hi] = [nearEnd(odds, least, -1), nearEnd(odds, most, 1)];
  // Each run holds as many results, even of a roll such as d200*2.
  const spacing = likely?.reduce((divisor, x) => gcd(divisor, x - least), 0) || 1;
  const width = spacing * Math.ceil((hi - lo + 1) / spacing / MOST_ROWS);
  return Array.from({ length: Math.ceil((hi - lo + 1) / width) }, (_, i) => [
    lo + i * width,
    Math.min(hi, lo + (i + 1) * width - spacing),
  ]);
}

/** @type {(odds: Odds, draws: Float64Array) => Row[]} */
export function tally(odds, draws) {
  const sorted = draws.slice().sort();
  let [next, passed] = [0, 0];
  const rows = runs(odds).map(([from, to]) => {
    while (sorted[next] < from) next++;
    passed = next;
    while (sorted[next] <= to) next++;
    const [below, atMost] = [odds.cdf(from - 1), odds.cdf(to)];
    const exactly = from === to ? odds.at(from) : atMost - below;
    return { from, to, exactly, atLeast: 1 - below, atMost, drawn: (next - passed) / draws.length };
  });
  // A small chance is a sum from the top, since a difference from 1 would lose its digits.
  let above = 1 - rows[rows.length - 1].atMost;
  for (const row of [...rows].reverse()) {
    above += row.exactly;
    if (above < 0.5) row.atLeast = above;
  }
  return rows;
}

/**
 * The ends of an even axis. A heavy tail is cut short, to leave room for the rest.
 * @param {Odds} odds
 */
function evenRange(odds) {
  const [least, low, high, most] = [TAIL, 0.25, 0.75, 1 - TAIL].map((it) => quantile(odds, it));
  return [Math.max(least, 9 * low - 8 * high), Math.min(most, 9 * high - 8 * low)];
}

/**
 * The density of the draws, and the exact one.
 * @param {Odds} odds
 * @param {Float64Array} draws
 */
export function histogram(odds, draws) {
  const [min, max] = evenRange(odds);
  const width = (max - min) / BARS;
  if (!(min + width > min && width > 1e-300 && width < Infinity)) {
    throw new RangeError("these draws are too close together, or too far apart, to chart");
  }
  const bars = Array.from({ length: BARS }, (_, bin) => ({ x: min + (bin + 0.5) * width, y: 0 }));
  for (const draw of draws) {
    const bar = bars[draw === max ? BARS - 1 : Math.floor((draw - min) / width)];
    if (bar) bar.y += 1 / (draws.length * width);
  }
  const curve = Array.from({ length: CURVE_POINTS + 1 }, (_, step) => {
    const x = Math.min(max, min + ((max - min) * step) / CURVE_POINTS);
    return { x, y: odds.at(x) };
  });
  return { min, max, bars, curve };
}

/** @param {Odds} odds Whether an even axis would squeeze half of the draws into its ends, or lose many. */
function isCrowded(odds) {
  const [min, max] = evenRange(odds);
  const width = (max - min) / BARS;
  const inside = odds.cdf(max - width) - odds.cdf(min + width);
  const isCut = min > quantile(odds, TAIL);
  return inside < 0.5 || (isCut ? odds.cdf(min) : 0) + 1 - odds.cdf(max) > MOST_LOST;
}

/**
 * Each bar's share of the draws and its exact chance, on a logarithmic axis. `beyond` has the
 * chances past its two ends. It is undefined where an even axis serves.
 * @param {Odds} odds
 * @param {Float64Array} draws
 */
export function logarithmicHistogram(odds, draws) {
  const [least, most] = [TAIL, 1 - TAIL].map((share) => quantile(odds, share));
  const scale = logarithmicScale(least, most);
  const [min, max] = [scale.place(least), scale.place(most)];
  if (!(max - min > 2) || !isCrowded(odds)) return undefined;

  const width = (max - min) / BARS;
  const bars = Array.from({ length: BARS }, (_, bin) => ({ x: min + (bin + 0.5) * width, y: 0 }));
  for (const place of draws.map(scale.place).filter((place) => place > min && place < max)) {
    bars[Math.min(BARS - 1, Math.floor((place - min) / width))].y += 1 / draws.length;
  }
  /** @param {number} edge */
  const below = (edge) => odds.cdf(scale.value(min + edge * width));
  const chances = bars.map(({ x }, bin) => ({ x, y: below(bin + 1) - below(bin) }));
  return { scale, min, max, bars, chances, beyond: [below(0), 1 - below(BARS)] };
}
