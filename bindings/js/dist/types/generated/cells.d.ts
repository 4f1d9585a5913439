import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
import type { CellSample, Point2, Point3, CellRegion, CellsOptions } from "./world.js";
/** Endless Voronoi regions around random sites, in two or three dimensions. */
export declare class Cells extends CoreObject {
    #private;
    /**
     * Regions with one site to each square or cube of side `size`. It reads the generator's key and
     * draws nothing.
     *
     * `size` is from 1e-30 to 1e30. `warp`, `period_x`, `period_y` and `period_z` are finite and at
     * least 0. Coordinates, `warp` and periods may reach 2^48 times `size`. A period is 0, or at
     * least twice `size`.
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
     * The two-dimensional field at a point.
     *
     * `x` and `y` are finite.
     *
     * The three-dimensional field at a point. No slice of it is the two-dimensional one.
     *
     * `x`, `y` and `z` are finite.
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
     * The two-dimensional field at a point.
     *
     * `x` and `y` are finite.
     *
     * The three-dimensional field at a point. No slice of it is the two-dimensional one.
     *
     * `x`, `y` and `z` are finite.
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
     * `at` for each point of two lists of the same length.
     *
     * `xs` and `ys` are finite.
     *
     * Each result takes 3 places: nearest, second, value.
     *
     * `at` for each point of three lists of the same length.
     *
     * `xs`, `ys` and `zs` are finite.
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
     * `at` for each point of two lists of the same length.
     *
     * `xs` and `ys` are finite.
     *
     * Each result takes 3 places: nearest, second, value.
     *
     * `at` for each point of three lists of the same length.
     *
     * `xs`, `ys` and `zs` are finite.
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
     * `at` for `height` rows of `width` points. Column i is at (`x0` + i) * `step`, and likewise
     * for rows, so chunks cannot disagree.
     *
     * `step` is from 1e-30 to 1e30.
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
     * `at` for `depth` slices, each laid out as a `grid`.
     *
     * `step` is from 1e-30 to 1e30.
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
     * The site of the region that holds a point. With a period, it is the copy in the first period.
     *
     * `x` and `y` are finite.
     *
     * The site of the three-dimensional region that holds a point.
     *
     * `x`, `y` and `z` are finite.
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
     * The site of the region that holds a point. With a period, it is the copy in the first period.
     *
     * `x` and `y` are finite.
     *
     * The site of the three-dimensional region that holds a point.
     *
     * `x`, `y` and `z` are finite.
     * @param {...any} args
     */
    site(x: number, y: number, z: number): Point3;
    /**
     * Two integers that name the region at a point, to pass to `derive`. With a period, its copies
     * share them.
     *
     * `x` and `y` are finite.
     * @param {number} x
     * @param {number} y
     * @returns {CellRegion}
     */
    region(x: number, y: number): CellRegion;
    /**
     * The sites with `x0` <= x < `x1` and `y0` <= y < `y1`, row by row of their squares. With a
     * period, every copy is listed.
     *
     * `x0`, `y0`, `x1` and `y1` are finite. With 2 sizes added to each side's length, the rectangle
     * may cover 10^7 squares.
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
     * The regions that share a border with the region of this name, before any warp. They come in
     * order around it, from +x towards +y. With a period, `i` and `j` wrap around.
     *
     * Each result takes 2 places: i, j.
     * @param {Integer} i
     * @param {Integer} j
     * @returns {Int32Array<ArrayBuffer>}
     */
    neighbours(i: Integer, j: Integer): Int32Array<ArrayBuffer>;
    /**
     * An independent copy.
     * @returns {Cells}
     */
    clone(): Cells;
    /**
     * Whether the two are in every way alike.
     * @param {Cells} other
     * @returns {boolean}
     */
    equals(other: Cells): boolean;
}
