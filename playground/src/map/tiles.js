// Which tiles cover the part of a map that is in sight.

/** @import { Place } from "./place.js" */

/**
 * The arguments of a `grid`: column i is at (x0 + i) * step.
 * @typedef {[x0: number, y0: number, width: number, height: number, step: number]} Area
 *
 * A place, and the size of its canvas in CSS pixels. Each of those is `density` pixels of the canvas.
 * @typedef {Place & { width: number, height: number, density: number }} Sight
 */

/** @param {Sight} sight The width of a pixel of the canvas, in world units. */
export const finestStep = ({ zoom, density }) => 2 ** -zoom / density;

/**
 * Those in sight, with the middle ones first. They stop short of `edge`, with room for a margin.
 * @type {(sight: Sight, step: number, side: number, edge: number) => Area[]}
 */
function areasOf({ x, y, zoom, width, height }, step, side, edge) {
  const last = Math.floor(edge / step) - 2;
  /** @type {(centre: number, pixels: number) => [first: number, count: number][]} */
  function spans(centre, pixels) {
    const reach = (pixels / 2) * 2 ** -zoom + step;
    const [from, to] = [centre - reach, centre + reach].map((it) => Math.floor(it / step / side));
    return Array.from({ length: to - from + 1 }, (_, i) => {
      const first = Math.max((from + i) * side, -last);
      return [first, Math.min((from + i + 1) * side, last) - first];
    });
  }
  /** @param {Area} area */
  const distance = ([x0, y0]) => Math.hypot(x0 + side / 2 - x / step, y0 + side / 2 - y / step);
  return spans(y, height)
    .flatMap(([y0, rows]) =>
      spans(x, width).map(([x0, columns]) => /** @type {Area} */ ([x0, y0, columns, rows, step])),
    )
    .filter(([, , columns, rows]) => columns > 0 && rows > 0)
    .sort((a, b) => distance(a) - distance(b));
}

/**
 * Three passes, each finer than the one before. The last has a sample for each pixel.
 * @type {(sight: Sight, edge: number) => Area[][]}
 */
export function passesOf(sight, edge) {
  if (sight.width * sight.height === 0) return [[], [], []];
  // A power of two, so that rough tiles last while the zoom changes a little.
  const step = 2 ** Math.ceil(1 - sight.zoom);
  return [
    areasOf(sight, 4 * step, 32, edge),
    areasOf(sight, step, 64, edge),
    areasOf(sight, finestStep(sight), 128, edge),
  ];
}

/**
 * Where a coordinate is on the canvas. A canvas has 32-bit floats, so it cannot work that out itself.
 * @param {Sight} sight
 */
export function projectionOf(sight) {
  const step = finestStep(sight);
  const left = Math.round(sight.x / step - (sight.width * sight.density) / 2);
  const top = Math.round(sight.y / step - (sight.height * sight.density) / 2);
  /** @type {(x: number, y: number) => number[]} */
  return (x, y) => [x / step - left + 0.5, y / step - top + 0.5];
}

/**
 * The whole pixels that a tile covers, so that no gap shows between two tiles.
 * @type {(area: Area, sight: Sight) => [left: number, top: number, width: number, height: number]}
 */
export function pixelsOf([x0, y0, columns, rows, step], sight) {
  const project = projectionOf(sight);
  /** @type {(column: number, row: number) => number[]} */
  const corner = (column, row) =>
    project((column - 0.5) * step, (row - 0.5) * step).map(Math.round);
  const [[left, top], [right, bottom]] = [corner(x0, y0), corner(x0 + columns, y0 + rows)];
  return [left, top, right - left, bottom - top];
}
