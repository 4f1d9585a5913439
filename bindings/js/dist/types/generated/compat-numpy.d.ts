import { CoreObject } from "../object.js";
import type { Alike, CountArray, Integer, Numbers, TypedArray } from "../arguments.js";
/**
 * NumPy's `RandomState(seed)`, and the functions of `numpy.random` after
 * `numpy.random.seed(seed)`.
 */
export declare class NumPy extends CoreObject {
    #private;
    /**
     * Starts from an integer.
     *
     * `seed` is from 0 to 2^32 - 1.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * A float in [0, 1).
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
     * An integer from 0 to `high` - 1.
     *
     * `high` is above 0.
     *
     * An integer from `low` to `high` - 1.
     *
     * The range is not empty.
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
     * An integer from 0 to `high` - 1.
     *
     * `high` is above 0.
     *
     * An integer from `low` to `high` - 1.
     *
     * The range is not empty.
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
     * A copy of the items, in a random order.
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
     * One of the items.
     *
     * There is at least one item.
     *
     * One of the items, each with its chance in `p`.
     *
     * `p` are finite and at least 0. There is one for each item, and they add up to 1.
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
     * One of the items.
     *
     * There is at least one item.
     *
     * One of the items, each with its chance in `p`.
     *
     * `p` are finite and at least 0. There is one for each item, and they add up to 1.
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
     * `size` of the items, which may repeat: NumPy's choice(items, size), which is its spelling in
     * Python.
     *
     * There is at least one item, unless `size` is 0.
     *
     * `size` of the items, which may repeat, each with its chance in `p`.
     *
     * `p` are finite and at least 0. There is one for each item, and they add up to 1.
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
     * `size` of the items, which may repeat: NumPy's choice(items, size), which is its spelling in
     * Python.
     *
     * There is at least one item, unless `size` is 0.
     *
     * `size` of the items, which may repeat, each with its chance in `p`.
     *
     * `p` are finite and at least 0. There is one for each item, and they add up to 1.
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
     * `size` items from different places: NumPy's choice(items, size, replace=False), which is its
     * spelling in Python.
     *
     * `size` is at most the number of items.
     *
     * `size` items from different places, by their chances in `p`.
     *
     * `p` are finite and at least 0. There is one for each item, they add up to 1, and at least
     * `size` are above 0.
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
     * `size` items from different places: NumPy's choice(items, size, replace=False), which is its
     * spelling in Python.
     *
     * `size` is at most the number of items.
     *
     * `size` items from different places, by their chances in `p`.
     *
     * `p` are finite and at least 0. There is one for each item, they add up to 1, and at least
     * `size` are above 0.
     * @param {...any} args
     */
    choiceDistinct<T>(items: ArrayLike<T>, size: Integer, p: Numbers): T[];
    /**
     * An independent copy.
     * @returns {NumPy}
     */
    clone(): NumPy;
    /**
     * Whether the two are in every way alike.
     * @param {NumPy} other
     * @returns {boolean}
     */
    equals(other: NumPy): boolean;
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
     * @returns {NumPy}
     */
    static restore(saved: string | Uint8Array): NumPy;
}
