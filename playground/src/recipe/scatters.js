// A tile has each point at its true size. A scatter with few points in sight is also drawn larger.

import { inTile, rectangleOf } from "../map/bitmap.js";
import { projectionOf } from "../map/tiles.js";
import { refusal } from "../state.js";
import { drawMarks, markSize } from "./marks.js";
import { upright } from "./planes.js";

/** @import { Recipe } from "sameseed/world" */
/** @import { Area, Sight } from "../map/tiles.js" */
/** @import { Scene } from "./paint.js" */

/**
 * What a tile has of one scatter. `absence` says why it is not drawn, if it is not. `patches` counts
 * the small squares that hold a point, and `points` is empty if there are too many to enlarge.
 * @typedef {{ absence: string, count: number, patches: number, points: number[][] }} Found
 */

/** In CSS pixels. With a smaller radius, there are too many candidates to look through. */
const SMALLEST_RADIUS = 0.5;

/** In CSS pixels. The points in a square of this side tell how crowded a scatter is. */
const PATCH = 14;

/** Marks are enlarged only if that gives them this size, and makes them this many times as wide. */
const SMALLEST_ENLARGED = 1.8;
const LEAST_GAIN = 1.5;

/** The page itself draws these, at each move of the map. */
const MOST_ENLARGED = 5000;

/** @type {(absence: string) => Found} */
const absent = (absence) => ({ absence, count: 0, patches: 0, points: [] });

/** @type {(pen: OffscreenCanvasRenderingContext2D, recipe: Recipe, scene: Scene, area: Area, density: number) => Found[]} */
export const paintScatters = (pen, recipe, { scatters, plane }, area, density) =>
  scatters.map(({ name, radius }, index) => {
    const spacing = radius / (area[4] * density);
    if (plane.through !== 2) return absent("only on the axes x and y");
    if (spacing < SMALLEST_RADIUS) return absent("zoom in to see them");

    const size = markSize(spacing);
    const [x0, top, x1, bottom] = rectangleOf(area, 2 * size * density);
    const [y0, y1] = plane.pointsUp ? [-bottom, -top] : [top, bottom];
    let found = new Float64Array();
    if (refusal(() => (found = recipe.within(name, x0, y0, x1, y1)))) {
      return absent("too far from the origin");
    }
    const all = Array.from({ length: found.length / 3 }, (_, i) => {
      const [x, y] = [found[3 * i], upright(plane, found[3 * i + 1])];
      return { point: [x, y], pixel: inTile(area, x, y) };
    });
    drawMarks(
      pen,
      index,
      all.map(({ pixel }) => pixel),
      { size, density },
    );

    const own = all.filter(({ pixel: [x, y] }) => x >= 0 && y >= 0 && x < area[2] && y < area[3]);
    const patches = own.map(({ pixel }) => pixel.map((it) => Math.floor(it / density / PATCH)));
    return {
      absence: "",
      count: own.length,
      patches: new Set(patches.map(String)).size,
      points: own.length <= MOST_ENLARGED ? own.map(({ point }) => point) : [],
    };
  });

/**
 * How large a scatter's marks can be, without hiding the map or each other.
 * @type {(sight: Sight, count: number, patches: number) => number}
 */
function roomFor({ width, height }, count, patches) {
  const [overall, nearby] = [
    Math.sqrt((width * height) / count),
    PATCH * Math.sqrt(patches / count),
  ];
  return Math.min(0.2 * overall, 0.3 * nearby);
}

/** @type {(pen: CanvasRenderingContext2D, sight: Sight, scene: Scene, tiles: Found[][]) => void} */
export function enlargeSparse(pen, sight, { scatters }, tiles) {
  const sparse = scatters
    .map(({ radius }, index) => {
      const found = tiles.map((tile) => tile[index]);
      /** @param {"count" | "patches"} part */
      const total = (part) => found.reduce((sum, it) => sum + it[part], 0);
      const size = roomFor(sight, total("count"), total("patches"));
      const gain = size / markSize(radius * 2 ** sight.zoom);
      return { index, found, count: total("count"), size, gain };
    })
    .filter(({ size, gain }) => size >= SMALLEST_ENLARGED && gain >= LEAST_GAIN)
    .sort((a, b) => a.count - b.count);

  const project = projectionOf(sight);
  let left = MOST_ENLARGED;
  for (const { index, found, count, size } of sparse) {
    if ((left -= count) < 0) return;
    const pixels = found.flatMap(({ points }) => points.map(([x, y]) => project(x, y)));
    drawMarks(pen, index, pixels, { size, density: sight.density, hasRim: true });
  }
}
