import { CoreObject } from "../object.js";
import type { Numbers } from "../arguments.js";
import type { Rng } from "../rng.js";
/**
 * Normal values that are correlated, such as height and weight. The covariance matrix says how
 * they vary together. It is prepared once, for many draws.
 */
export declare class MultivariateNormal extends CoreObject {
    #private;
    /**
     * Makes the distribution from its means and covariances. `covariance` has a row for each mean,
     * and can be singular.
     *
     * Every number in `mean` and `covariance` must be from -1e300 to 1e300. There must be 1 to 4096
     * means. `covariance` must be symmetric and positive semidefinite, apart from rounding errors.
     * @param {Numbers} mean
     * @param {Numbers | readonly Numbers[]} covariance
     */
    constructor(mean: Numbers, covariance: Numbers | readonly Numbers[]);
    /**
     * Draws one number for each mean.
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
     * The number of values that `sample` gives.
     * @returns {number}
     */
    get len(): number;
    /**
     * Makes an independent copy.
     * @returns {MultivariateNormal}
     */
    clone(): MultivariateNormal;
    /**
     * Tells whether the two are equal in every way.
     * @param {MultivariateNormal} other
     * @returns {boolean}
     */
    equals(other: MultivariateNormal): boolean;
}
