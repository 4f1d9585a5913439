import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
/**
 * A chance that can rise after each miss, so that bad luck ends. It counts the misses since the
 * last success.
 */
export declare class Pity extends CoreObject {
    #private;
    /**
     * Starts from a list of chances. Item i is the chance after i misses in a row, and the last
     * item applies from then on. To change the chances and keep a player's progress, pass their
     * `misses`.
     *
     * Every number in `chances` must be from 0 to 1. `misses` must be from 0 to 2^53. There must be
     * at least one chance.
     * @param {Numbers} chances
     * @param {Integer} misses
     */
    constructor(chances: Numbers, misses?: Integer);
    /**
     * Starts from the success rate that you want. The chance rises by the same amount after each
     * miss. In the long run, the share of tries that succeed is `rate`.
     *
     * `rate` must be from 1e-5 to 1. `misses` must be from 0 to 2^53.
     * @param {number} rate
     * @param {Integer} misses
     * @returns {Pity}
     */
    static steady(rate: number, misses?: Integer): Pity;
    /**
     * Makes one try, and gives true if it succeeds. It always takes one `u64` from the generator,
     * even when the result is certain.
     * @param {Rng} rng
     * @returns {boolean}
     */
    attempt(rng: Rng): boolean;
    /**
     * `attempt`, until `out` is full.
     * @template {Uint8Array | Uint8ClampedArray} T
     * @param {Rng} rng
     * @param {T} out
     * @returns {T}
     */
    fill<T extends Uint8Array | Uint8ClampedArray>(rng: Rng, out: T): T;
    /**
     * The number of misses since the last success.
     * @returns {number}
     */
    get misses(): number;
    /**
     * The chance that the next try succeeds.
     * @returns {number}
     */
    get chance(): number;
    /**
     * The share of tries that succeed in the long run.
     * @returns {number}
     */
    get rate(): number;
    /**
     * Makes an independent copy.
     * @returns {Pity}
     */
    clone(): Pity;
    /**
     * Tells whether the two are equal in every way.
     * @param {Pity} other
     * @returns {boolean}
     */
    equals(other: Pity): boolean;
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
     * @returns {Pity}
     */
    static restore(saved: string | Uint8Array): Pity;
}
