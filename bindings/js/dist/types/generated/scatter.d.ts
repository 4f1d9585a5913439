import { CoreObject } from "../object.js";
import type { Rng } from "../rng.js";
import type { ScatterOptions } from "./world.js";
/**
 * An endless pattern of evenly spread points, for trees, rocks or towns. No two points are
 * closer than its radius.
 */
export declare class Scatter extends CoreObject {
    #private;
    /**
     * Makes a pattern of points that are at least `radius` apart. It depends on the generator's
     * key, which comes from the seed and the `derive` names. It takes no numbers from the
     * generator.
     *
     * `radius` must be from 1e-30 to 1e30. `period_x` and `period_y` must be finite and at least 0.
     * A period must be 0, or from 2 to 2^36 times `radius`.
     * @param {Rng} rng
     * @param {number} radius
     * @param {ScatterOptions} options
     */
    constructor(rng: Rng, radius: number, options?: ScatterOptions);
    /**
     * Lists the points in a rectangle. These have `x0` <= x < `x1` and `y0` <= y < `y1`. They are
     * sorted by y, and then by x.
     *
     * `x0`, `y0`, `x1` and `y1` must be finite. Coordinates can be at most 2^38 times `radius`, or
     * 2^36 times with a period. Measured in units of `radius`, the rectangle's (width + 20) *
     * (height + 20) must be at most 10^8.
     *
     * Each result takes 3 places: x, y, value.
     * @param {number} x0
     * @param {number} y0
     * @param {number} x1
     * @param {number} y1
     * @returns {Float64Array<ArrayBuffer>}
     */
    within(x0: number, y0: number, x1: number, y1: number): Float64Array<ArrayBuffer>;
    /**
     * Makes an independent copy.
     * @returns {Scatter}
     */
    clone(): Scatter;
    /**
     * Tells whether the two are equal in every way.
     * @param {Scatter} other
     * @returns {boolean}
     */
    equals(other: Scatter): boolean;
}
