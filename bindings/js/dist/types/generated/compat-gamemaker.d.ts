import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
import type { GameMakerRunner } from "./compat.js";
/**
 * Gives the same numbers as GameMaker after `random_set_seed(seed)`. All its seeds together
 * give only 65,536 different sequences.
 */
export declare class GameMaker extends CoreObject {
    #private;
    /**
     * Starts from an integer. Only its lowest 32 bits are used.
     * @param {Integer} seed
     * @param {GameMakerRunner} runner
     */
    constructor(seed: Integer, runner?: GameMakerRunner);
    /**
     * Gives a float from 0 to `x`.
     *
     * `x` must be finite.
     * @param {number} x
     * @returns {number}
     */
    random(x: number): number;
    /**
     * Gives a float from `a` to `b`. Either bound can be the larger.
     *
     * `a` and `b` must be finite. `b` - `a` must be finite.
     * @param {number} a
     * @param {number} b
     * @returns {number}
     */
    randomRange(a: number, b: number): number;
    /**
     * Gives an integer from `a` to `b`, both included. Either bound can be the larger.
     *
     * `a` and `b` must be from -2^53 to 2^53.
     * @param {Integer} a
     * @param {Integer} b
     * @returns {number}
     */
    irandomRange(a: Integer, b: Integer): number;
    /**
     * Gives an integer from 0 to `n`, both included.
     *
     * `n` must be from -2^53 to 2^53.
     * @param {Integer} n
     * @returns {number}
     */
    irandom(n: Integer): number;
    /**
     * Picks one of the items.
     *
     * There must be at least one item.
     * @template T
     * @param {ArrayLike<T>} items
     * @returns {T}
     */
    choose<T>(items: ArrayLike<T>): T;
    /**
     * Makes an independent copy.
     * @returns {GameMaker}
     */
    clone(): GameMaker;
    /**
     * Tells whether the two are equal in every way.
     * @param {GameMaker} other
     * @returns {boolean}
     */
    equals(other: GameMaker): boolean;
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
     * @returns {GameMaker}
     */
    static restore(saved: string | Uint8Array): GameMaker;
}
