import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
import type { Roll } from "../dice.js";
import type { Rng } from "../rng.js";
/** Tabletop dice such as `3d6+2`, with their exact odds. The text is read once, for many rolls. */
export declare class Dice extends CoreObject {
    #private;
    /**
     * Makes dice from text such as `3d6+2`. It takes the same text as the generator's `roll`. The
     * odds are calculated when you first ask for them.
     *
     * `dice` can have at most 1000 characters, 10,000 dice and 16 levels of brackets, and no number
     * above 10^9. Every possible result must be from -2^53 to 2^53. A divisor that could be 0 is an
     * error.
     * @param {string} dice
     */
    constructor(dice: string);
    /**
     * Rolls the dice and gives the total. It is the same as the generator's `roll` gives.
     * @param {Rng} rng
     * @returns {number}
     */
    roll(rng: Rng): number;
    /**
     * `roll`, until `out` is full.
     * @template {Float64Array | BigInt64Array} T
     * @param {Rng} rng
     * @param {T} out
     * @returns {T}
     */
    fill<T extends Float64Array | BigInt64Array>(rng: Rng, out: T): T;
    /**
     * Rolls the dice like `roll`, and also gives each face that came up. Each die has its number of
     * sides (0 for a Fudge die), its face, and whether it counted.
     * @param {Rng} rng
     * @returns {Roll}
     */
    faces(rng: Rng): Roll;
    /**
     * A lower bound: no total is below this.
     * @returns {number}
     */
    get min(): number;
    /**
     * An upper bound: no total is above this. An exploding die rolls at most 128 times.
     * @returns {number}
     */
    get max(): number;
    /**
     * The average total.
     *
     * It is an error if the odds need more than 10^8 steps to calculate, or a table of more than
     * 10^6 totals.
     * @returns {number}
     */
    get mean(): number;
    /**
     * Gives the chance that the total is exactly `x`.
     *
     * It is an error if the odds need more than 10^8 steps to calculate, or a table of more than
     * 10^6 totals.
     * @param {Integer} x
     * @returns {number}
     */
    pmf(x: Integer): number;
    /**
     * Gives the chance that the total is at most `x`.
     *
     * It is an error if the odds need more than 10^8 steps to calculate, or a table of more than
     * 10^6 totals.
     * @param {Integer} x
     * @returns {number}
     */
    cdf(x: Integer): number;
    /**
     * Lists the totals whose chance is above 0, from lowest to highest.
     *
     * It is an error if the odds need more than 10^8 steps to calculate, or a table of more than
     * 10^6 totals.
     * @returns {Float64Array<ArrayBuffer>}
     */
    totals(): Float64Array<ArrayBuffer>;
    /**
     * Makes an independent copy.
     * @returns {Dice}
     */
    clone(): Dice;
    /**
     * Tells whether the two are equal in every way.
     * @param {Dice} other
     * @returns {boolean}
     */
    equals(other: Dice): boolean;
}
