import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Entries } from "../names.js";
import type { Rng } from "../rng.js";
/** A whole terrain, written as a short text of formulas on noise, cells and scattered points. */
export declare class Recipe extends CoreObject {
    #private;
    /**
     * Loads the recipe in `text`. `values` replaces its plain numbers, by name. It reads the
     * generator's key and draws nothing.
     *
     * A mistake in `text` is an error that gives its line and column. Each of `values` is finite,
     * and names a different plain number.
     * @param {Rng} rng
     * @param {string} text
     * @param {Entries} values
     */
    constructor(rng: Rng, text: string, values?: Entries);
    /**
     * A field or a plain number at a point.
     *
     * `x`, `y` and `z` are finite. Coordinates may reach 1e30.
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
     * `at` for each point of two lists of the same length, with z = 0. `names` is one name or a
     * list. A list shares its work, and gives each name's results after those of the one before.
     *
     * `xs` and `ys` are finite.
     *
     * `at` for each point of three lists of the same length. `names` is one name or a list. A list
     * shares its work, and gives each name's results after those of the one before.
     *
     * `xs`, `ys` and `zs` are finite.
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
     * `at` for each point of two lists of the same length, with z = 0. `names` is one name or a
     * list. A list shares its work, and gives each name's results after those of the one before.
     *
     * `xs` and `ys` are finite.
     *
     * `at` for each point of three lists of the same length. `names` is one name or a list. A list
     * shares its work, and gives each name's results after those of the one before.
     *
     * `xs`, `ys` and `zs` are finite.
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
     * `at` for `height` rows of `width` points, with z = 0. Column i is at (`x0` + i) * `step`, and
     * likewise for rows, so chunks cannot disagree. `names` is one name or a list. A list shares
     * its work, and gives each name's results after those of the one before.
     *
     * `step` is from 1e-30 to 1e30.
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
     * `at` for `depth` slices, each laid out as a `grid`. `names` is one name or a list. A list
     * shares its work, and gives each name's results after those of the one before.
     *
     * `step` is from 1e-30 to 1e30.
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
     * `grid` for tiles: each value is rounded down and kept within 0 to 255.
     *
     * `step` is from 1e-30 to 1e30.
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
     * `volume` for blocks: each value is rounded down and kept within 0 to 255.
     *
     * `step` is from 1e-30 to 1e30.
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
     * The points of the scatter `name` with `x0` <= x < `x1` and `y0` <= y < `y1`, by rising y and
     * then x.
     *
     * `x0`, `y0`, `x1` and `y1` are finite. The rectangle has the limits of `Scatter`.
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
     * The names of its fields, in the order of the text.
     * @returns {string[]}
     */
    get names(): string[];
    /**
     * A hash of the key, the values and the text, without its comments or spacing. Peers can
     * compare it to check that they have the same world.
     * @returns {number}
     */
    fingerprint(): number;
    /**
     * An independent copy.
     * @returns {Recipe}
     */
    clone(): Recipe;
    /**
     * Whether the two are in every way alike.
     * @param {Recipe} other
     * @returns {boolean}
     */
    equals(other: Recipe): boolean;
}
