import { CoreObject } from "../object.js";
import type { Alike, Integer, Numbers, TypedArray } from "../arguments.js";
/**
 * Gives the same numbers as Python's `random.Random(seed)`. The functions of the module
 * `random` also give these after `random.seed(seed)`.
 */
export declare class Python extends CoreObject {
    #private;
    /**
     * Starts from an integer, whose sign is ignored. Except in Rust and C, it also takes text.
     * @param {Integer | string | Uint8Array} seed
     */
    constructor(seed: Integer | string | Uint8Array);
    /**
     * Starts from text, exactly as it is given.
     * @param {string} seed
     * @returns {Python}
     */
    static fromText(seed: string): Python;
    /**
     * Starts from bytes.
     * @param {string | Uint8Array} seed
     * @returns {Python}
     */
    static fromBytes(seed: string | Uint8Array): Python;
    /**
     * Starts from an integer of any size, given as text. Write it in decimal, or in hexadecimal
     * after `0x`.
     *
     * `digits` can have at most 10,000 characters.
     * @param {string} digits
     * @returns {Python}
     */
    static fromDigits(digits: string): Python;
    /**
     * Gives a float that is at least 0 and below 1.
     * @returns {number}
     */
    random(): number;
    /**
     * Gives an integer of `k` random bits. For more than 64 bits, join pieces of 64 bits, with the
     * first piece lowest.
     *
     * `k` must be from 0 to 64.
     * @param {Integer} k
     * @returns {bigint}
     */
    getrandbits(k: Integer): bigint;
    /**
     * Gives an integer from `a` to `b`, both included.
     *
     * `a` must be at most `b`.
     * @template {Integer} T
     * @param {T} a
     * @param {T} b
     * @returns {Alike<T>}
     */
    randint<T extends Integer>(a: T, b: T): Alike<T>;
    /**
     * @template {Integer} T
     * @overload
     * @param {T} stop
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} start
     * @param {T} stop
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} start
     * @param {T} stop
     * @param {T} step
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to `stop` - 1.
     *
     * Gives an integer from `start` to `stop` - 1.
     *
     * Picks a number from Python's `range(start, stop, step)`.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    randrange<T extends Integer>(stop: T): Alike<T>;
    /**
     * @template {Integer} T
     * @overload
     * @param {T} stop
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} start
     * @param {T} stop
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} start
     * @param {T} stop
     * @param {T} step
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to `stop` - 1.
     *
     * Gives an integer from `start` to `stop` - 1.
     *
     * Picks a number from Python's `range(start, stop, step)`.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    randrange<T extends Integer>(start: T, stop: T): Alike<T>;
    /**
     * @template {Integer} T
     * @overload
     * @param {T} stop
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} start
     * @param {T} stop
     * @returns {Alike<T>}
     */
    /**
     * @template {Integer} T
     * @overload
     * @param {T} start
     * @param {T} stop
     * @param {T} step
     * @returns {Alike<T>}
     */
    /**
     * Gives an integer from 0 to `stop` - 1.
     *
     * Gives an integer from `start` to `stop` - 1.
     *
     * Picks a number from Python's `range(start, stop, step)`.
     *
     * The range must not be empty.
     * @param {...any} args
     */
    randrange<T extends Integer>(start: T, stop: T, step: T): Alike<T>;
    /**
     * Gives a float from `a` to `b`. Either bound can be the larger.
     *
     * `a` and `b` must be finite. `b` - `a` must be finite.
     * @param {number} a
     * @param {number} b
     * @returns {number}
     */
    uniform(a: number, b: number): number;
    /**
     * Picks one of the items.
     *
     * There must be at least one item.
     * @template T
     * @param {ArrayLike<T>} items
     * @returns {T}
     */
    choice<T>(items: ArrayLike<T>): T;
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} k
     * @returns {T[]}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Numbers} weights
     * @param {Integer} k
     * @returns {T[]}
     */
    /**
     * Picks `k` items, with repeats allowed.
     *
     * Picks `k` items by weight, with repeats allowed.
     *
     * Every number in `weights` must be finite. There must be one weight for each item, and their
     * total must be finite and above 0.
     * @param {...any} args
     */
    choices<T>(items: ArrayLike<T>, k: Integer): T[];
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Integer} k
     * @returns {T[]}
     */
    /**
     * @template T
     * @overload
     * @param {ArrayLike<T>} items
     * @param {Numbers} weights
     * @param {Integer} k
     * @returns {T[]}
     */
    /**
     * Picks `k` items, with repeats allowed.
     *
     * Picks `k` items by weight, with repeats allowed.
     *
     * Every number in `weights` must be finite. There must be one weight for each item, and their
     * total must be finite and above 0.
     * @param {...any} args
     */
    choices<T>(items: ArrayLike<T>, weights: Numbers, k: Integer): T[];
    /**
     * Puts the items in a random order.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * Picks `k` items, without repeats.
     *
     * `k` must be at most the number of items.
     * @template T
     * @param {ArrayLike<T>} items
     * @param {Integer} k
     * @returns {T[]}
     */
    sample<T>(items: ArrayLike<T>, k: Integer): T[];
    /**
     * Makes an independent copy.
     * @returns {Python}
     */
    clone(): Python;
    /**
     * Tells whether the two are equal in every way.
     * @param {Python} other
     * @returns {boolean}
     */
    equals(other: Python): boolean;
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
     * @returns {Python}
     */
    static restore(saved: string | Uint8Array): Python;
}
