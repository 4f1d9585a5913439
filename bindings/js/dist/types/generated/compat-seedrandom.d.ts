import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
/** Gives the same numbers as JavaScript's `seedrandom(text)`. */
export declare class Seedrandom extends CoreObject {
    #private;
    /**
     * Starts from text, exactly as it is given.
     * @param {string} seed
     */
    constructor(seed: string);
    /**
     * Starts as `seedrandom(n)` does for a number. The same digits as text give different results.
     *
     * `n` must be from -2^53 to 2^53.
     * @param {Integer} n
     * @returns {Seedrandom}
     */
    static fromInteger(n: Integer): Seedrandom;
    /**
     * Gives a float that is at least 0 and below 1, with 53 random bits. In JavaScript's library,
     * this is a call of the generator itself.
     * @returns {number}
     */
    random(): number;
    /**
     * Gives any signed 32-bit integer.
     * @returns {number}
     */
    int32(): number;
    /**
     * Gives a float that is at least 0 and below 1. It has 32 random bits.
     * @returns {number}
     */
    quick(): number;
    /**
     * Makes an independent copy.
     * @returns {Seedrandom}
     */
    clone(): Seedrandom;
    /**
     * Tells whether the two are equal in every way.
     * @param {Seedrandom} other
     * @returns {boolean}
     */
    equals(other: Seedrandom): boolean;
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
     * @returns {Seedrandom}
     */
    static restore(saved: string | Uint8Array): Seedrandom;
}
