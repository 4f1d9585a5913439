// Turns a tile of a recipe into pixels, in the colours and the light of `sameseed image`.

import { groundOf, widened } from "../map/bitmap.js";
import { remembered } from "../state.js";
import { recipeOf } from "./outline.js";
import { readSlice } from "./planes.js";
import { paintScatters } from "./scatters.js";

/** @import { Area } from "../map/tiles.js" */
/** @import { Scattering, Source } from "./outline.js" */
/** @import { Plane } from "./planes.js" */
/** @import { Found } from "./scatters.js" */

/**
 * @typedef {object} Scene
 * @property {Source} source
 * @property {Plane} plane
 * @property {number} depth
 * @property {string[]} names The field of the ground if there is one, and then any that shades it.
 * @property {Scattering[]} scatters
 * @property {Area} [survey] For greys: its least value is black, and its greatest is white.
 *
 * @typedef {{ range?: number[], found: Found[] }} Painted
 */

/** The brightness of a slope that faces away from the light, where flat ground has 1. */
const SHADOW = 0.4;

/** The grey of a field that is the same everywhere. */
const FLAT = 0.5;

/** @type {(scene: Scene, area: Area) => Float32Array} */
const read = ({ source, names, plane, depth }, area) =>
  readSlice(recipeOf(source), names, plane, depth, area);

const rangeOf = remembered((/** @type {Scene} */ scene, /** @type {Area} */ survey) => {
  const values = read(scene, survey);
  return [Math.min(...values), Math.max(...values)];
});

/**
 * For ground that rises so steeply to the right and downwards. The light is at the top left.
 * @type {(across: number, down: number) => number}
 */
function brightness(across, down) {
  const facing = (1 + (across + down) * Math.SQRT1_2) / Math.sqrt(1 + across ** 2 + down ** 2);
  return SHADOW + (1 - SHADOW) * Math.max(0, facing);
}

/** @type {(pixels: Uint8ClampedArray, values: Float32Array, area: Area) => void} */
function colors(pixels, values, [, , width, height, step]) {
  const heights = values.subarray(width * height);
  /** @type {(i: number, by: number) => number} */
  const rise = (i, by) => (heights[i + by] - heights[i - by]) / (2 * step);
  // The first and the last row are margins.
  for (let i = width; i < width * (height - 1); i++) {
    const color = Math.max(0, Math.min(0xffffff, values[i]));
    const light = heights.length > 0 ? brightness(rise(i, 1), rise(i, width)) : 1;
    pixels[4 * i] = (color >> 16) * light;
    pixels[4 * i + 1] = ((color >> 8) & 255) * light;
    pixels[4 * i + 2] = (color & 255) * light;
  }
}

/** @type {(pixels: Uint8ClampedArray, values: Float32Array, range: number[]) => void} */
function greys(pixels, values, [low, high]) {
  values.forEach((value, i) => {
    const share = low === high && value === low ? FLAT : (value - low) / (high - low);
    pixels[4 * i] = pixels[4 * i + 1] = pixels[4 * i + 2] = 255 * share;
  });
}

/** @type {(scene: Scene, area: Area, density: number) => Painted & { image: ImageBitmap }} */
export function paint(scene, area, density) {
  const [wider, range] = [widened(area), scene.survey && rangeOf(scene, scene.survey)];
  const pen = groundOf(area, (pixels) => {
    if (range) greys(pixels, read(scene, wider), range);
    else if (scene.names.length > 0) colors(pixels, read(scene, wider), wider);
  });
  const found = density ? paintScatters(pen, recipeOf(scene.source), scene, area, density) : [];
  return { image: pen.canvas.transferToImageBitmap(), range, found };
}
