import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
import type { NoiseOptions } from "./world.js";
/** An endless, smooth field of values from -1 to 1, in two or three dimensions. */
export declare class Noise extends CoreObject {
    #private;
    /**
     * A field whose hills and hollows are about `size` world units wide. It reads the generator's
     * key and draws nothing.
     *
     * `size` is from 1e-30 to 1e30. `octaves` is from 1 to 16. `gain` is from 0 to 4. `lacunarity`
     * is from 1 to 1024. `warp`, `period_x`, `period_y` and `period_z` are finite and at least 0.
     * The last octave is at most 2^30 times as fine as the first. Coordinates, `warp` and periods
     * may reach 2^48 of its features. A period is 0, or at least twice `size`. Simplex noise cannot
     * have one.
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
     * The two-dimensional field at a point.
     *
     * `x` and `y` are finite.
     *
     * The three-dimensional field at a point. No slice of it is the two-dimensional one.
     *
     * `x`, `y` and `z` are finite.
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
     * The two-dimensional field at a point.
     *
     * `x` and `y` are finite.
     *
     * The three-dimensional field at a point. No slice of it is the two-dimensional one.
     *
     * `x`, `y` and `z` are finite.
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
     * `at` for each point of two lists of the same length.
     *
     * `xs` and `ys` are finite.
     *
     * `at` for each point of three lists of the same length.
     *
     * `xs`, `ys` and `zs` are finite.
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
     * `at` for each point of two lists of the same length.
     *
     * `xs` and `ys` are finite.
     *
     * `at` for each point of three lists of the same length.
     *
     * `xs`, `ys` and `zs` are finite.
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
     * `at` for `height` rows of `width` points. Column i is at (`x0` + i) * `step`, and likewise
     * for rows, so chunks cannot disagree.
     *
     * `step` is from 1e-30 to 1e30.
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
     * `at` for `depth` slices, each laid out as a `grid`.
     *
     * `step` is from 1e-30 to 1e30.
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
     * The value below which `share` of the field lies: with 0.3, the level at which 30% is sea. It
     * samples the field, so keep the result.
     *
     * `share` is from 0 to 1. `dimensions` is from 2 to 3.
     * @param {number} share
     * @param {Integer} dimensions
     * @returns {number}
     */
    quantile(share: number, dimensions?: Integer): number;
    /**
     * An independent copy.
     * @returns {Noise}
     */
    clone(): Noise;
    /**
     * Whether the two are in every way alike.
     * @param {Noise} other
     * @returns {boolean}
     */
    equals(other: Noise): boolean;
}
