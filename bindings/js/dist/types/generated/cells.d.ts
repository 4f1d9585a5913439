import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
import type { CellSample, Point2, Point3, CellRegion, CellsOptions } from "./world.js";
/**
 * Endless regions for biomes, countries or cracks, in 2D or 3D. Each region forms around a
 * random point, called its site, and contains the places that are nearest to that site. These
 * are also known as Voronoi cells.
 */
export declare class Cells extends CoreObject {
    #private;
    /**
     * Makes regions that are about `size` world units wide. Each square or cube of that width has
     * one site. It depends on the generator's key, which comes from the seed and the `derive`
     * names. It takes no numbers from the generator.
     *
     * `size` must be from 1e-30 to 1e30. `warp`, `period_x`, `period_y` and `period_z` must be
     * finite and at least 0. Coordinates, `warp` and periods can be at most 2^48 times `size`. A
     * period must be 0, or at least twice `size`.
     * @param {Rng} rng
     * @param {number} size
     * @param {CellsOptions} options
     */
    constructor(rng: Rng, size: number, options?: CellsOptions);
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @returns {CellSample}
     */
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {CellSample}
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
    at(x: number, y: number): CellSample;
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @returns {CellSample}
     */
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {CellSample}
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
    at(x: number, y: number, z: number): CellSample;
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
     * Each result takes 3 places: nearest, second, value.
     *
     * Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length.
     *
     * Every number in `xs`, `ys` and `zs` must be finite.
     *
     * Each result takes 3 places: nearest, second, value.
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
     * Each result takes 3 places: nearest, second, value.
     *
     * Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length.
     *
     * Every number in `xs`, `ys` and `zs` must be finite.
     *
     * Each result takes 3 places: nearest, second, value.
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
     * `points` into an array of exactly the right length. Each result takes 3 places: nearest,
     * second, value.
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
     * `points` into an array of exactly the right length. Each result takes 3 places: nearest,
     * second, value.
     * @param {...any} args
     */
    fillPoints<T extends Float32Array>(xs: Numbers, ys: Numbers, zs: Numbers, out: T): T;
    /**
     * Gives `at` for a 2D chunk of `height` rows and `width` columns. Column i is at x = (`x0` + i)
     * * `step`, and rows work in the same way, so chunks always match at their edges.
     *
     * `step` must be from 1e-30 to 1e30.
     *
     * Each result takes 3 places: nearest, second, value.
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @returns {Float32Array<ArrayBuffer>}
     */
    grid(x0: Integer, y0: Integer, width: Integer, height: Integer, step?: number): Float32Array<ArrayBuffer>;
    /**
     * `grid` into an array of exactly the right length. Each result takes 3 places: nearest,
     * second, value.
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
     *
     * Each result takes 3 places: nearest, second, value.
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
     * `volume` into an array of exactly the right length. Each result takes 3 places: nearest,
     * second, value.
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
     * @overload
     * @param {number} x
     * @param {number} y
     * @returns {Point2}
     */
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {Point3}
     */
    /**
     * Gives the site of the 2D region that contains a point. If the world has a period, it gives
     * the copy of the site that is between 0 and the period.
     *
     * `x` and `y` must be finite.
     *
     * Gives the site of the 3D region that contains a point.
     *
     * `x`, `y` and `z` must be finite.
     * @param {...any} args
     */
    site(x: number, y: number): Point2;
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @returns {Point2}
     */
    /**
     * @overload
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {Point3}
     */
    /**
     * Gives the site of the 2D region that contains a point. If the world has a period, it gives
     * the copy of the site that is between 0 and the period.
     *
     * `x` and `y` must be finite.
     *
     * Gives the site of the 3D region that contains a point.
     *
     * `x`, `y` and `z` must be finite.
     * @param {...any} args
     */
    site(x: number, y: number, z: number): Point3;
    /**
     * Gives two integers that identify the region at a point. Pass them to `derive` to give the
     * region its own generator. If the world has a period, all copies of a region have the same
     * integers.
     *
     * `x` and `y` must be finite.
     * @param {number} x
     * @param {number} y
     * @returns {CellRegion}
     */
    region(x: number, y: number): CellRegion;
    /**
     * Lists the sites in a rectangle. These have `x0` <= x < `x1` and `y0` <= y < `y1`. They are
     * ordered by their squares, row by row. If the world has a period, every copy is listed.
     *
     * `x0`, `y0`, `x1` and `y1` must be finite. Measured in units of `size`, the rectangle's (width
     * + 2) * (height + 2) must be at most 10^7.
     *
     * Each result takes 5 places: i, j, x, y, value.
     * @param {number} x0
     * @param {number} y0
     * @param {number} x1
     * @param {number} y1
     * @returns {Float64Array<ArrayBuffer>}
     */
    sites(x0: number, y0: number, x1: number, y1: number): Float64Array<ArrayBuffer>;
    /**
     * Lists the regions that share a border with the region (`i`, `j`). It ignores `warp`. They are
     * in order around the region, from +x towards +y. If the world has a period, `i` and `j` wrap
     * around.
     *
     * Each result takes 2 places: i, j.
     * @param {Integer} i
     * @param {Integer} j
     * @returns {Int32Array<ArrayBuffer>}
     */
    neighbours(i: Integer, j: Integer): Int32Array<ArrayBuffer>;
    /**
     * Makes an independent copy.
     * @returns {Cells}
     */
    clone(): Cells;
    /**
     * Tells whether the two are equal in every way.
     * @param {Cells} other
     * @returns {boolean}
     */
    equals(other: Cells): boolean;
}
