// The chances of any one value that a user asks about.

import { percent } from "../format.js";

/** @import { Odds } from "./bins.js" */

/** Below this, a difference from 1 has too few digits left to show. */
const TINY = 1e-10;

const MOST_TERMS = 5000;

/**
 * The sum of the chances above a whole number, or NaN if that would take too many terms.
 * @type {(odds: Odds, x: number) => number}
 */
function sumAbove({ at, values }, x) {
  if (values) return values.reduce((sum, value) => (value > x ? sum + at(value) : sum), 0);
  let sum = 0;
  for (let value = x + 1; value <= x + MOST_TERMS; value++) {
    const term = at(value);
    if (term <= 1e-9 * sum) return sum;
    sum += term;
  }
  return NaN;
}

/**
 * The chances of at most x and of more than x, as text.
 * @type {(odds: Odds, x: number) => [atMost: string, above: string]}
 */
function split(odds, x) {
  const atMost = odds.cdf(x);
  if (1 - atMost >= TINY) return [percent(atMost), percent(1 - atMost)];
  // The density at x itself is above 0 when x is the very end.
  const isPastEnd = !odds.isDiscrete && odds.at(x + 1e-12 * Math.abs(x)) === 0;
  const above = odds.isDiscrete ? sumAbove(odds, x) : isPastEnd ? 0 : NaN;
  if (above === 0) return [percent(1), percent(0)];
  return [percent(1 - TINY), Number.isNaN(above) ? `under ${percent(TINY)}` : percent(above)];
}

/** @type {(odds: Odds, x: number) => [term: string, chance: string][]} */
export function chancesOf(odds, x) {
  if (odds.isDiscrete && Math.abs(x) > Number.MAX_SAFE_INTEGER - MOST_TERMS) {
    throw new RangeError(`the chance of ${x} cannot be calculated, because it is too far from 0`);
  }
  const [atMost] = split(odds, odds.isDiscrete ? Math.floor(x) : x);
  const [, atLeast] = split(odds, odds.isDiscrete ? Math.ceil(x) - 1 : x);
  /** @type {[string, string][]} */
  const bounds = [
    [`At most ${x}`, atMost],
    [`At least ${x}`, atLeast],
  ];
  if (!odds.isDiscrete) return bounds;
  return [...bounds, [`Exactly ${x}`, percent(Number.isInteger(x) ? odds.at(x) : 0)]];
}
