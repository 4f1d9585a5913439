import { Draws } from "./generated/draws.js";
import { Handle } from "./handle.js";
import type { Integer, IntegerArray, Numbers, TypedArray } from "./arguments.js";
export type Seed = Integer | string | Uint8Array;
export type Bound = Integer | string;
/** @type {(rng: Rng) => Handle} */
export declare let handleOf: (rng: Rng) => Handle;
/**
 * A random-number generator. The engine, the seed and the sequence of calls decide every result.
 * Each `fill…` method gives the same values as one call for each item, and leaves the same state.
 */
export declare class Rng extends Draws {
    #private;
    /**
     * With no arguments, the operating system picks the seed. An `undefined` seed is an error.
     * @param {Seed} [seed]
     * @param {string} [engine] A name such as "minstd" or "lcg(5, 1, 8)".
     */
    constructor(seed?: Seed, engine?: string);
    /**
     * Starts an engine from a seed that the operating system picks. Read it from `seed`. The chacha20
     * engine gets its whole key from the system instead, so it has no seed.
     */
    static fromOs(engine?: string): Rng;
    /**
     * Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no
     * outputs are skipped. A negative number counts as its two's complement.
     * @param {string} engine
     * @param {readonly Integer[] | IntegerArray} words
     */
    static fromWords(engine: string, words: readonly Integer[] | IntegerArray): Rng;
    /**
     * Continues from what `serialize` or `token` gave, in any language.
     * @param {string | Uint8Array} saved
     */
    static restore(saved: string | Uint8Array): Rng;
    /**
     * The 64-bit seed. It is a BigInt if a number cannot hold it. A generator from `derive` or
     * `fromWords` has none.
     */
    get seed(): Integer | null;
    /** The number of raw outputs that have been used. It is a BigInt if a number cannot hold it. */
    get position(): Integer;
    /** The smallest value of `raw`. */
    get rawMin(): number | bigint;
    /** The largest value of `raw`. */
    get rawMax(): Integer;
    /** The numbers of the engine's state, in the form that `fromWords` takes. */
    words(): Integer[];
    /** An independent copy. */
    clone(): Rng;
    /**
     * Whether the two would save the same bytes.
     * @param {Rng} other
     */
    equals(other: Rng): boolean;
    /**
     * Makes the derived generator that these keys name. Earlier draws from this generator do not
     * change the result.
     * @param {...(Integer | string)} keys
     */
    derive(...keys: (Integer | string)[]): Rng;
    /** A function like `Math.random` that draws `f64` from this generator. */
    asMathRandom(): () => number;
    /**
     * A raw output, which is a number exactly as the engine makes it. It is a BigInt if the engine's
     * outputs have more than 53 bits.
     */
    raw(): number | bigint;
    /**
     * @template {IntegerArray} T
     * @param {T} out
     */
    fillRaw<T extends IntegerArray>(out: T): T;
    /** 32 random bits. */
    u32(): number;
    /** A 32-bit float that is at least 0 and below 1. It is a multiple of 2^-24. */
    f32(): number;
    /** A 64-bit float that is at least 0 and below 1. It is a multiple of 2^-53. */
    f64(): number;
    /**
     * True with chance `p`, which is from 0 to 1.
     * @param {number} p
     */
    bernoulli(p: number): boolean;
    /**
     * `n` random bytes.
     * @param {Integer} n
     */
    bytes(n: Integer): Uint8Array<ArrayBuffer>;
    /**
     * @template {Uint8Array | Uint8ClampedArray} T
     * @param {T} out
     */
    fillBytes<T extends Uint8Array | Uint8ClampedArray>(out: T): T;
    /**
     * An integer from 0 to `n` - 1. It is a number if `n` is, and otherwise a BigInt.
     * @template {Bound} N
     * @param {N} n
     * @returns {N extends number ? number : bigint}
     */
    below<N extends Bound>(n: N): N extends number ? number : bigint;
    /**
     * @template {IntegerArray} T
     * @param {Bound} n
     * @param {T} out
     */
    fillBelow<T extends IntegerArray>(n: Bound, out: T): T;
    /**
     * An integer from `lo` to `hi`, both included. It is a number if both are, and otherwise a BigInt.
     * @template {Bound} L
     * @template {Bound} H
     * @param {L} lo
     * @param {H} hi
     * @returns {L extends number ? (H extends number ? number : bigint) : bigint}
     */
    between<L extends Bound, H extends Bound>(lo: L, hi: H): L extends number ? (H extends number ? number : bigint) : bigint;
    /**
     * @template {IntegerArray} T
     * @param {Bound} lo
     * @param {Bound} hi
     * @param {T} out
     */
    fillBetween<T extends IntegerArray>(lo: Bound, hi: Bound, out: T): T;
    /**
     * One of `items`.
     * @template T
     * @param {ArrayLike<T>} items An array or typed array.
     */
    pick<T>(items: ArrayLike<T>): T;
    /**
     * Puts `items` in a random order, in place, and returns them.
     * @template {unknown[] | TypedArray} T
     * @param {T} items
     * @returns {T}
     */
    shuffle<T extends unknown[] | TypedArray>(items: T): T;
    /**
     * `k` different items from `items`, each picked, by weight if any are given, from those left. An
     * integer n stands for the items 0 to n - 1, and may be huge.
     * @template {ArrayLike<unknown> | Integer} T
     * @param {T} items
     * @param {Integer} k
     * @param {Numbers | null} [weights]
     * @returns {(T extends ArrayLike<infer Item> ? Item : T extends number ? number : bigint)[]}
     */
    sample<T extends ArrayLike<unknown> | Integer>(items: T, k: Integer, weights?: Numbers | null): (T extends ArrayLike<infer Item> ? Item : T extends number ? number : bigint)[];
}
