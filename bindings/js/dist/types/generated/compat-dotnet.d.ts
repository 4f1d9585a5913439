import { CoreObject } from "../object.js";
import type { Alike, Integer, TypedArray } from "../arguments.js";
/**
 * Gives the same numbers as `new System.Random(seed)` in .NET and Mono. Without a seed, .NET
 * uses a different generator.
 */
export declare class DotNet extends CoreObject {
    #private;
    /**
     * Starts from an integer, whose sign is ignored.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * @overload
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} max_value
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} min_value
     * @param {Integer} max_value
     * @returns {number}
     */
    /**
     * Gives an integer from 0 to 2^31 - 2.
     *
     * Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.
     *
     * `max_value` must be at least 0.
     *
     * Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * `min_value` must be at most `max_value`.
     * @param {...any} args
     */
    next(): number;
    /**
     * @overload
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} max_value
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} min_value
     * @param {Integer} max_value
     * @returns {number}
     */
    /**
     * Gives an integer from 0 to 2^31 - 2.
     *
     * Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.
     *
     * `max_value` must be at least 0.
     *
     * Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * `min_value` must be at most `max_value`.
     * @param {...any} args
     */
    next(max_value: Integer): number;
    /**
     * @overload
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} max_value
     * @returns {number}
     */
    /**
     * @overload
     * @param {Integer} min_value
     * @param {Integer} max_value
     * @returns {number}
     */
    /**
     * Gives an integer from 0 to 2^31 - 2.
     *
     * Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.
     *
     * `max_value` must be at least 0.
     *
     * Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * `min_value` must be at most `max_value`.
     * @param {...any} args
     */
    next(min_value: Integer, max_value: Integer): number;
    /**
     * @overload
     * @returns {bigint}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} max_value
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} min_value
     * @param {T} max_value
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to 2^63 - 2.
     *
     * Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.
     *
     * `max_value` must be at least 0.
     *
     * Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * `min_value` must be at most `max_value`.
     * @param {...any} args
     */
    nextInt64(): bigint;
    /**
     * @overload
     * @returns {bigint}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} max_value
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} min_value
     * @param {T} max_value
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to 2^63 - 2.
     *
     * Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.
     *
     * `max_value` must be at least 0.
     *
     * Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * `min_value` must be at most `max_value`.
     * @param {...any} args
     */
    nextInt64<T extends Integer>(max_value: T): Alike<T>;
    /**
     * @overload
     * @returns {bigint}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} max_value
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} min_value
     * @param {T} max_value
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to 2^63 - 2.
     *
     * Gives an integer from 0 to `max_value` - 1, or 0 if `max_value` is 0.
     *
     * `max_value` must be at least 0.
     *
     * Gives an integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * `min_value` must be at most `max_value`.
     * @param {...any} args
     */
    nextInt64<T extends Integer>(min_value: T, max_value: T): Alike<T>;
    /**
     * Gives a float that is at least 0 and below 1. It has 31 random bits.
     * @returns {number}
     */
    nextDouble(): number;
    /**
     * Gives a 32-bit float that is at least 0 and below 1.
     * @returns {number}
     */
    nextSingle(): number;
    /**
     * Gives the bytes that .NET writes to an array of length `n`.
     * @param {Integer} n
     * @returns {Uint8Array<ArrayBuffer>}
     */
    nextBytes(n: Integer): Uint8Array<ArrayBuffer>;
    /**
     * Puts the items in a random order.
     *
     * There can be at most 2^31 - 57 items, as in a .NET array.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * Picks `length` items, with repeats allowed.
     *
     * There must be from 1 to 2^31 - 57 items.
     * @template T
     * @param {ArrayLike<T>} items
     * @param {Integer} length
     * @returns {T[]}
     */
    getItems<T>(items: ArrayLike<T>, length: Integer): T[];
    /**
     * Makes an independent copy.
     * @returns {DotNet}
     */
    clone(): DotNet;
    /**
     * Tells whether the two are equal in every way.
     * @param {DotNet} other
     * @returns {boolean}
     */
    equals(other: DotNet): boolean;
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
     * @returns {DotNet}
     */
    static restore(saved: string | Uint8Array): DotNet;
}
