// Turns a rectangle of a world into pixels.

import { GROUND } from "../code/program.js";
import { groundOf, inTile, rectangleOf, widened } from "../map/bitmap.js";
import { keptWithin } from "../map/place.js";
import { keptPoints, layersOf, showsTrees } from "./model.js";

/** @import { Area } from "../map/tiles.js" */
/** @import { Layers } from "./model.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {{ settings: Settings, picture: string, edge: number }} Scene */
/** @typedef {[red: number, green: number, blue: number]} Color */

const SHADES = 128;

/** @type {(from: Color, to: Color, share: number) => Color} */
const mix = (from, to, share) =>
  /** @type {Color} */ (from.map((part, i) => part + (to[i] - part) * share));

/**
 * Three bytes for each shade, through colours that each have a place from 0 to 1.
 * @param {[number, Color][]} stops
 */
function ramp(stops) {
  const shades = Array.from({ length: SHADES }, (_, shade) => {
    const place = shade / SHADES;
    const next = stops.findIndex(([at]) => at > place);
    const [[start, from], [end, to]] = [stops[next - 1], stops[next]];
    return mix(from, to, (place - start) / (end - start));
  });
  return Uint8Array.from(shades.flat());
}

const SEA = ramp([
  [0, [14, 38, 74]],
  [0.75, [28, 82, 132]],
  [1, [72, 148, 184]],
]);

/** One for each kind of ground. @type {Color[]} */
const SOILS = [
  [112, 170, 88],
  [186, 176, 96],
  [84, 152, 128],
  [176, 132, 96],
];

const LANDS = SOILS.map((soil) =>
  ramp([
    [0, [230, 216, 164]],
    [0.04, [230, 216, 164]],
    [0.07, soil],
    [0.65, mix(soil, [110, 104, 96], 0.45)],
    [0.85, [150, 146, 142]],
    [1, [244, 246, 250]],
  ]),
);

/** @type {(value: number, from: number, to: number) => number} */
const shadeOf = (value, from, to) =>
  Math.max(0, Math.min(SHADES - 1, (((value - from) / (to - from)) * SHADES) | 0));

/**
 * `size` is that of the noise, by which slopes are lit.
 * @type {(layers: Layers, area: Area, pixels: Uint8ClampedArray, size: number) => void}
 */
function map({ height, regions, deep, sea, peak }, area, pixels, size) {
  const [heights, samples] = [height.grid(...area), regions.grid(...area)];
  const [, , width, , step] = area;
  const relief = (0.12 * size) / step / (peak - deep);
  for (let i = 0; i < heights.length; i++) {
    const [level, region] = [heights[i], samples[3 * i + 2]];
    const isSea = level < sea;
    const colors = isSea ? SEA : LANDS[(region * GROUND.length) | 0];
    const shade = 3 * (isSea ? shadeOf(level, deep, sea) : shadeOf(level, sea, peak));
    const [left, above] = [i % width > 0 ? i - 1 : i, i >= width ? i - width : i];
    const slope = isSea ? 0 : (2 * level - heights[left] - heights[above]) * relief;
    const isBorder = samples[3 * left + 2] !== region || samples[3 * above + 2] !== region;
    const light = isBorder && !isSea ? 0.55 : 1 + Math.max(-0.3, Math.min(0.3, slope));
    for (let part = 0; part < 3; part++) pixels[4 * i + part] = colors[shade + part] * light;
  }
}

/** @type {typeof map} */
function noise({ height, deep, peak }, area, pixels) {
  height.grid(...area).forEach((level, i) => {
    pixels[4 * i] = pixels[4 * i + 1] = pixels[4 * i + 2] = (255 * (level - deep)) / (peak - deep);
  });
}

/** @type {typeof map} */
function cells({ regions }, area, pixels) {
  const samples = regions.grid(...area);
  for (let i = 0; i < samples.length / 3; i++) {
    const soil = SOILS[(samples[3 * i + 2] * GROUND.length) | 0];
    const light = 0.45 + 1.1 * (samples[3 * i + 1] - samples[3 * i]);
    for (let part = 0; part < 3; part++) pixels[4 * i + part] = soil[part] * light;
  }
}

/** @type {Record<string, typeof map>} */
const PAINTERS = { map, noise, cells };

/** @type {(pen: OffscreenCanvasRenderingContext2D, scene: Scene, area: Area) => void} */
function drawTrees(pen, { settings, edge }, area) {
  const { height, sea } = layersOf(settings);
  const size = Math.min(0.4 * settings.radius, 2) / area[4];
  const rectangle = rectangleOf(area, size).map((side) => keptWithin(side, edge));
  const [xs, ys] = keptPoints(settings, rectangle);
  pen.fillStyle = "#14432a";
  // As in the code, a tree stands if its tile is land.
  height.points(xs.map(Math.floor), ys.map(Math.floor)).forEach((level, i) => {
    if (level < sea) return;
    const [x, y] = inTile(area, xs[i], ys[i]);
    pen.beginPath();
    pen.moveTo(x, y - size);
    pen.lineTo(x + 0.75 * size, y + 0.7 * size);
    pen.lineTo(x - 0.75 * size, y + 0.7 * size);
    pen.fill();
  });
}

/** @type {(scene: Scene, area: Area, density: number) => { image: ImageBitmap }} */
export function paint(scene, area, density) {
  const { settings, picture } = scene;
  const pen = groundOf(area, (pixels) =>
    PAINTERS[picture](layersOf(settings), widened(area), pixels, settings.noise.size),
  );
  if (picture === "map" && density > 0 && showsTrees(settings, 1 / (area[4] * density))) {
    drawTrees(pen, scene, area);
  }
  return { image: pen.canvas.transferToImageBitmap() };
}
