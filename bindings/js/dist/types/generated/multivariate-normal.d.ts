import { CoreObject } from "../object.js";
import type { Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
/** Normals with these means and covariances, which are factored once. */
export declare class MultivariateNormal extends CoreObject {
    #private;
    /**
     * Factors `covariance`, which has a row for each mean, and may be singular.
     *
     * `mean` and `covariance` are from -1e300 to 1e300. There are 1 to 4096 means. `covariance` is
     * symmetric and positive semidefinite, apart from rounding.
     * @param {Numbers} mean
     * @param {Numbers | readonly Numbers[]} covariance
     */
    constructor(mean: Numbers, covariance: Numbers | readonly Numbers[]);
    /**
     * One number for each mean.
     * @param {Rng} rng
     * @returns {Float64Array<ArrayBuffer>}
     */
    sample(rng: Rng): Float64Array<ArrayBuffer>;
    /**
     * `sample`, until `out` is full.
     * @template {Float64Array} T
     * @param {Rng} rng
     * @param {T} out
     * @returns {T}
     */
    fill<T extends Float64Array>(rng: Rng, out: T): T;
    /**
     * How many numbers a sample has.
     * @returns {number}
     */
    get len(): number;
    /**
     * An independent copy.
     * @returns {MultivariateNormal}
     */
    clone(): MultivariateNormal;
    /**
     * Whether the two are in every way alike.
     * @param {MultivariateNormal} other
     * @returns {boolean}
     */
    equals(other: MultivariateNormal): boolean;
}
