import { CoreObject } from "../object.js";
import type { Integer, IntegerArray } from "../arguments.js";
import type { Rng } from "../rng.js";
/**
 * A shuffled deck that refills itself. With the counts 2 and 1, each round gives index 0 twice
 * and index 1 once, in a random order.
 */
export declare class Bag extends CoreObject {
    #private;
    /**
     * Makes a full bag from the number of copies of each index.
     *
     * Every number in `counts` must be from 0 to 2^53. The counts must add up to at least 1 and at
     * most 2^53.
     * @param {readonly Integer[] | IntegerArray} counts
     */
    constructor(counts: readonly Integer[] | IntegerArray);
    /**
     * Deals the next index. After the last deal of a round, the bag is full again.
     * @param {Rng} rng
     * @returns {number}
     */
    deal(rng: Rng): number;
    /**
     * `deal`, until `out` is full.
     * @template {IntegerArray} T
     * @param {Rng} rng
     * @param {T} out
     * @returns {T}
     */
    fill<T extends IntegerArray>(rng: Rng, out: T): T;
    /**
     * The number of deals that are left in this round. It is always at least 1.
     * @returns {number}
     */
    get remaining(): number;
    /**
     * Makes an independent copy.
     * @returns {Bag}
     */
    clone(): Bag;
    /**
     * Tells whether the two are equal in every way.
     * @param {Bag} other
     * @returns {boolean}
     */
    equals(other: Bag): boolean;
    /**
     * Saves the whole state as bytes. Every language and every later release can restore them.
     * @returns {Uint8Array<ArrayBuffer>}
     */
    serialize(): Uint8Array<ArrayBuffer>;
    /**
     * Saves the whole state as a token, which is one line of text that is safe in URLs and JSON.
     * @returns {string}
     */
    token(): string;
    /**
     * Continues from saved bytes, or from a token.
     * @param {string | Uint8Array} saved
     * @returns {Bag}
     */
    static restore(saved: string | Uint8Array): Bag;
}
