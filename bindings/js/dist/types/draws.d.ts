/** The draws that `Rng` inherits. */
export declare class Draws {
    #private;
    /** @param {import("./handle.js").Handle} handle */
    constructor(handle: import("./handle.js").Handle);
    /**
     * The native output over its maximum plus one.
     * @returns {number}
     */
    rawFraction(): number;
    /**
     * @template {Float64Array} T
     * @param {T} out
     */
    fillRawFraction<T extends Float64Array>(out: T): T;
    /**
     * 32 uniform bits.
     * @returns {number}
     */
    u32(): number;
    /**
     * @template {Uint32Array} T
     * @param {T} out
     */
    fillU32<T extends Uint32Array>(out: T): T;
    /**
     * 64 uniform bits.
     * @returns {bigint}
     */
    u64(): bigint;
    /**
     * @template {BigUint64Array} T
     * @param {T} out
     */
    fillU64<T extends BigUint64Array>(out: T): T;
    /**
     * A multiple of 2^-24 in [0, 1).
     * @returns {number}
     */
    f32(): number;
    /**
     * @template {Float32Array} T
     * @param {T} out
     */
    fillF32<T extends Float32Array>(out: T): T;
    /**
     * A multiple of 2^-53 in [0, 1).
     * @returns {number}
     */
    f64(): number;
    /**
     * @template {Float64Array} T
     * @param {T} out
     */
    fillF64<T extends Float64Array>(out: T): T;
    /**
     * True with chance `p`.
     * @param {number} p
     * @returns {boolean}
     */
    bernoulli(p: number): boolean;
    /**
     * @template {Uint8Array | Uint8ClampedArray} T
     * @param {number} p
     * @param {T} out
     */
    fillBernoulli<T extends Uint8Array | Uint8ClampedArray>(p: number, out: T): T;
    /**
     * A beta in [0, 1], with mean `a` / (`a` + `b`).
     * @param {number} a
     * @param {number} b
     * @returns {number}
     */
    beta(a: number, b: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} a
     * @param {number} b
     * @param {T} out
     */
    fillBeta<T extends Float64Array>(a: number, b: number, out: T): T;
    /**
     * The successes in `n` trials that each succeed with chance `p`.
     * @param {number | bigint} n
     * @param {number} p
     * @returns {number}
     */
    binomial(n: number | bigint, p: number): number;
    /**
     * @template {Float64Array | BigInt64Array | BigUint64Array} T
     * @param {number | bigint} n
     * @param {number} p
     * @param {T} out
     */
    fillBinomial<T extends Float64Array | BigInt64Array | BigUint64Array>(n: number | bigint, p: number, out: T): T;
    /**
     * Two independent normals, by Box and Muller's transform.
     * @param {number} mean
     * @param {number} sd
     * @returns {[number, number]}
     */
    boxMuller(mean?: number, sd?: number): [number, number];
    /**
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} sd
     * @param {T} out
     */
    fillBoxMuller<T extends Float64Array>(mean: number, sd: number, out: T): T;
    /**
     * The wait for an event that comes at `rate`. Its mean is 1 / `rate`.
     * @param {number} rate
     * @returns {number}
     */
    exponential(rate?: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} rate
     * @param {T} out
     */
    fillExponential<T extends Float64Array>(rate: number, out: T): T;
    /**
     * A gamma, with mean `shape` * `scale`.
     * @param {number} shape
     * @param {number} scale
     * @returns {number}
     */
    gamma(shape: number, scale?: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} shape
     * @param {number} scale
     * @param {T} out
     */
    fillGamma<T extends Float64Array>(shape: number, scale: number, out: T): T;
    /**
     * The trials up to and including the first success, each with chance `p`.
     * @param {number} p
     * @returns {number}
     */
    geometric(p: number): number;
    /**
     * @template {Float64Array | BigInt64Array | BigUint64Array} T
     * @param {number} p
     * @param {T} out
     */
    fillGeometric<T extends Float64Array | BigInt64Array | BigUint64Array>(p: number, out: T): T;
    /**
     * The successes among `draws` items taken without replacement.
     * @param {number | bigint} successes
     * @param {number | bigint} failures
     * @param {number | bigint} draws
     * @returns {number}
     */
    hypergeometric(successes: number | bigint, failures: number | bigint, draws: number | bigint): number;
    /**
     * @template {Float64Array | BigInt64Array | BigUint64Array} T
     * @param {number | bigint} successes
     * @param {number | bigint} failures
     * @param {number | bigint} draws
     * @param {T} out
     */
    fillHypergeometric<T extends Float64Array | BigInt64Array | BigUint64Array>(successes: number | bigint, failures: number | bigint, draws: number | bigint, out: T): T;
    /**
     * A uniform point inside the unit circle.
     * @returns {[number, number]}
     */
    inDisc(): [number, number];
    /**
     * @template {Float64Array} T
     * @param {T} out
     */
    fillInDisc<T extends Float64Array>(out: T): T;
    /**
     * A uniform point inside the unit sphere.
     * @returns {[number, number, number]}
     */
    inSphere(): [number, number, number];
    /**
     * @template {Float64Array} T
     * @param {T} out
     */
    fillInSphere<T extends Float64Array>(out: T): T;
    /**
     * A number whose logarithm is normal, with mean `mu` and standard deviation `sigma`.
     * @param {number} mu
     * @param {number} sigma
     * @returns {number}
     */
    lognormal(mu?: number, sigma?: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} mu
     * @param {number} sigma
     * @param {T} out
     */
    fillLognormal<T extends Float64Array>(mu: number, sigma: number, out: T): T;
    /**
     * A normal with this `mean` and standard deviation `sd`.
     * @param {number} mean
     * @param {number} sd
     * @returns {number}
     */
    normal(mean?: number, sd?: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} sd
     * @param {T} out
     */
    fillNormal<T extends Float64Array>(mean: number, sd: number, out: T): T;
    /**
     * A uniform point on the unit circle: a direction in the plane.
     * @returns {[number, number]}
     */
    onCircle(): [number, number];
    /**
     * @template {Float64Array} T
     * @param {T} out
     */
    fillOnCircle<T extends Float64Array>(out: T): T;
    /**
     * A uniform point on the unit sphere: a direction in space.
     * @returns {[number, number, number]}
     */
    onSphere(): [number, number, number];
    /**
     * @template {Float64Array} T
     * @param {T} out
     */
    fillOnSphere<T extends Float64Array>(out: T): T;
    /**
     * A count of independent events, where `mean` are expected.
     * @param {number} mean
     * @returns {number}
     */
    poisson(mean: number): number;
    /**
     * @template {Float64Array | BigInt64Array | BigUint64Array} T
     * @param {number} mean
     * @param {T} out
     */
    fillPoisson<T extends Float64Array | BigInt64Array | BigUint64Array>(mean: number, out: T): T;
    /**
     * A number from `lo` to `hi` that is most likely near `mode`.
     * @param {number} lo
     * @param {number} mode
     * @param {number} hi
     * @returns {number}
     */
    triangular(lo: number, mode: number, hi: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} lo
     * @param {number} mode
     * @param {number} hi
     * @param {T} out
     */
    fillTriangular<T extends Float64Array>(lo: number, mode: number, hi: number, out: T): T;
    /**
     * A normal, given that it is from `lo` to `hi`. Either bound may be infinite.
     * @param {number} mean
     * @param {number} sd
     * @param {number} lo
     * @param {number} hi
     * @returns {number}
     */
    truncatedNormal(mean: number, sd: number, lo: number, hi: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} sd
     * @param {number} lo
     * @param {number} hi
     * @param {T} out
     */
    fillTruncatedNormal<T extends Float64Array>(mean: number, sd: number, lo: number, hi: number, out: T): T;
    /**
     * A uniform float in [`lo`, `hi`).
     * @param {number} lo
     * @param {number} hi
     * @returns {number}
     */
    uniform(lo: number, hi: number): number;
    /**
     * @template {Float64Array} T
     * @param {number} lo
     * @param {number} hi
     * @param {T} out
     */
    fillUniform<T extends Float64Array>(lo: number, hi: number, out: T): T;
    /**
     * A uniform single-precision float in [`lo`, `hi`).
     * @param {number} lo
     * @param {number} hi
     * @returns {number}
     */
    uniformF32(lo: number, hi: number): number;
    /**
     * @template {Float32Array} T
     * @param {number} lo
     * @param {number} hi
     * @param {T} out
     */
    fillUniformF32<T extends Float32Array>(lo: number, hi: number, out: T): T;
}
