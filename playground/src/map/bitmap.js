// A worker's picture of one tile.

/** @import { Area } from "./tiles.js" */

/** @type {(area: Area) => Area} With one more sample on each side, for slopes. */
export const widened = ([x0, y0, width, height, step]) => [
  x0 - 1,
  y0 - 1,
  width + 2,
  height + 2,
  step,
];

/**
 * The rectangle of the world that a tile covers, with a margin of some samples.
 * @type {(area: Area, margin: number) => [x0: number, y0: number, x1: number, y1: number]}
 */
export const rectangleOf = ([x0, y0, width, height, step], margin) => [
  (x0 - 0.5 - margin) * step,
  (y0 - 0.5 - margin) * step,
  (x0 + width - 0.5 + margin) * step,
  (y0 + height - 0.5 + margin) * step,
];

/** @type {(area: Area, x: number, y: number) => [column: number, row: number]} */
export const inTile = ([x0, y0, , , step], x, y) => [x / step - x0 + 0.5, y / step - y0 + 0.5];

/**
 * A canvas for a tile. `fill` sets the red, green and blue of each sample of the `widened` area.
 * @type {(area: Area, fill: (pixels: Uint8ClampedArray) => void) => OffscreenCanvasRenderingContext2D}
 */
export function groundOf([, , width, height], fill) {
  const ground = new ImageData(width + 2, height + 2);
  fill(ground.data.fill(255));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.putImageData(ground, -1, -1);
  return pen;
}
