import { CoreObject } from "../object.js";
import type { Alike, Integer, TypedArray } from "../arguments.js";
/** The `new System.Random(seed)` of .NET and Mono. Without a seed, .NET uses another generator. */
export declare class DotNet extends CoreObject {
    #private;
    /**
     * Starts from an integer, whose sign makes no difference.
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
     * An integer from 0 to 2^31 - 2.
     *
     * An integer from 0 to `max_value` - 1, or 0 if `max_value` is.
     *
     * `max_value` is at least 0.
     *
     * An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * The range is not reversed.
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
     * An integer from 0 to 2^31 - 2.
     *
     * An integer from 0 to `max_value` - 1, or 0 if `max_value` is.
     *
     * `max_value` is at least 0.
     *
     * An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * The range is not reversed.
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
     * An integer from 0 to 2^31 - 2.
     *
     * An integer from 0 to `max_value` - 1, or 0 if `max_value` is.
     *
     * `max_value` is at least 0.
     *
     * An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * The range is not reversed.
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
     * An integer from 0 to 2^63 - 2.
     *
     * An integer from 0 to `max_value` - 1, or 0 if `max_value` is.
     *
     * `max_value` is at least 0.
     *
     * An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * The range is not reversed.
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
     * An integer from 0 to 2^63 - 2.
     *
     * An integer from 0 to `max_value` - 1, or 0 if `max_value` is.
     *
     * `max_value` is at least 0.
     *
     * An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * The range is not reversed.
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
     * An integer from 0 to 2^63 - 2.
     *
     * An integer from 0 to `max_value` - 1, or 0 if `max_value` is.
     *
     * `max_value` is at least 0.
     *
     * An integer from `min_value` to `max_value` - 1, or `min_value` if they are equal.
     *
     * The range is not reversed.
     * @param {...any} args
     */
    nextInt64<T extends Integer>(min_value: T, max_value: T): Alike<T>;
    /**
     * A float in [0, 1), of 31 bits.
     * @returns {number}
     */
    nextDouble(): number;
    /**
     * A single-precision float in [0, 1).
     * @returns {number}
     */
    nextSingle(): number;
    /**
     * The bytes that .NET writes to an array of `n`.
     * @param {Integer} n
     * @returns {Uint8Array<ArrayBuffer>}
     */
    nextBytes(n: Integer): Uint8Array<ArrayBuffer>;
    /**
     * Puts the items in a random order.
     *
     * They are at most 2^31 - 57, as in a .NET array.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * `length` of the items, which may repeat.
     *
     * There is at least one item, and there are at most 2^31 - 57.
     * @template T
     * @param {ArrayLike<T>} items
     * @param {Integer} length
     * @returns {T[]}
     */
    getItems<T>(items: ArrayLike<T>, length: Integer): T[];
    /**
     * An independent copy.
     * @returns {DotNet}
     */
    clone(): DotNet;
    /**
     * Whether the two are in every way alike.
     * @param {DotNet} other
     * @returns {boolean}
     */
    equals(other: DotNet): boolean;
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
     * @returns {DotNet}
     */
    static restore(saved: string | Uint8Array): DotNet;
}
