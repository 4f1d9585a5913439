import { CoreObject } from "../object.js";
import type { IntegerArray, Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
/**
 * A table for picking many indices by weight. A draw takes the same time however many weights
 * there are. It has the same odds as the generator's `weighted`, but gives different results.
 * Any change to the weights changes many results, so use `Loot` for game data.
 */
export declare class Weighted extends CoreObject {
    #private;
    /**
     * Prepares the table. The time for this grows in proportion to the number of weights.
     *
     * Every number in `weights` must be finite and at least 0. At least one weight must be above 0.
     * The weights do not have to add up to 1.
     * @param {Numbers} weights
     */
    constructor(weights: Numbers);
    /**
     * Picks an index by weight. Twice the weight means twice the chance.
     * @param {Rng} rng
     * @returns {number}
     */
    sample(rng: Rng): number;
    /**
     * `sample`, until `out` is full.
     * @template {IntegerArray} T
     * @param {Rng} rng
     * @param {T} out
     * @returns {T}
     */
    fill<T extends IntegerArray>(rng: Rng, out: T): T;
    /**
     * The number of weights.
     * @returns {number}
     */
    get len(): number;
    /**
     * Makes an independent copy.
     * @returns {Weighted}
     */
    clone(): Weighted;
    /**
     * Tells whether the two are equal in every way.
     * @param {Weighted} other
     * @returns {boolean}
     */
    equals(other: Weighted): boolean;
}
