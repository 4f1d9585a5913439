export { Recipe } from "./recipe.js";
export type ScatterPoint = [x: number, y: number, value: number];
/**
 * A point, and a value of its own in [0, 1).
 * @typedef {[x: number, y: number, value: number]} ScatterPoint
 */
