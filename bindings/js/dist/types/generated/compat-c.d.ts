import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
import type { CLibrary } from "./compat.js";
/** Gives the same numbers as C's `rand()` after `srand(seed)`. */
export declare class C extends CoreObject {
    #private;
    /**
     * Starts from an integer. Only its lowest 32 bits are used.
     * @param {Integer} seed
     * @param {CLibrary} library
     */
    constructor(seed: Integer, library: CLibrary);
    /**
     * Gives an integer from 0 to the library's `RAND_MAX`.
     * @returns {number}
     */
    rand(): number;
    /**
     * Makes an independent copy.
     * @returns {C}
     */
    clone(): C;
    /**
     * Tells whether the two are equal in every way.
     * @param {C} other
     * @returns {boolean}
     */
    equals(other: C): boolean;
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
     * @returns {C}
     */
    static restore(saved: string | Uint8Array): C;
}
