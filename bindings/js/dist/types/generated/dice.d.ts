import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
import type { Roll } from "../dice.js";
import type { Rng } from "../rng.js";
/** Dice that have been read once, with their exact odds. */
export declare class Dice extends CoreObject {
    #private;
    /**
     * Reads text that the generator's `roll` takes. Its odds are worked out when they are first
     * asked for.
     *
     * `dice` has at most 1000 characters and 10,000 dice, no number above 10^9, and brackets at
     * most 16 deep. No result can pass 2^53 in size, and no divisor can be 0.
     * @param {string} dice
     */
    constructor(dice: string);
    /**
     * The total, as the generator's `roll` gives it.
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
     * The same roll: its total, and each face that came up. A die has its sides (0 if Fudge), its
     * face, and whether it counted.
     * @param {Rng} rng
     * @returns {Roll}
     */
    faces(rng: Rng): Roll;
    /**
     * No total is below this.
     * @returns {number}
     */
    get min(): number;
    /**
     * No total is above this. An exploding die rolls at most 128 times.
     * @returns {number}
     */
    get max(): number;
    /**
     * The mean total.
     *
     * The odds take at most 10^8 steps to work out, and tables of at most 10^6 totals.
     * @returns {number}
     */
    get mean(): number;
    /**
     * The chance that the total is exactly `x`.
     *
     * The odds take at most 10^8 steps to work out, and tables of at most 10^6 totals.
     * @param {Integer} x
     * @returns {number}
     */
    pmf(x: Integer): number;
    /**
     * The chance that the total is at most `x`.
     *
     * The odds take at most 10^8 steps to work out, and tables of at most 10^6 totals.
     * @param {Integer} x
     * @returns {number}
     */
    cdf(x: Integer): number;
    /**
     * The totals whose `pmf` is above 0, in rising order.
     *
     * The odds take at most 10^8 steps to work out, and tables of at most 10^6 totals.
     * @returns {Float64Array<ArrayBuffer>}
     */
    totals(): Float64Array<ArrayBuffer>;
    /**
     * An independent copy.
     * @returns {Dice}
     */
    clone(): Dice;
    /**
     * Whether the two are in every way alike.
     * @param {Dice} other
     * @returns {boolean}
     */
    equals(other: Dice): boolean;
}
