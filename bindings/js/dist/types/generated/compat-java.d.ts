import { CoreObject } from "../object.js";
import type { Alike, Integer, TypedArray } from "../arguments.js";
/** Gives the same numbers as Java's `new java.util.Random(seed)`. */
export declare class Java extends CoreObject {
    #private;
    /**
     * Starts from an integer. Only its lowest 48 bits are used.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * Starts from the text's `hashCode()`.
     * @param {string} seed
     * @returns {Java}
     */
    static fromText(seed: string): Java;
    /**
     * @overload
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} bound
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} origin
     * @param {Integer} bound
     * @returns {number}
     */
    /**
     * Gives any signed 32-bit integer.
     *
     * Gives an integer from 0 to `bound` - 1.
     *
     * `bound` must be above 0.
     *
     * Gives an integer from `origin` to `bound` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    nextInt(): number;
    /**
     * @overload
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} bound
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} origin
     * @param {Integer} bound
     * @returns {number}
     */
    /**
     * Gives any signed 32-bit integer.
     *
     * Gives an integer from 0 to `bound` - 1.
     *
     * `bound` must be above 0.
     *
     * Gives an integer from `origin` to `bound` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    nextInt(bound: Integer): number;
    /**
     * @overload
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} bound
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} origin
     * @param {Integer} bound
     * @returns {number}
     */
    /**
     * Gives any signed 32-bit integer.
     *
     * Gives an integer from 0 to `bound` - 1.
     *
     * `bound` must be above 0.
     *
     * Gives an integer from `origin` to `bound` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    nextInt(origin: Integer, bound: Integer): number;
    /**
     * @overload
     * @returns {bigint}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} bound
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} origin
     * @param {T} bound
     * @returns {Alike<T>}
     */
    /**
     * Gives a signed 64-bit integer.
     *
     * Gives an integer from 0 to `bound` - 1.
     *
     * `bound` must be above 0.
     *
     * Gives an integer from `origin` to `bound` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    nextLong(): bigint;
    /**
     * @overload
     * @returns {bigint}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} bound
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} origin
     * @param {T} bound
     * @returns {Alike<T>}
     */
    /**
     * Gives a signed 64-bit integer.
     *
     * Gives an integer from 0 to `bound` - 1.
     *
     * `bound` must be above 0.
     *
     * Gives an integer from `origin` to `bound` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    nextLong<T extends Integer>(bound: T): Alike<T>;
    /**
     * @overload
     * @returns {bigint}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} bound
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} origin
     * @param {T} bound
     * @returns {Alike<T>}
     */
    /**
     * Gives a signed 64-bit integer.
     *
     * Gives an integer from 0 to `bound` - 1.
     *
     * `bound` must be above 0.
     *
     * Gives an integer from `origin` to `bound` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    nextLong<T extends Integer>(origin: T, bound: T): Alike<T>;
    /**
     * Gives the bytes that Java writes to an array of length `n`. Here they are from 0 to 255,
     * while Java shows those above 127 as negative.
     * @param {Integer} n
     * @returns {Uint8Array<ArrayBuffer>}
     */
    nextBytes(n: Integer): Uint8Array<ArrayBuffer>;
    /**
     * Gives a float that is at least 0 and below 1.
     * @returns {number}
     */
    nextDouble(): number;
    /**
     * Gives a 32-bit float that is at least 0 and below 1.
     * @returns {number}
     */
    nextFloat(): number;
    /**
     * Gives true or false.
     * @returns {boolean}
     */
    nextBoolean(): boolean;
    /**
     * Gives a normal value with mean 0 and standard deviation 1. These are made in pairs, and the
     * unused one is part of the state.
     * @returns {number}
     */
    nextGaussian(): number;
    /**
     * Puts the items in a random order.
     *
     * There must be fewer than 2^31 items.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * Makes an independent copy.
     * @returns {Java}
     */
    clone(): Java;
    /**
     * Tells whether the two are equal in every way.
     * @param {Java} other
     * @returns {boolean}
     */
    equals(other: Java): boolean;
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
     * @returns {Java}
     */
    static restore(saved: string | Uint8Array): Java;
}
