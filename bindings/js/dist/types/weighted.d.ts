import type { IntegerArray, Numbers } from "./arguments.js";
import type { Rng } from "./rng.js";
/** @import { IntegerArray, Numbers } from "./arguments.js" */
/** @import { Rng } from "./rng.js" */
/** Weights prepared for drawing indices in constant time. It never changes, so it can be shared. */
export declare class Weighted {
    #private;
    /** @param {Numbers} weights */
    constructor(weights: Numbers);
    /**
     * An index, with odds in proportion to its weight.
     * @param {Rng} rng
     */
    sample(rng: Rng): number;
    /**
     * @template {IntegerArray} T
     * @param {Rng} rng
     * @param {T} out
     */
    fill<T extends IntegerArray>(rng: Rng, out: T): T;
}
