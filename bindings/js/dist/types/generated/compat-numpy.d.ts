import { CoreObject } from "../object.js";
import type { Alike, CountArray, Integer, Numbers, TypedArray } from "../arguments.js";
/**
 * Gives the same numbers as NumPy's `RandomState(seed)`. The functions of `numpy.random` also
 * give these after `numpy.random.seed(seed)`.
 */
export declare class NumPy extends CoreObject {
    #private;
    /**
     * Starts from an integer.
     *
     * `seed` must be from 0 to 2^32 - 1.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * Gives a float that is at least 0 and below 1.
     * @returns {number}
     */
    random(): number;
    /**
     * `random`, until `out` is full.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillRandom<T extends Float64Array>(out: T): T;
    /**
     * @template {Integer} T
     * @overload
     * @param {T} hi
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} lo
     * @param {T} hi
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to `high` - 1.
     *
     * `high` must be above 0.
     *
     * Gives an integer from `low` to `high` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    randint<T extends Integer>(hi: T): Alike<T>;
    /**
     * @template {Integer} T
     * @overload
     * @param {T} hi
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} lo
     * @param {T} hi
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to `high` - 1.
     *
     * `high` must be above 0.
     *
     * Gives an integer from `low` to `high` - 1.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    randint<T extends Integer>(lo: T, hi: T): Alike<T>;
    /**
     * @template {Int32Array | Uint32Array | CountArray} T
     * @overload
     * @param {Integer} hi
     * @param {T} out
     * @returns {T}
     */
    /**
     * @template {Int32Array | Uint32Array | CountArray} T
     * @overload
     * @param {Integer} lo
     * @param {Integer} hi
     * @param {T} out
     * @returns {T}
     */
    /**
     * `randint`, until `out` is full.
     * @param {...any} args
     */
    fillRandint<T extends Int32Array | Uint32Array | CountArray>(hi: Integer, out: T): T;
    /**
     * @template {Int32Array | Uint32Array | CountArray} T
     * @overload
     * @param {Integer} hi
     * @param {T} out
     * @returns {T}
     */
    /**
     * @template {Int32Array | Uint32Array | CountArray} T
     * @overload
     * @param {Integer} lo
     * @param {Integer} hi
     * @param {T} out
     * @returns {T}
     */
    /**
     * `randint`, until `out` is full.
     * @param {...any} args
     */
    fillRandint<T extends Int32Array | Uint32Array | CountArray>(lo: Integer, hi: Integer, out: T): T;
    /**
     * Puts the items in a random order.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * Gives a copy of the items, in a random order.
     * @template T
     * @param {ArrayLike<T>} items
     * @returns {T[]}
     */
    permutation<T>(items: ArrayLike<T>): T[];
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @returns {T}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Numbers} p
     * @returns {T}
     */
    /**
     * Picks one of the items.
     *
     * There must be at least one item.
     *
     * Picks one of the items, with the chances in `p`.
     *
     * Every number in `p` must be finite and at least 0. There must be one chance for each item,
     * and they must add up to 1.
     * @param {...any} args
     */
    choice<T>(items: ArrayLike<T>): T;
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @returns {T}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Numbers} p
     * @returns {T}
     */
    /**
     * Picks one of the items.
     *
     * There must be at least one item.
     *
     * Picks one of the items, with the chances in `p`.
     *
     * Every number in `p` must be finite and at least 0. There must be one chance for each item,
     * and they must add up to 1.
     * @param {...any} args
     */
    choice<T>(items: ArrayLike<T>, p: Numbers): T;
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @returns {T[]}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @param {Numbers} p
     * @returns {T[]}
     */
    /**
     * Picks `size` items, with repeats allowed. In Python, write choice(items, size), as in NumPy.
     *
     * There must be at least one item, unless `size` is 0.
     *
     * Picks `size` items with the chances in `p`, with repeats allowed.
     *
     * Every number in `p` must be finite and at least 0. There must be one chance for each item,
     * and they must add up to 1.
     * @param {...any} args
     */
    choiceMany<T>(items: ArrayLike<T>, size: Integer): T[];
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @returns {T[]}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @param {Numbers} p
     * @returns {T[]}
     */
    /**
     * Picks `size` items, with repeats allowed. In Python, write choice(items, size), as in NumPy.
     *
     * There must be at least one item, unless `size` is 0.
     *
     * Picks `size` items with the chances in `p`, with repeats allowed.
     *
     * Every number in `p` must be finite and at least 0. There must be one chance for each item,
     * and they must add up to 1.
     * @param {...any} args
     */
    choiceMany<T>(items: ArrayLike<T>, size: Integer, p: Numbers): T[];
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @returns {T[]}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @param {Numbers} p
     * @returns {T[]}
     */
    /**
     * Picks `size` items, without repeats. In Python, write choice(items, size, replace=False), as
     * in NumPy.
     *
     * `size` must be at most the number of items.
     *
     * Picks `size` items with the chances in `p`, without repeats.
     *
     * Every number in `p` must be finite and at least 0. There must be one chance for each item,
     * and they must add up to 1. At least `size` of them must be above 0.
     * @param {...any} args
     */
    choiceDistinct<T>(items: ArrayLike<T>, size: Integer): T[];
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @returns {T[]}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} size
     * @param {Numbers} p
     * @returns {T[]}
     */
    /**
     * Picks `size` items, without repeats. In Python, write choice(items, size, replace=False), as
     * in NumPy.
     *
     * `size` must be at most the number of items.
     *
     * Picks `size` items with the chances in `p`, without repeats.
     *
     * Every number in `p` must be finite and at least 0. There must be one chance for each item,
     * and they must add up to 1. At least `size` of them must be above 0.
     * @param {...any} args
     */
    choiceDistinct<T>(items: ArrayLike<T>, size: Integer, p: Numbers): T[];
    /**
     * Makes an independent copy.
     * @returns {NumPy}
     */
    clone(): NumPy;
    /**
     * Tells whether the two are equal in every way.
     * @param {NumPy} other
     * @returns {boolean}
     */
    equals(other: NumPy): boolean;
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
     * @returns {NumPy}
     */
    static restore(saved: string | Uint8Array): NumPy;
}
