// Where a map looks.

import { numberField } from "../fields.js";

/** @import { NumberField, Track } from "../fields.js" */

/**
 * The middle of a map, whose y grows downwards. A world unit is 2^zoom pixels wide.
 * @typedef {{ x: number, y: number, zoom: number }} Place
 */

/** Within this, a position keeps its decimals. */
export const FARTHEST = 1e11;

/** @type {(key: string, axis: string, track?: Track) => NumberField} */
export const coordinateField = (key, axis, track) => numberField(key, axis, 0, { track });

/** @type {(key: string, initial: number, most: number) => NumberField} */
export const zoomField = (key, initial, most) =>
  numberField(key, "zoom", initial, { track: [-most, most, 0.25], limits: [-most, most] });

/** @type {(value: number, most: number) => number} */
export const keptWithin = (value, most) => Math.max(-most, Math.min(most, value));

/** @param {number} distance */
const grouped = (distance) => distance.toLocaleString("en", { maximumFractionDigits: 20 });

/** @type {(place: Place, farthest: number, advice?: string) => string} "" unless it is at the edge. */
export const edgeHint = ({ x, y }, farthest, advice = "") =>
  Math.max(Math.abs(x), Math.abs(y)) < farthest
    ? ""
    : `The map ends here, ${grouped(farthest)} from the origin. ${advice}`.trim();

/**
 * Throws a RangeError for a coordinate that is off the map.
 * @type {(coordinates: Record<string, number>, farthest: number, advice?: string) => void}
 */
export function checkOnMap(coordinates, farthest, advice = "") {
  for (const [axis, value] of Object.entries(coordinates)) {
    if (Math.abs(value) <= farthest) continue;
    const cause = `${axis} is ${grouped(value)}, but the map ends ${grouped(farthest)} from the origin.`;
    throw new RangeError(`${cause} ${advice}`.trim());
  }
}
