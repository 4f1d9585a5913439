export { Recipe } from "./recipe.js";
export type ScatterPoint = [x: number, y: number, value: number];
/**
 * A point, and its random value, which is at least 0 and below 1.
 * @typedef {[x: number, y: number, value: number]} ScatterPoint
 */
