import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
import type { NoiseOptions } from "./world.js";
/**
 * Smooth, endless noise for heights, climate or caves. It has a value from -1 to 1 at every
 * point, in 2D or 3D.
 */
export declare class Noise extends CoreObject {
    #private;
    /**
     * Makes noise whose hills and valleys are about `size` world units wide. It depends on the
     * generator's key, which comes from the seed and the `derive` names. It takes no numbers from
     * the generator.
     *
     * `size` must be from 1e-30 to 1e30. `octaves` must be from 1 to 16. `gain` must be from 0 to
     * 4. `lacunarity` must be from 1 to 1024. `warp`, `period_x`, `period_y` and `period_z` must be
     * finite and at least 0. The last octave can be at most 2^30 times as fine as the first.
     * Coordinates, `warp` and periods can be at most 2^48 times the size of the last octave. A
     * period must be 0, or at least twice `size`. Simplex noise cannot have a period.
     * @param {Rng} rng
     * @param {number} size
     * @param {NoiseOptions} options
     */
    constructor(rng: Rng, size: number, options?: NoiseOptions);
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @returns {number}
     */
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {number}
     */
    /**
     * Gives the value at a point in 2D.
     *
     * `x` and `y` must be finite.
     *
     * Gives the value at a point in 3D. The 3D pattern is separate, so no slice of it matches the
     * 2D pattern.
     *
     * `x`, `y` and `z` must be finite.
     * @param {...any} args
     */
    at(x: number, y: number): number;
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @returns {number}
     */
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {number}
     */
    /**
     * Gives the value at a point in 2D.
     *
     * `x` and `y` must be finite.
     *
     * Gives the value at a point in 3D. The 3D pattern is separate, so no slice of it matches the
     * 2D pattern.
     *
     * `x`, `y` and `z` must be finite.
     * @param {...any} args
     */
    at(x: number, y: number, z: number): number;
    /**
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {Numbers} zs
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * Gives `at` for a list of 2D points. `xs` and `ys` must have the same length.
     *
     * Every number in `xs` and `ys` must be finite.
     *
     * Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length.
     *
     * Every number in `xs`, `ys` and `zs` must be finite.
     * @param {...any} args
     */
    points(xs: Numbers, ys: Numbers): Float32Array<ArrayBuffer>;
    /**
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {Numbers} zs
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * Gives `at` for a list of 2D points. `xs` and `ys` must have the same length.
     *
     * Every number in `xs` and `ys` must be finite.
     *
     * Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length.
     *
     * Every number in `xs`, `ys` and `zs` must be finite.
     * @param {...any} args
     */
    points(xs: Numbers, ys: Numbers, zs: Numbers): Float32Array<ArrayBuffer>;
    /**
     * @template {Float32Array} T
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {T} out
     * @returns {T}
     */
    /**
     * @template {Float32Array} T
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {Numbers} zs
     * @param {T} out
     * @returns {T}
     */
    /**
     * `points` into an array of exactly the right length.
     * @param {...any} args
     */
    fillPoints<T extends Float32Array>(xs: Numbers, ys: Numbers, out: T): T;
    /**
     * @template {Float32Array} T
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {T} out
     * @returns {T}
     */
    /**
     * @template {Float32Array} T
     * @overload
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {Numbers} zs
     * @param {T} out
     * @returns {T}
     */
    /**
     * `points` into an array of exactly the right length.
     * @param {...any} args
     */
    fillPoints<T extends Float32Array>(xs: Numbers, ys: Numbers, zs: Numbers, out: T): T;
    /**
     * Gives `at` for a 2D chunk of `height` rows and `width` columns. Column i is at x = (`x0` + i)
     * * `step`, and rows work in the same way, so chunks always match at their edges.
     *
     * `step` must be from 1e-30 to 1e30.
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @returns {Float32Array<ArrayBuffer>}
     */
    grid(x0: Integer, y0: Integer, width: Integer, height: Integer, step?: number): Float32Array<ArrayBuffer>;
    /**
     * `grid` into an array of exactly the right length.
     * @template {Float32Array} T
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @param {T} out
     * @returns {T}
     */
    fillGrid<T extends Float32Array>(x0: Integer, y0: Integer, width: Integer, height: Integer, step: number, out: T): T;
    /**
     * Gives `at` for a 3D chunk of `depth` slices. Each slice is laid out like a `grid`.
     *
     * `step` must be from 1e-30 to 1e30.
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} z0
     * @param {Integer} width
     * @param {Integer} height
     * @param {Integer} depth
     * @param {number} step
     * @returns {Float32Array<ArrayBuffer>}
     */
    volume(x0: Integer, y0: Integer, z0: Integer, width: Integer, height: Integer, depth: Integer, step?: number): Float32Array<ArrayBuffer>;
    /**
     * `volume` into an array of exactly the right length.
     * @template {Float32Array} T
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} z0
     * @param {Integer} width
     * @param {Integer} height
     * @param {Integer} depth
     * @param {number} step
     * @param {T} out
     * @returns {T}
     */
    fillVolume<T extends Float32Array>(x0: Integer, y0: Integer, z0: Integer, width: Integer, height: Integer, depth: Integer, step: number, out: T): T;
    /**
     * Finds the level below which `share` of the noise lies. With 0.3, it gives the sea level that
     * puts 30% of the world under water. It takes many samples, so store the result.
     *
     * `share` must be from 0 to 1. `dimensions` must be from 2 to 3.
     * @param {number} share
     * @param {Integer} dimensions
     * @returns {number}
     */
    quantile(share: number, dimensions?: Integer): number;
    /**
     * Makes an independent copy.
     * @returns {Noise}
     */
    clone(): Noise;
    /**
     * Tells whether the two are equal in every way.
     * @param {Noise} other
     * @returns {boolean}
     */
    equals(other: Noise): boolean;
}
