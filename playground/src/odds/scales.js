// How values lie along a chart's axis. Some spread over so many powers of ten that an even axis
// would show one thin bar.

import { compact } from "../format.js";

/**
 * @typedef {object} Scale
 * @property {string} note What follows the name of the axis.
 * @property {(x: number) => number} place Where a value lies. One unit is a factor of ten.
 * @property {(place: number) => number} value
 * @property {(place: number) => string} tick For a whole place.
 * @property {(x: number) => string} text For a value in a table.
 */

/** Doubles run out near 0, and much sooner near 1. An axis stops at these. */
const [LEAST, LEAST_BELOW_ONE] = [1e-300, 1e-12];

const LOGARITHMIC = " (logarithmic scale)";

/** @param {number} power */
const tenTo = (power) => compact(Number(`1e${power}`), 1);

/** @param {number} x */
const nearZero = (x) => (x < LEAST ? `under ${LEAST}` : compact(x, 5));

/** @param {number} x */
const nearOne = (x) =>
  1 - x < LEAST_BELOW_ONE ? `over 1 − ${LEAST_BELOW_ONE}` : `1 − ${compact(1 - x, 3)}`;

/** @type {Scale} */
const POSITIVE = {
  note: LOGARITHMIC,
  place: (x) => Math.log10(Math.max(x, LEAST)),
  value: (place) => 10 ** place,
  tick: tenTo,
  text: nearZero,
};

/** For shares that crowd near 1, and perhaps near 0 too. @type {Scale} */
const SHARES = {
  note: " (logarithmic scale near 0 and 1)",
  place(x) {
    const share = Math.max(LEAST_BELOW_ONE, Math.min(x, 1 - LEAST_BELOW_ONE));
    return Math.log10(share / (1 - share));
  },
  value: (place) => 1 / (1 + 10 ** -place),
  tick: (place) => (place === 0 ? "0.5" : place < 0 ? tenTo(place) : `1 − ${tenTo(-place)}`),
  text: (x) => (x < 0.999 ? nearZero(x) : nearOne(x)),
};

/** For long tails on both sides of 0. @type {Scale} */
const SIGNED = {
  note: LOGARITHMIC,
  place: (x) => Math.asinh(x / 2) / Math.LN10,
  value: (place) => 2 * Math.sinh(place * Math.LN10),
  tick: (place) => (place === 0 ? "0" : `${place < 0 ? "-" : ""}${tenTo(Math.abs(place))}`),
  // A median of 0 is found only to within rounding.
  text: (x) => compact(Math.abs(x) < 1e-12 ? 0 : x, 5),
};

/** @type {(least: number, most: number) => Scale} */
export function logarithmicScale(least, most) {
  if (least < 0) return SIGNED;
  return most <= 1 && most > 0.999 ? SHARES : POSITIVE;
}
