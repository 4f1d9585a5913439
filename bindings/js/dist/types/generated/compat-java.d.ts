import { CoreObject } from "../object.js";
import type { Alike, Integer, TypedArray } from "../arguments.js";
/** Java's `new java.util.Random(seed)`. */
export declare class Java extends CoreObject {
    #private;
    /**
     * Starts from an integer, of which only the low 48 bits count.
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
     * Any signed 32-bit integer.
     *
     * An integer from 0 to `bound` - 1.
     *
     * `bound` is above 0.
     *
     * An integer from `origin` to `bound` - 1.
     *
     * The range is not empty.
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
     * Any signed 32-bit integer.
     *
     * An integer from 0 to `bound` - 1.
     *
     * `bound` is above 0.
     *
     * An integer from `origin` to `bound` - 1.
     *
     * The range is not empty.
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
     * Any signed 32-bit integer.
     *
     * An integer from 0 to `bound` - 1.
     *
     * `bound` is above 0.
     *
     * An integer from `origin` to `bound` - 1.
     *
     * The range is not empty.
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
     * A signed 64-bit integer.
     *
     * An integer from 0 to `bound` - 1.
     *
     * `bound` is above 0.
     *
     * An integer from `origin` to `bound` - 1.
     *
     * The range is not empty.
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
     * A signed 64-bit integer.
     *
     * An integer from 0 to `bound` - 1.
     *
     * `bound` is above 0.
     *
     * An integer from `origin` to `bound` - 1.
     *
     * The range is not empty.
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
     * A signed 64-bit integer.
     *
     * An integer from 0 to `bound` - 1.
     *
     * `bound` is above 0.
     *
     * An integer from `origin` to `bound` - 1.
     *
     * The range is not empty.
     * @param {...any} args
     */
    nextLong<T extends Integer>(origin: T, bound: T): Alike<T>;
    /**
     * The bytes that Java writes to an array of `n`. They are from 0 to 255, where Java shows those
     * above 127 as negative.
     * @param {Integer} n
     * @returns {Uint8Array<ArrayBuffer>}
     */
    nextBytes(n: Integer): Uint8Array<ArrayBuffer>;
    /**
     * A float in [0, 1).
     * @returns {number}
     */
    nextDouble(): number;
    /**
     * A single-precision float in [0, 1).
     * @returns {number}
     */
    nextFloat(): number;
    /**
     * True or false.
     * @returns {boolean}
     */
    nextBoolean(): boolean;
    /**
     * A standard normal. They are made in pairs, and the spare is a part of the state.
     * @returns {number}
     */
    nextGaussian(): number;
    /**
     * Puts the items in a random order.
     *
     * They are fewer than 2^31.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * An independent copy.
     * @returns {Java}
     */
    clone(): Java;
    /**
     * Whether the two are in every way alike.
     * @param {Java} other
     * @returns {boolean}
     */
    equals(other: Java): boolean;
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
     * @returns {Java}
     */
    static restore(saved: string | Uint8Array): Java;
}
