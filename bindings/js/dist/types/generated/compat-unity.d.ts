import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
/** Unity's `UnityEngine.Random` after `InitState(seed)`. */
export declare class UnityRandom extends CoreObject {
    #private;
    /**
     * Starts from an integer.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * A single-precision float from 0 to 1, both included.
     * @returns {number}
     */
    value(): number;
    /**
     * An integer from `a` towards `b`, which is left out unless they are equal.
     * @param {Integer} a
     * @param {Integer} b
     * @returns {number}
     */
    rangeInt(a: Integer, b: Integer): number;
    /**
     * An independent copy.
     * @returns {UnityRandom}
     */
    clone(): UnityRandom;
    /**
     * Whether the two are in every way alike.
     * @param {UnityRandom} other
     * @returns {boolean}
     */
    equals(other: UnityRandom): boolean;
    /**
     * The whole state as bytes that every language and every later release can restore.
     * @returns {Uint8Array<ArrayBuffer>}
     */
    serialize(): Uint8Array<ArrayBuffer>;
    /**
     * The whole state as one line of text that is safe in URLs and JSON.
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
