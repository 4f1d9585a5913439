// The flat slices of a recipe's space that the map can show.

/** @import { Recipe } from "sameseed/world" */
/** @import { Area } from "../map/tiles.js" */

/**
 * Axes are numbered from 0 for x.
 * @typedef {{ across: number, vertical: number, through: number, pointsUp: boolean }} Plane
 */

export const AXES = ["x", "y", "z"];

/** @type {Record<string, Plane>} */
export const PLANES = {
  "x right, y down": { across: 0, vertical: 1, through: 2, pointsUp: false },
  "x right, y up": { across: 0, vertical: 1, through: 2, pointsUp: true },
  "x right, z down": { across: 0, vertical: 2, through: 1, pointsUp: false },
  "x right, z up": { across: 0, vertical: 2, through: 1, pointsUp: true },
  "z right, y up": { across: 2, vertical: 1, through: 0, pointsUp: true },
  "y right, z up": { across: 1, vertical: 2, through: 0, pointsUp: true },
};

/**
 * Turns the map's y, which grows downwards, into the vertical coordinate of a plane, and back.
 * @type {(plane: Plane, y: number) => number}
 */
export const upright = ({ pointsUp }, y) => (pointsUp ? 0 - y : y);

/**
 * Puts what belongs to each axis of a plane in the order x, y, z.
 * @type {<T>(plane: Plane, across: T, vertical: T, through: T) => [T, T, T]}
 */
export function inSpace(plane, across, vertical, through) {
  /** @param {number} axis */
  const on = (axis) =>
    axis === plane.across ? across : axis === plane.vertical ? vertical : through;
  return [on(0), on(1), on(2)];
}

/**
 * The values of each name in turn, in the rows of the map. `depth` is the third coordinate.
 * @type {(recipe: Recipe, names: string[], plane: Plane, depth: number, area: Area) => Float32Array}
 */
export function readSlice(recipe, names, plane, depth, [x0, y0, width, height, step]) {
  // A volume is much faster than a list of points, but has one step and one order of axes.
  const layer = Math.round(depth / step);
  if (plane.across < plane.vertical && layer * step === depth) {
    const first = inSpace(plane, x0, plane.pointsUp ? 1 - y0 - height : y0, layer);
    const values = recipe.volume(names, ...first, ...inSpace(plane, width, height, 1), step);
    if (!plane.pointsUp) return values;
    return values.map((_, i) => {
      const row = Math.floor(i / width) % height;
      return values[i + (height - 1 - 2 * row) * width];
    });
  }
  const depths = new Float64Array(width * height).fill(depth);
  const across = depths.map((_, i) => (x0 + (i % width)) * step);
  const vertical = depths.map((_, i) => upright(plane, y0 + Math.floor(i / width)) * step);
  return recipe.points(names, ...inSpace(plane, across, vertical, depths));
}
