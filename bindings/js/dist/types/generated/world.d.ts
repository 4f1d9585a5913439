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
     * The number of octaves, which are layers of finer and finer detail. By default 1.
     */
    octaves?: number;
    /**
     * How strong each octave is, compared with the one before. 0.5 means half as strong. By default 0.5.
     */
    gain?: number;
    /**
     * How fine each octave is, compared with the one before. 2 means twice as fine. By default 2.
     */
    lacunarity?: number;
    /**
     * How each octave is reshaped before the octaves are added. By default "none".
     */
    fold?: Fold;
    /**
     * How far the pattern is bent: the most that each coordinate moves, in world units. By default 0.
     */
    warp?: number;
    /**
     * The distance along x after which the pattern repeats, in world units. 0 means never. By default 0.
     */
    periodX?: number;
    /**
     * The same as `period_x`, along y. By default 0.
     */
    periodY?: number;
    /**
     * The same as `period_x`, along z. By default 0.
     */
    periodZ?: number;
};
export type CellsOptions = {
    /**
     * How far the pattern is bent: the most that each coordinate moves, in world units. By default 0.
     */
    warp?: number;
    /**
     * The distance along x after which the pattern repeats, in world units. 0 means never. By default 0.
     */
    periodX?: number;
    /**
     * The same as `period_x`, along y. By default 0.
     */
    periodY?: number;
    /**
     * The same as `period_x`, along z. By default 0.
     */
    periodZ?: number;
};
export type ScatterOptions = {
    /**
     * The distance along x after which the pattern repeats, in world units. 0 means never. By default 0.
     */
    periodX?: number;
    /**
     * The same as `period_x`, along y. By default 0.
     */
    periodY?: number;
};
/**
 * The distances to the nearest and the second nearest site, in units of the size, and the
 * region's random value, which is at least 0 and below 1.
 * @typedef {[nearest: number, second: number, value: number]} CellSample
 */
/**
 * A point in 2D.
 * @typedef {[x: number, y: number]} Point2
 */
/**
 * A point in 3D.
 * @typedef {[x: number, y: number, z: number]} Point3
 */
/**
 * The two integers that identify a region.
 * @typedef {[i: number, j: number]} CellRegion
 */
/**
 * The two integers that identify a region, the position of its site, and its random value,
 * which is at least 0 and below 1.
 * @typedef {[i: number, j: number, x: number, y: number, value: number]} CellSite
 */
/**
 * A point, and its random value, which is at least 0 and below 1.
 * @typedef {[x: number, y: number, value: number]} ScatterPoint
 */
/**
 * The shape of each octave (layer) of noise.
 *
 * "smooth": A smooth curve (a cubic spline) through random values. It looks the same in every
 * direction.
 *
 * "perlin": Gradient noise on squares or cubes. It is the fastest on grids.
 *
 * "simplex": Gradient noise on triangles or tetrahedra. It has the most contrast.
 * @typedef {"smooth" | "perlin" | "simplex"} NoiseKind
 */
/**
 * How each octave (layer) of noise is reshaped before the octaves are added.
 *
 * "none": No change, for rolling hills.
 *
 * "ridged": Sharp crests and round valleys, for mountain ranges.
 *
 * "billow": Sharp creases and round tops, for clouds and dunes.
 * @typedef {"none" | "ridged" | "billow"} Fold
 */
/**
 * The options for making noise.
 * @typedef {object} NoiseOptions
 * @property {NoiseKind} [kind] The shape of each octave. By default "smooth".
 * @property {number} [octaves] The number of octaves, which are layers of finer and finer detail. By default 1.
 * @property {number} [gain] How strong each octave is, compared with the one before. 0.5 means half as strong. By default 0.5.
 * @property {number} [lacunarity] How fine each octave is, compared with the one before. 2 means twice as fine. By default 2.
 * @property {Fold} [fold] How each octave is reshaped before the octaves are added. By default "none".
 * @property {number} [warp] How far the pattern is bent: the most that each coordinate moves, in world units. By default 0.
 * @property {number} [periodX] The distance along x after which the pattern repeats, in world units. 0 means never. By default 0.
 * @property {number} [periodY] The same as `period_x`, along y. By default 0.
 * @property {number} [periodZ] The same as `period_x`, along z. By default 0.
 */
/**
 * The options for making regions.
 * @typedef {object} CellsOptions
 * @property {number} [warp] How far the pattern is bent: the most that each coordinate moves, in world units. By default 0.
 * @property {number} [periodX] The distance along x after which the pattern repeats, in world units. 0 means never. By default 0.
 * @property {number} [periodY] The same as `period_x`, along y. By default 0.
 * @property {number} [periodZ] The same as `period_x`, along z. By default 0.
 */
/**
 * The options for scattering points.
 * @typedef {object} ScatterOptions
 * @property {number} [periodX] The distance along x after which the pattern repeats, in world units. 0 means never. By default 0.
 * @property {number} [periodY] The same as `period_x`, along y. By default 0.
 */
