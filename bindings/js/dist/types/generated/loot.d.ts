import { CoreObject } from "../object.js";
import type { Integer } from "../arguments.js";
import type { Entries } from "../names.js";
import type { Rng } from "../rng.js";
/**
 * A table of names with weights, for loot, spawns and other game data. The order of the entries
 * never matters. If you add an entry, only the draws that now give it change. If you remove
 * one, only the draws that gave it change.
 */
export declare class Loot extends CoreObject {
    #private;
    /**
     * Makes a table from names and their weights. Names are returned as you spell them here. They
     * are compared in Unicode normal form C, so all ways to store an accented letter are equal.
     *
     * Each name can appear only once. A weight must be 0, or from 1e-250 to 1e250. At least one
     * weight must be above 0.
     * @param {Entries} entries
     */
    constructor(entries: Entries);
    /**
     * Picks a name by weight. Twice the weight means twice the chance. It always takes one `u64`
     * from the generator, whatever is in the table.
     * @param {Rng} rng
     * @returns {string}
     */
    pick(rng: Rng): string;
    /**
     * Picks `k` different names by weight. Each is picked from the names that are still left, and
     * the first is what `pick` would give. It also takes only one `u64` from the generator.
     *
     * At least `k` weights must be above 0.
     * @param {Rng} rng
     * @param {Integer} k
     * @returns {string[]}
     */
    sample(rng: Rng, k: Integer): string[];
    /**
     * Gives the chance that `pick` chooses this name.
     *
     * `name` must be in the table.
     * @param {string} name
     * @returns {number}
     */
    chance(name: string): number;
    /**
     * Lists every name. They are sorted by their UTF-8 bytes in Unicode normal form C.
     * @returns {string[]}
     */
    names(): string[];
    /**
     * The number of entries.
     * @returns {number}
     */
    get len(): number;
    /**
     * Makes an independent copy.
     * @returns {Loot}
     */
    clone(): Loot;
    /**
     * Tells whether the two are equal in every way.
     * @param {Loot} other
     * @returns {boolean}
     */
    equals(other: Loot): boolean;
}
