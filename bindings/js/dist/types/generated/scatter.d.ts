import { CoreObject } from "../object.js";
import type { Rng } from "../rng.js";
import type { ScatterOptions } from "./world.js";
/** One endless pattern of points that are evenly spread, and at least a radius apart. */
export declare class Scatter extends CoreObject {
    #private;
    /**
     * Points at least `radius` apart. It reads the generator's key and draws nothing.
     *
     * `radius` is from 1e-30 to 1e30. `period_x` and `period_y` are finite and at least 0. A period
     * is 0, or from 2 to 2^36 radii.
     * @param {Rng} rng
     * @param {number} radius
     * @param {ScatterOptions} options
     */
    constructor(rng: Rng, radius: number, options?: ScatterOptions);
    /**
     * The points with `x0` <= x < `x1` and `y0` <= y < `y1`, by rising y and then x.
     *
     * `x0`, `y0`, `x1` and `y1` are finite. Coordinates may reach 2^38 radii, or 2^36 with a
     * period. With 20 radii added to each side's length, the rectangle may cover 10^8 square radii.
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
     * An independent copy.
     * @returns {Scatter}
     */
    clone(): Scatter;
    /**
     * Whether the two are in every way alike.
     * @param {Scatter} other
     * @returns {boolean}
     */
    equals(other: Scatter): boolean;
}
