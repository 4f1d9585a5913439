import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Entries } from "../names.js";
import type { Rng } from "../rng.js";
/**
 * A whole terrain, written as a short text of formulas. The formulas use noise, cells and
 * scattered points. Each defines a field, which is a value at every place, such as the height.
 */
export declare class Recipe extends CoreObject {
    #private;
    /**
     * Loads a recipe from its text. `values` replaces its plain numbers, such as `sea = 0.1`, by
     * name. It depends on the generator's key, which comes from the seed and the `derive` names. It
     * takes no numbers from the generator.
     *
     * A mistake in `text` is an error that gives its line and column. Each number in `values` must
     * be finite, and must name a different plain number of the recipe.
     * @param {Rng} rng
     * @param {string} text
     * @param {Entries} values
     */
    constructor(rng: Rng, text: string, values?: Entries);
    /**
     * Gives the value of a field or a plain number at a point.
     *
     * `x`, `y` and `z` must be finite. Coordinates must be from -1e30 to 1e30.
     * @param {string} name
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @returns {number}
     */
    at(name: string, x: number, y: number, z?: number): number;
    /**
     * @overload
     * @param {string | readonly string[]} names
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * @overload
     * @param {string | readonly string[]} names
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {Numbers} zs
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * Gives `at` for a list of 2D points, with z = 0. `xs` and `ys` must have the same length.
     * `names` is one name or a list. With a list, shared formulas are calculated only once, and you
     * get all results of the first name, then all of the second, and so on.
     *
     * Every number in `xs` and `ys` must be finite.
     *
     * Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length. `names` is
     * one name or a list. With a list, shared formulas are calculated only once, and you get all
     * results of the first name, then all of the second, and so on.
     *
     * Every number in `xs`, `ys` and `zs` must be finite.
     * @param {...any} args
     */
    points(names: string | readonly string[], xs: Numbers, ys: Numbers): Float32Array<ArrayBuffer>;
    /**
     * @overload
     * @param {string | readonly string[]} names
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * @overload
     * @param {string | readonly string[]} names
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {Numbers} zs
     * @returns {Float32Array<ArrayBuffer>}
     */
    /**
     * Gives `at` for a list of 2D points, with z = 0. `xs` and `ys` must have the same length.
     * `names` is one name or a list. With a list, shared formulas are calculated only once, and you
     * get all results of the first name, then all of the second, and so on.
     *
     * Every number in `xs` and `ys` must be finite.
     *
     * Gives `at` for a list of 3D points. `xs`, `ys` and `zs` must have the same length. `names` is
     * one name or a list. With a list, shared formulas are calculated only once, and you get all
     * results of the first name, then all of the second, and so on.
     *
     * Every number in `xs`, `ys` and `zs` must be finite.
     * @param {...any} args
     */
    points(names: string | readonly string[], xs: Numbers, ys: Numbers, zs: Numbers): Float32Array<ArrayBuffer>;
    /**
     * @template {Float32Array} T
     * @overload
     * @param {string | readonly string[]} names
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {T} out
     * @returns {T}
     */
    /**
     * @template {Float32Array} T
     * @overload
     * @param {string | readonly string[]} names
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
    fillPoints<T extends Float32Array>(names: string | readonly string[], xs: Numbers, ys: Numbers, out: T): T;
    /**
     * @template {Float32Array} T
     * @overload
     * @param {string | readonly string[]} names
     * @param {Numbers} xs
     * @param {Numbers} ys
     * @param {T} out
     * @returns {T}
     */
    /**
     * @template {Float32Array} T
     * @overload
     * @param {string | readonly string[]} names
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
    fillPoints<T extends Float32Array>(names: string | readonly string[], xs: Numbers, ys: Numbers, zs: Numbers, out: T): T;
    /**
     * Gives `at` for a 2D chunk of `height` rows and `width` columns, with z = 0. Column i is at x
     * = (`x0` + i) * `step`, and rows work in the same way, so chunks always match at their edges.
     * `names` is one name or a list. With a list, shared formulas are calculated only once, and you
     * get all results of the first name, then all of the second, and so on.
     *
     * `step` must be from 1e-30 to 1e30.
     * @param {string | readonly string[]} names
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @returns {Float32Array<ArrayBuffer>}
     */
    grid(names: string | readonly string[], x0: Integer, y0: Integer, width: Integer, height: Integer, step?: number): Float32Array<ArrayBuffer>;
    /**
     * `grid` into an array of exactly the right length.
     * @template {Float32Array} T
     * @param {string | readonly string[]} names
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @param {T} out
     * @returns {T}
     */
    fillGrid<T extends Float32Array>(names: string | readonly string[], x0: Integer, y0: Integer, width: Integer, height: Integer, step: number, out: T): T;
    /**
     * Gives `at` for a 3D chunk of `depth` slices. Each slice is laid out like a `grid`. `names` is
     * one name or a list. With a list, shared formulas are calculated only once, and you get all
     * results of the first name, then all of the second, and so on.
     *
     * `step` must be from 1e-30 to 1e30.
     * @param {string | readonly string[]} names
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} z0
     * @param {Integer} width
     * @param {Integer} height
     * @param {Integer} depth
     * @param {number} step
     * @returns {Float32Array<ArrayBuffer>}
     */
    volume(names: string | readonly string[], x0: Integer, y0: Integer, z0: Integer, width: Integer, height: Integer, depth: Integer, step?: number): Float32Array<ArrayBuffer>;
    /**
     * `volume` into an array of exactly the right length.
     * @template {Float32Array} T
     * @param {string | readonly string[]} names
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
    fillVolume<T extends Float32Array>(names: string | readonly string[], x0: Integer, y0: Integer, z0: Integer, width: Integer, height: Integer, depth: Integer, step: number, out: T): T;
    /**
     * Gives a `grid` as bytes, for tiles. Each value is rounded down, and clamped to the range from
     * 0 to 255.
     *
     * `step` must be from 1e-30 to 1e30.
     * @param {string} name
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @returns {Uint8Array<ArrayBuffer>}
     */
    gridBytes(name: string, x0: Integer, y0: Integer, width: Integer, height: Integer, step?: number): Uint8Array<ArrayBuffer>;
    /**
     * `gridBytes` into an array of exactly the right length.
     * @template {Uint8Array | Uint8ClampedArray} T
     * @param {string} name
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {number} step
     * @param {T} out
     * @returns {T}
     */
    fillGridBytes<T extends Uint8Array | Uint8ClampedArray>(name: string, x0: Integer, y0: Integer, width: Integer, height: Integer, step: number, out: T): T;
    /**
     * Gives a `volume` as bytes, for blocks. Each value is rounded down, and clamped to the range
     * from 0 to 255.
     *
     * `step` must be from 1e-30 to 1e30.
     * @param {string} name
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} z0
     * @param {Integer} width
     * @param {Integer} height
     * @param {Integer} depth
     * @param {number} step
     * @returns {Uint8Array<ArrayBuffer>}
     */
    volumeBytes(name: string, x0: Integer, y0: Integer, z0: Integer, width: Integer, height: Integer, depth: Integer, step?: number): Uint8Array<ArrayBuffer>;
    /**
     * `volumeBytes` into an array of exactly the right length.
     * @template {Uint8Array | Uint8ClampedArray} T
     * @param {string} name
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
    fillVolumeBytes<T extends Uint8Array | Uint8ClampedArray>(name: string, x0: Integer, y0: Integer, z0: Integer, width: Integer, height: Integer, depth: Integer, step: number, out: T): T;
    /**
     * Lists the points of the scatter `name` in a rectangle. These have `x0` <= x < `x1` and `y0`
     * <= y < `y1`. They are sorted by y, and then by x.
     *
     * `x0`, `y0`, `x1` and `y1` must be finite. The rectangle has the same limits as in `Scatter`.
     *
     * Each result takes 3 places: x, y, value.
     * @param {string} name
     * @param {number} x0
     * @param {number} y0
     * @param {number} x1
     * @param {number} y1
     * @returns {Float64Array<ArrayBuffer>}
     */
    within(name: string, x0: number, y0: number, x1: number, y1: number): Float64Array<ArrayBuffer>;
    /**
     * The names of the recipe's fields, in the order of the text.
     * @returns {string[]}
     */
    get names(): string[];
    /**
     * Gives a hash that machines can compare, to check that they have the same world. It covers the
     * key, the values and the text, but not the text's comments or spacing.
     * @returns {number}
     */
    fingerprint(): number;
    /**
     * Makes an independent copy.
     * @returns {Recipe}
     */
    clone(): Recipe;
    /**
     * Tells whether the two are equal in every way.
     * @param {Recipe} other
     * @returns {boolean}
     */
    equals(other: Recipe): boolean;
}
