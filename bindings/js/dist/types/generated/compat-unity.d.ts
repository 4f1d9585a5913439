import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
/** Gives the same numbers as Unity's `UnityEngine.Random` after `InitState(seed)`. */
export declare class UnityRandom extends CoreObject {
    #private;
    /**
     * Starts from an integer.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * Gives a 32-bit float from 0 to 1, both included.
     * @returns {number}
     */
    value(): number;
    /**
     * Gives an integer from `a` towards `b`. It is never `b`, unless the two are equal.
     * @param {Integer} a
     * @param {Integer} b
     * @returns {number}
     */
    rangeInt(a: Integer, b: Integer): number;
    /**
     * Makes an independent copy.
     * @returns {UnityRandom}
     */
    clone(): UnityRandom;
    /**
     * Tells whether the two are equal in every way.
     * @param {UnityRandom} other
     * @returns {boolean}
     */
    equals(other: UnityRandom): boolean;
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
     * @returns {UnityRandom}
     */
    static restore(saved: string | Uint8Array): UnityRandom;
}
