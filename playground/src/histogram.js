/** @import { Law } from "./laws.js" */

const BINS = 48;
const CURVE_POINTS = 240;

/**
 * Bars of the draws, and the exact odds on the same scale: chances for counts, and otherwise densities.
 * @param {Law} law
 * @param {number[]} parameters
 * @param {Float64Array} draws
 */
export function histogram(law, parameters, draws) {
  const [lo, hi] = law.span(...parameters);
  const [min, max] = law.counts ? [lo - 0.5, hi + 0.5] : [lo, hi];
  const count = law.counts ? hi - lo + 1 : BINS;
  const width = (max - min) / count;

  const bars = Array.from({ length: count }, (_, bin) => ({ x: min + (bin + 0.5) * width, y: 0 }));
  for (const draw of draws) {
    const bar = bars[Math.floor((draw - min) / width)];
    if (bar) bar.y += 1 / (draws.length * width);
  }
  const along = (/** @type {number} */ step) =>
    Math.min(hi, lo + ((hi - lo) * step) / CURVE_POINTS);
  const places = law.counts
    ? bars.map(({ x }) => x)
    : Array.from({ length: CURVE_POINTS + 1 }, (_, step) => along(step));
  return { min, max, bars, exact: places.map((x) => ({ x, y: law.exact(x, ...parameters) })) };
}
