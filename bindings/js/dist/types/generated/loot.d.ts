import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
import type { Entries } from "../names.js";
import type { Rng } from "../rng.js";
/**
 * Names with weights, for game data. Their order never matters. Adding an entry changes only
 * the draws that now give it, and removing one only the draws that gave it.
 */
export declare class Loot extends CoreObject {
    #private;
    /**
     * A table of these names and weights. Names come back as they are spelled here, and are
     * compared in Unicode normal form C.
     *
     * No name comes twice. A weight is 0 or from 1e-250 to 1e250, and not all are 0.
     * @param {Entries} entries
     */
    constructor(entries: Entries);
    /**
     * A name, with odds in proportion to its weight. It takes one `u64`, whatever the table.
     * @param {Rng} rng
     * @returns {string}
     */
    pick(rng: Rng): string;
    /**
     * `k` different names, each picked by weight from those still left. The first is what `pick`
     * would give, and it too takes one `u64`.
     *
     * At least `k` weights are above 0.
     * @param {Rng} rng
     * @param {Integer} k
     * @returns {string[]}
     */
    sample(rng: Rng, k: Integer): string[];
    /**
     * The chance that `pick` gives this name.
     *
     * `name` is in the table.
     * @param {string} name
     * @returns {number}
     */
    chance(name: string): number;
    /**
     * Every name, in the order of the UTF-8 of their normal forms.
     * @returns {string[]}
     */
    names(): string[];
    /**
     * How many entries it has.
     * @returns {number}
     */
    get len(): number;
    /**
     * An independent copy.
     * @returns {Loot}
     */
    clone(): Loot;
    /**
     * Whether the two are in every way alike.
     * @param {Loot} other
     * @returns {boolean}
     */
    equals(other: Loot): boolean;
}
