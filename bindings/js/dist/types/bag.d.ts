import type { Integer, IntegerArray } from "./arguments.js";
import type { Rng } from "./rng.js";
/** Deals each index its count of times in every round, in a random order. */
export declare class Bag {
    #private;
    /** @param {readonly Integer[] | IntegerArray} counts */
    constructor(counts: readonly Integer[] | IntegerArray);
    /**
     * Continues from what `serialize` or `token` gave, in any language.
     * @param {string | Uint8Array} saved
     */
    static restore(saved: string | Uint8Array): Bag;
    /** How many deals are left in this round: at least 1. */
    get remaining(): number;
    /**
     * The next index. After the last of a round, the bag is full again.
     * @param {Rng} rng
     */
    deal(rng: Rng): number;
    /**
     * @template {Int32Array | Uint32Array | Float64Array | BigInt64Array | BigUint64Array} T
     * @param {Rng} rng
     * @param {T} out
     */
    fill<T extends Int32Array | Uint32Array | Float64Array | BigInt64Array | BigUint64Array>(rng: Rng, out: T): T;
    /** The whole state as bytes. */
    serialize(): Uint8Array<ArrayBuffer>;
    /** The whole state as one line of text that is safe in URLs and JSON. */
    token(): string;
    toJSON(): string;
    clone(): Bag;
    /**
     * Whether the two would save the same bytes.
     * @param {Bag} other
     */
    equals(other: Bag): boolean;
}
