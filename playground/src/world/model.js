// A world's layers, and the chunk of it that the code prints.

import { Rng } from "sameseed";
import { Cells, Noise, Scatter } from "sameseed/world";
import { CHUNK, GROUND } from "../code/program.js";
import { remembered } from "../state.js";

/** @import { Program } from "../code/program.js" */
/** @import { Place } from "../map/place.js" */
/** @import { Settings } from "./settings.js" */

const heightOf = remembered(
  (/** @type {string} */ seed, /** @type {Settings["noise"]} */ { size, options }) => {
    const height = new Noise(new Rng(seed).derive("height"), size, options);
    const seaLevel = remembered((/** @type {number} */ share) => height.quantile(share));
    return { height, deep: height.quantile(0.002), peak: height.quantile(0.998), seaLevel };
  },
);

/**
 * Layers share the names of their settings, so a refusal says whose it is.
 * @template T
 * @param {string} layer
 * @param {() => T} make
 */
function named(layer, make) {
  try {
    return make();
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`${layer}: ${error.message}`) : error;
  }
}

export const layersOf = remembered((/** @type {Settings} */ settings) => {
  const { seed, noise, sea, cells, radius } = settings;
  const periods = { periodX: settings.periods.period_x, periodY: settings.periods.period_y };
  const world = new Rng(seed);
  const { seaLevel, ...terrain } = named("Noise", () =>
    heightOf(seed, { size: noise.size, options: { ...noise.options, ...periods } }),
  );
  return {
    ...terrain,
    sea: seaLevel(sea),
    regions: named(
      "Cells",
      () => new Cells(world.derive("regions"), cells.size, { warp: cells.warp, ...periods }),
    ),
    trees: named("Scatter", () => new Scatter(world.derive("trees"), radius, periods)),
  };
});

/** @typedef {ReturnType<typeof layersOf>} Layers */

/**
 * The xs and the ys of the points in a rectangle that are kept as trees, if they are on land.
 * @type {(settings: Settings, rectangle: number[]) => Float64Array[]}
 */
export function keptPoints(settings, [x0, y0, x1, y1]) {
  const points = layersOf(settings).trees.within(x0, y0, x1, y1);
  return [0, 1].map((part) =>
    points.filter((_, i) => i % 3 === part && points[i - part + 2] < settings.kept),
  );
}

/** Trees that are fewer pixels apart are not drawn. */
const CLOSEST_TREES = 6;

/** @type {(settings: Settings, pixelsAUnit: number) => boolean} */
export const showsTrees = ({ radius }, pixelsAUnit) => radius * pixelsAUnit >= CLOSEST_TREES;

/**
 * The corner of the chunk that is centred on a place.
 * @param {Place} place
 */
export const cornerOf = ({ x, y }) => [
  Math.floor(x) - CHUNK.width / 2,
  Math.floor(y) - CHUNK.height / 2,
];

/** @type {(settings: Settings, x0: number, y0: number) => string} */
function chunkText(settings, x0, y0) {
  const { height, regions, sea } = layersOf(settings);
  const { width, height: rows } = CHUNK;
  const samples = regions.grid(x0, y0, width, rows);
  const tiles = Array.from(height.grid(x0, y0, width, rows), (level, tile) =>
    level < sea ? "~" : GROUND[Math.floor(samples[3 * tile + 2] * GROUND.length)],
  );
  const [xs, ys] = keptPoints(settings, [x0, y0, x0 + width, y0 + rows]);
  xs.forEach((x, i) => {
    const tile = (Math.floor(ys[i]) - y0) * width + Math.floor(x) - x0;
    if (tiles[tile] !== "~") tiles[tile] = "T";
  });
  const row = (/** @type {number} */ y) => tiles.slice(y * width, (y + 1) * width).join("");
  return Array.from({ length: rows }, (_, y) => row(y)).join("\n");
}

/** @type {(settings: Settings, place: Place) => Program} */
export function worldProgram(settings, place) {
  const [x0, y0] = cornerOf(place);
  return {
    write: (language) => language.world({ ...settings, x0, y0 }),
    output: chunkText(settings, x0, y0),
  };
}
