import { CoreObject } from "../object.js";
import type { Integer, Numbers } from "../arguments.js";
/**
 * Gives the same numbers as Godot 4's `RandomNumberGenerator` after its seed is set. This is
 * for the usual builds of Godot, which use 32-bit floats.
 */
export declare class Godot extends CoreObject {
    #private;
    /**
     * Starts from an integer.
     * @param {Integer} seed
     */
    constructor(seed: Integer);
    /**
     * Gives any unsigned 32-bit integer.
     * @returns {number}
     */
    randi(): number;
    /**
     * Gives a 32-bit float from 0 to 1, both included.
     * @returns {number}
     */
    randf(): number;
    /**
     * Gives an integer from `a` to `b`, both included. Either bound can be the larger.
     * @param {Integer} a
     * @param {Integer} b
     * @returns {number}
     */
    randiRange(a: Integer, b: Integer): number;
    /**
     * Gives a 32-bit float from `a` to `b`, both included.
     *
     * `a` and `b` must be finite. `b` - `a` must be finite.
     * @param {number} a
     * @param {number} b
     * @returns {number}
     */
    randfRange(a: number, b: number): number;
    /**
     * Picks an index by weight, or gives -1 if no weight is above 0. The weights are rounded to
     * 32-bit floats.
     *
     * Every number in `weights` must be finite. There must be at least one weight, and their total
     * must be finite as a 32-bit float.
     * @param {Numbers} weights
     * @returns {number}
     */
    randWeighted(weights: Numbers): number;
    /**
     * The value of Godot's own property `state`.
     * @returns {bigint}
     */
    get state(): bigint;
    /**
     * Continues from a `state` that came from Godot or from this class.
     * @param {Integer} state
     */
    setState(state: Integer): void;
    /**
     * Makes an independent copy.
     * @returns {Godot}
     */
    clone(): Godot;
    /**
     * Tells whether the two are equal in every way.
     * @param {Godot} other
     * @returns {boolean}
     */
    equals(other: Godot): boolean;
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
     * @returns {Godot}
     */
    static restore(saved: string | Uint8Array): Godot;
}
