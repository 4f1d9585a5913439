export { engines } from "../engines.js";
export { Rng } from "../rng.js";
export { Loot } from "./loot.js";
export { Dice } from "./dice.js";
export { Pity } from "./pity.js";
export { Bag } from "./bag.js";
export { Weighted } from "./weighted.js";
export { MultivariateNormal } from "./multivariate-normal.js";
export * as stats from "./stats.js";
export type Pair = [first: number, second: number];
export type Point3 = [x: number, y: number, z: number];
export type Point2 = [x: number, y: number];
export type Rotation = [x: number, y: number, z: number, w: number];
export type Die = import("../dice.js").Die;
export type Roll = import("../dice.js").Roll;
export type Entries = import("../names.js").Entries;
/**
 * Two numbers.
 * @typedef {[first: number, second: number]} Pair
 */
/**
 * A point in 3D.
 * @typedef {[x: number, y: number, z: number]} Point3
 */
/**
 * A point in 2D.
 * @typedef {[x: number, y: number]} Point2
 */
/**
 * A rotation in 3D, as a quaternion of length 1.
 * @typedef {[x: number, y: number, z: number, w: number]} Rotation
 */
/** @typedef {import("../dice.js").Die} Die */
/** @typedef {import("../dice.js").Roll} Roll */
/** @typedef {import("../names.js").Entries} Entries */
