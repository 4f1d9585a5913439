export { Noise } from "./noise.js";
export { Cells } from "./cells.js";
export { Scatter } from "./scatter.js";
export type CellSample = [nearest: number, second: number, value: number];
export type Point2 = [x: number, y: number];
export type Point3 = [x: number, y: number, z: number];
export type CellRegion = [i: number, j: number];
export type CellSite = [i: number, j: number, x: number, y: number, value: number];
export type ScatterPoint = [x: number, y: number, value: number];
export type NoiseKind = "smooth" | "perlin" | "simplex";
export type Fold = "none" | "ridged" | "billow";
export type NoiseOptions = {
    /**
     * The shape of each octave. By default "smooth".
     */
    kind?: NoiseKind;
    /**
     * How many layers of ever finer detail are added. By default 1.
     */
    octaves?: number;
    /**
     * Each octave's amplitude over that of the one before. By default 0.5.
     */
    gain?: number;
    /**
     * Each octave's frequency over that of the one before. By default 2.
     */
    lacunarity?: number;
    /**
     * What is done to each octave before they are added. By default "none".
     */
    fold?: Fold;
    /**
     * The most that each coordinate is bent, in world units. By default 0.
     */
    warp?: number;
    /**
     * The distance along x after which it repeats, in world units. 0 means never. By default 0.
     */
    period_x?: number;
    /**
     * The period along y, like `period_x`. By default 0.
     */
    period_y?: number;
    /**
     * The period along z, like `period_x`. By default 0.
     */
    period_z?: number;
};
export type CellsOptions = {
    /**
     * The most that each coordinate is bent, in world units. By default 0.
     */
    warp?: number;
    /**
     * The distance along x after which it repeats, in world units. 0 means never. By default 0.
     */
    period_x?: number;
    /**
     * The period along y, like `period_x`. By default 0.
     */
    period_y?: number;
    /**
     * The period along z, like `period_x`. By default 0.
     */
    period_z?: number;
};
export type ScatterOptions = {
    /**
     * The distance along x after which it repeats, in world units. 0 means never. By default 0.
     */
    period_x?: number;
    /**
     * The period along y, like `period_x`. By default 0.
     */
    period_y?: number;
};
/**
 * The distances to the nearest and the second nearest site, in units of the size, and the
 * region's own value in [0, 1).
 * @typedef {[nearest: number, second: number, value: number]} CellSample
 */
/**
 * A point in the plane.
 * @typedef {[x: number, y: number]} Point2
 */
/**
 * A point in space.
 * @typedef {[x: number, y: number, z: number]} Point3
 */
/**
 * The two integers that name a region.
 * @typedef {[i: number, j: number]} CellRegion
 */
/**
 * The two integers that name a region, the position of its site, and its value in [0, 1).
 * @typedef {[i: number, j: number, x: number, y: number, value: number]} CellSite
 */
/**
 * A point, and a value of its own in [0, 1).
 * @typedef {[x: number, y: number, value: number]} ScatterPoint
 */
/**
 * The shape of one octave of noise.
 *
 * "smooth": A cubic spline through random values. It favours no direction.
 *
 * "perlin": Gradient noise on squares or cubes. It is the fastest on grids.
 *
 * "simplex": Gradient noise on triangles or tetrahedra. It has the most contrast.
 * @typedef {"smooth" | "perlin" | "simplex"} NoiseKind
 */
/**
 * What is done to each octave of noise before they are added.
 *
 * "none": Nothing: rolling hills.
 *
 * "ridged": Sharp crests and round valleys: mountain ranges.
 *
 * "billow": Sharp creases and round tops: clouds and dunes.
 * @typedef {"none" | "ridged" | "billow"} Fold
 */
/**
 * How noise is made.
 * @typedef {object} NoiseOptions
 * @property {NoiseKind} [kind] The shape of each octave. By default "smooth".
 * @property {number} [octaves] How many layers of ever finer detail are added. By default 1.
 * @property {number} [gain] Each octave's amplitude over that of the one before. By default 0.5.
 * @property {number} [lacunarity] Each octave's frequency over that of the one before. By default 2.
 * @property {Fold} [fold] What is done to each octave before they are added. By default "none".
 * @property {number} [warp] The most that each coordinate is bent, in world units. By default 0.
 * @property {number} [period_x] The distance along x after which it repeats, in world units. 0 means never. By default 0.
 * @property {number} [period_y] The period along y, like `period_x`. By default 0.
 * @property {number} [period_z] The period along z, like `period_x`. By default 0.
 */
/**
 * How regions are made.
 * @typedef {object} CellsOptions
 * @property {number} [warp] The most that each coordinate is bent, in world units. By default 0.
 * @property {number} [period_x] The distance along x after which it repeats, in world units. 0 means never. By default 0.
 * @property {number} [period_y] The period along y, like `period_x`. By default 0.
 * @property {number} [period_z] The period along z, like `period_x`. By default 0.
 */
/**
 * How points are scattered.
 * @typedef {object} ScatterOptions
 * @property {number} [period_x] The distance along x after which it repeats, in world units. 0 means never. By default 0.
 * @property {number} [period_y] The period along y, like `period_x`. By default 0.
 */
