import { CoreObject } from "../object.js";
import type { AlikeEach, CountArray, Integer, IntegerArray, Numbers } from "../arguments.js";
import type { Pair, Point3, Point2, Rotation } from "./sameseed.js";
/** @import { Alike, AlikeEach, CountArray, Integer, IntegerArray, Numbers, TypedArray } from "../arguments.js" */
/** @import { Roll } from "../dice.js" */
/** @import { Entries } from "../names.js" */
/** @import { Rng } from "../rng.js" */
/** @import { Pair, Point3, Point2, Rotation } from "./sameseed.js" */
/** The calls that `Rng` inherits. */
export declare class Draws extends CoreObject {
    #private;
    /** @param {import("../handle.js").Handle} handle */
    constructor(handle: import("../handle.js").Handle);
    /**
     * The engine's full name, parameters included.
     * @returns {string}
     */
    get engine(): string;
    /**
     * A 32-bit hash of the state, for peers to compare.
     * @returns {number}
     */
    fingerprint(): number;
    /**
     * Skips `n` native outputs.
     *
     * `n` is at most 2^32 on an engine that cannot skip ahead.
     * @param {Integer} n
     */
    discard(n: Integer): void;
    /**
     * The jump that the engine's author published.
     *
     * Only the xoshiro engines have one.
     */
    jump(): void;
    /**
     * The long jump that the engine's author published.
     *
     * Only the xoshiro engines have one.
     */
    longJump(): void;
    /**
     * The native output over its maximum plus one.
     * @returns {number}
     */
    rawFraction(): number;
    /**
     * `rawFraction`, until `out` is full.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillRawFraction<T extends Float64Array>(out: T): T;
    /**
     * 32 uniform bits.
     * @returns {number}
     */
    u32(): number;
    /**
     * `u32`, until `out` is full.
     * @template {Uint32Array} T
     * @param {T} out
     * @returns {T}
     */
    fillU32<T extends Uint32Array>(out: T): T;
    /**
     * 64 uniform bits.
     * @returns {bigint}
     */
    u64(): bigint;
    /**
     * `u64`, until `out` is full.
     * @template {BigUint64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillU64<T extends BigUint64Array>(out: T): T;
    /**
     * A multiple of 2^-24 in [0, 1).
     * @returns {number}
     */
    f32(): number;
    /**
     * `f32`, until `out` is full.
     * @template {Float32Array} T
     * @param {T} out
     * @returns {T}
     */
    fillF32<T extends Float32Array>(out: T): T;
    /**
     * A multiple of 2^-53 in [0, 1).
     * @returns {number}
     */
    f64(): number;
    /**
     * `f64`, until `out` is full.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillF64<T extends Float64Array>(out: T): T;
    /**
     * True with chance `p`.
     *
     * `p` is from 0 to 1.
     * @param {number} p
     * @returns {boolean}
     */
    bernoulli(p: number): boolean;
    /**
     * `bernoulli`, until `out` is full.
     * @template {Uint8Array | Uint8ClampedArray} T
     * @param {number} p
     * @param {T} out
     * @returns {T}
     */
    fillBernoulli<T extends Uint8Array | Uint8ClampedArray>(p: number, out: T): T;
    /**
     * A beta in [0, 1], with mean `a` / (`a` + `b`).
     *
     * `a` and `b` are finite and above 0.
     * @param {number} a
     * @param {number} b
     * @returns {number}
     */
    beta(a: number, b: number): number;
    /**
     * `beta`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} a
     * @param {number} b
     * @param {T} out
     * @returns {T}
     */
    fillBeta<T extends Float64Array>(a: number, b: number, out: T): T;
    /**
     * The successes in `n` trials that each succeed with chance `p`.
     *
     * `n` is from 0 to 2^53. `p` is from 0 to 1.
     * @param {Integer} n
     * @param {number} p
     * @returns {number}
     */
    binomial(n: Integer, p: number): number;
    /**
     * `binomial`, until `out` is full.
     * @template {CountArray} T
     * @param {Integer} n
     * @param {number} p
     * @param {T} out
     * @returns {T}
     */
    fillBinomial<T extends CountArray>(n: Integer, p: number, out: T): T;
    /**
     * Two independent normals, by Box and Muller's transform.
     *
     * `mean` is finite. `sd` is finite and at least 0. abs(`mean`) + 13 `sd` is finite.
     * @param {number} mean
     * @param {number} sd
     * @returns {Pair}
     */
    boxMuller(mean?: number, sd?: number): Pair;
    /**
     * `boxMuller`, until `out` is full. Each result takes 2 places: first, second.
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} sd
     * @param {T} out
     * @returns {T}
     */
    fillBoxMuller<T extends Float64Array>(mean: number, sd: number, out: T): T;
    /**
     * The sum of the squares of `df` standard normals. `df` need not be whole.
     *
     * `df` is from 1e-300 to 1e300.
     * @param {number} df
     * @returns {number}
     */
    chiSquare(df: number): number;
    /**
     * `chiSquare`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} df
     * @param {T} out
     * @returns {T}
     */
    fillChiSquare<T extends Float64Array>(df: number, out: T): T;
    /**
     * The wait for an event that comes at `rate`. Its mean is 1 / `rate`.
     *
     * `rate` is finite and above 0. No result may overflow, so `rate` is above about 3e-307.
     * @param {number} rate
     * @returns {number}
     */
    exponential(rate?: number): number;
    /**
     * `exponential`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} rate
     * @param {T} out
     * @returns {T}
     */
    fillExponential<T extends Float64Array>(rate: number, out: T): T;
    /**
     * A gamma, with mean `shape` * `scale`.
     *
     * `shape` and `scale` are finite and above 0. No result may overflow.
     * @param {number} shape
     * @param {number} scale
     * @returns {number}
     */
    gamma(shape: number, scale?: number): number;
    /**
     * `gamma`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} shape
     * @param {number} scale
     * @param {T} out
     * @returns {T}
     */
    fillGamma<T extends Float64Array>(shape: number, scale: number, out: T): T;
    /**
     * The trials up to and including the first success, each with chance `p`.
     *
     * `p` is from 1e-14 to 1.
     * @param {number} p
     * @returns {number}
     */
    geometric(p: number): number;
    /**
     * `geometric`, until `out` is full.
     * @template {CountArray} T
     * @param {number} p
     * @param {T} out
     * @returns {T}
     */
    fillGeometric<T extends CountArray>(p: number, out: T): T;
    /**
     * The successes among `draws` items taken without replacement.
     *
     * `successes`, `failures` and `draws` are from 0 to 2^53. `successes` + `failures` is from
     * `draws` to 2^53.
     * @param {Integer} successes
     * @param {Integer} failures
     * @param {Integer} draws
     * @returns {number}
     */
    hypergeometric(successes: Integer, failures: Integer, draws: Integer): number;
    /**
     * `hypergeometric`, until `out` is full.
     * @template {CountArray} T
     * @param {Integer} successes
     * @param {Integer} failures
     * @param {Integer} draws
     * @param {T} out
     * @returns {T}
     */
    fillHypergeometric<T extends CountArray>(successes: Integer, failures: Integer, draws: Integer, out: T): T;
    /**
     * A uniform direction within `half_angle` radians of the axis (`x`, `y`, `z`), as a unit
     * vector.
     *
     * `x`, `y` and `z` are finite. `half_angle` is from 0 to 3.1415927410125732. The axis is not
     * all 0, and may have any length.
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @param {number} half_angle
     * @returns {Point3}
     */
    inCone(x: number, y: number, z: number, half_angle: number): Point3;
    /**
     * `inCone`, until `out` is full. Each result takes 3 places: x, y, z.
     * @template {Float64Array} T
     * @param {number} x
     * @param {number} y
     * @param {number} z
     * @param {number} half_angle
     * @param {T} out
     * @returns {T}
     */
    fillInCone<T extends Float64Array>(x: number, y: number, z: number, half_angle: number, out: T): T;
    /**
     * A uniform point inside the unit circle.
     * @returns {Point2}
     */
    inDisc(): Point2;
    /**
     * `inDisc`, until `out` is full. Each result takes 2 places: x, y.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillInDisc<T extends Float64Array>(out: T): T;
    /**
     * A uniform point inside the unit sphere.
     * @returns {Point3}
     */
    inSphere(): Point3;
    /**
     * `inSphere`, until `out` is full. Each result takes 3 places: x, y, z.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillInSphere<T extends Float64Array>(out: T): T;
    /**
     * A uniform point in the triangle with these three corners.
     *
     * `ax`, `ay`, `bx`, `by`, `cx` and `cy` are from -1e300 to 1e300.
     * @param {number} ax
     * @param {number} ay
     * @param {number} bx
     * @param {number} by
     * @param {number} cx
     * @param {number} cy
     * @returns {Point2}
     */
    inTriangle(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): Point2;
    /**
     * `inTriangle`, until `out` is full. Each result takes 2 places: x, y.
     * @template {Float64Array} T
     * @param {number} ax
     * @param {number} ay
     * @param {number} bx
     * @param {number} by
     * @param {number} cx
     * @param {number} cy
     * @param {T} out
     * @returns {T}
     */
    fillInTriangle<T extends Float64Array>(ax: number, ay: number, bx: number, by: number, cx: number, cy: number, out: T): T;
    /**
     * A number whose logarithm is normal, with mean `mu` and standard deviation `sigma`.
     *
     * `mu` is finite. `sigma` is finite and at least 0. `mu` + 13 `sigma` is at most 709.78.
     * @param {number} mu
     * @param {number} sigma
     * @returns {number}
     */
    lognormal(mu?: number, sigma?: number): number;
    /**
     * `lognormal`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} mu
     * @param {number} sigma
     * @param {T} out
     * @returns {T}
     */
    fillLognormal<T extends Float64Array>(mu: number, sigma: number, out: T): T;
    /**
     * The failures before so many `successes`, which each have chance `p`, and need not be whole.
     *
     * `successes` is above 0 and at most 1e300. `p` is from 1e-300 to 1. No result may come near
     * 2^53.
     * @param {number} successes
     * @param {number} p
     * @returns {number}
     */
    negativeBinomial(successes: number, p: number): number;
    /**
     * `negativeBinomial`, until `out` is full.
     * @template {CountArray} T
     * @param {number} successes
     * @param {number} p
     * @param {T} out
     * @returns {T}
     */
    fillNegativeBinomial<T extends CountArray>(successes: number, p: number, out: T): T;
    /**
     * A normal with this `mean` and standard deviation `sd`.
     *
     * `mean` is finite. `sd` is finite and at least 0. abs(`mean`) + 13 `sd` is finite.
     * @param {number} mean
     * @param {number} sd
     * @returns {number}
     */
    normal(mean?: number, sd?: number): number;
    /**
     * `normal`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} sd
     * @param {T} out
     * @returns {T}
     */
    fillNormal<T extends Float64Array>(mean: number, sd: number, out: T): T;
    /**
     * A uniform point on the unit circle: a direction in the plane.
     * @returns {Point2}
     */
    onCircle(): Point2;
    /**
     * `onCircle`, until `out` is full. Each result takes 2 places: x, y.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillOnCircle<T extends Float64Array>(out: T): T;
    /**
     * A uniform point on the unit sphere: a direction in space.
     * @returns {Point3}
     */
    onSphere(): Point3;
    /**
     * `onSphere`, until `out` is full. Each result takes 3 places: x, y, z.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillOnSphere<T extends Float64Array>(out: T): T;
    /**
     * A number of at least `scale`, which passes x with chance (`scale` / x)^`shape`.
     *
     * `shape` and `scale` are finite and above 0. No result may overflow, so `shape` is above about
     * 0.05.
     * @param {number} shape
     * @param {number} scale
     * @returns {number}
     */
    pareto(shape: number, scale?: number): number;
    /**
     * `pareto`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} shape
     * @param {number} scale
     * @param {T} out
     * @returns {T}
     */
    fillPareto<T extends Float64Array>(shape: number, scale: number, out: T): T;
    /**
     * A count of independent events, where `mean` are expected.
     *
     * `mean` is from 0 to 1e15.
     * @param {number} mean
     * @returns {number}
     */
    poisson(mean: number): number;
    /**
     * `poisson`, until `out` is full.
     * @template {CountArray} T
     * @param {number} mean
     * @param {T} out
     * @returns {T}
     */
    fillPoisson<T extends CountArray>(mean: number, out: T): T;
    /**
     * A uniform rotation in space, as a unit quaternion (x, y, z, w).
     * @returns {Rotation}
     */
    rotation(): Rotation;
    /**
     * `rotation`, until `out` is full. Each result takes 4 places: x, y, z, w.
     * @template {Float64Array} T
     * @param {T} out
     * @returns {T}
     */
    fillRotation<T extends Float64Array>(out: T): T;
    /**
     * Student's t, with `df` degrees of freedom.
     *
     * `df` is from 0.1 to 1e300.
     * @param {number} df
     * @returns {number}
     */
    studentT(df: number): number;
    /**
     * `studentT`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} df
     * @param {T} out
     * @returns {T}
     */
    fillStudentT<T extends Float64Array>(df: number, out: T): T;
    /**
     * A number from `lo` to `hi` that is most likely near `mode`.
     *
     * `lo`, `mode` and `hi` are finite. `mode` is from `lo` to `hi`.
     * @param {number} lo
     * @param {number} mode
     * @param {number} hi
     * @returns {number}
     */
    triangular(lo: number, mode: number, hi: number): number;
    /**
     * `triangular`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} lo
     * @param {number} mode
     * @param {number} hi
     * @param {T} out
     * @returns {T}
     */
    fillTriangular<T extends Float64Array>(lo: number, mode: number, hi: number, out: T): T;
    /**
     * A normal, given that it is from `lo` to `hi`. Either bound may be infinite.
     *
     * `mean` is finite. `sd` is finite and at least 0. `lo` and `hi` are not NaN. `lo` is at most
     * `hi`, and abs(`mean`) + 40 `sd` is finite. If `sd` is 0, `mean` is within the bounds.
     * @param {number} mean
     * @param {number} sd
     * @param {number} lo
     * @param {number} hi
     * @returns {number}
     */
    truncatedNormal(mean: number, sd: number, lo: number, hi: number): number;
    /**
     * `truncatedNormal`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} sd
     * @param {number} lo
     * @param {number} hi
     * @param {T} out
     * @returns {T}
     */
    fillTruncatedNormal<T extends Float64Array>(mean: number, sd: number, lo: number, hi: number, out: T): T;
    /**
     * A uniform float in [`lo`, `hi`).
     *
     * `lo` and `hi` are finite. `lo` is at most `hi`, and equal ends give that value.
     * @param {number} lo
     * @param {number} hi
     * @returns {number}
     */
    uniform(lo: number, hi: number): number;
    /**
     * `uniform`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} lo
     * @param {number} hi
     * @param {T} out
     * @returns {T}
     */
    fillUniform<T extends Float64Array>(lo: number, hi: number, out: T): T;
    /**
     * A uniform single-precision float in [`lo`, `hi`).
     *
     * `lo` and `hi` are finite. `lo` is at most `hi`, once both are rounded to single precision.
     * @param {number} lo
     * @param {number} hi
     * @returns {number}
     */
    uniformF32(lo: number, hi: number): number;
    /**
     * `uniformF32`, until `out` is full.
     * @template {Float32Array} T
     * @param {number} lo
     * @param {number} hi
     * @param {T} out
     * @returns {T}
     */
    fillUniformF32<T extends Float32Array>(lo: number, hi: number, out: T): T;
    /**
     * An angle from -pi to pi that is likeliest at `mean`, and the more so as `kappa` grows.
     *
     * `mean` is from -1e9 to 1e9. `kappa` is finite and at least 0.
     * @param {number} mean
     * @param {number} kappa
     * @returns {number}
     */
    vonMises(mean: number, kappa: number): number;
    /**
     * `vonMises`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} mean
     * @param {number} kappa
     * @param {T} out
     * @returns {T}
     */
    fillVonMises<T extends Float64Array>(mean: number, kappa: number, out: T): T;
    /**
     * A lifetime, which passes x with chance exp(-(x / `scale`)^`shape`).
     *
     * `shape` and `scale` are finite and above 0. No result may overflow, so `shape` is above about
     * 0.005.
     * @param {number} shape
     * @param {number} scale
     * @returns {number}
     */
    weibull(shape: number, scale?: number): number;
    /**
     * `weibull`, until `out` is full.
     * @template {Float64Array} T
     * @param {number} shape
     * @param {number} scale
     * @param {T} out
     * @returns {T}
     */
    fillWeibull<T extends Float64Array>(shape: number, scale: number, out: T): T;
    /**
     * How many of `n` trials fall to each weight.
     *
     * `n` is from 0 to 2^53. `weights` are finite and at least 0. They are not all 0, and need not
     * add up to 1.
     * @param {Integer} n
     * @param {Numbers} weights
     * @returns {Float64Array<ArrayBuffer>}
     */
    multinomial(n: Integer, weights: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `multinomial`, until `out` is full.
     * @template {CountArray} T
     * @param {Integer} n
     * @param {Numbers} weights
     * @param {T} out
     * @returns {T}
     */
    fillMultinomial<T extends CountArray>(n: Integer, weights: Numbers, out: T): T;
    /**
     * Shares that add up to 1, each with a mean in proportion to its alpha.
     *
     * `alphas` are from 0 to 1e280. They are not all 0, and the others are at least 1e-280.
     * @param {Numbers} alphas
     * @returns {Float64Array<ArrayBuffer>}
     */
    dirichlet(alphas: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `dirichlet`, until `out` is full.
     * @template {Float64Array} T
     * @param {Numbers} alphas
     * @param {T} out
     * @returns {T}
     */
    fillDirichlet<T extends Float64Array>(alphas: Numbers, out: T): T;
    /**
     * An index, with odds in proportion to its weight. For many draws, make a `Weighted`.
     *
     * `weights` are finite and at least 0. They are not all 0, and need not add up to 1.
     * @param {Numbers} weights
     * @returns {number}
     */
    weighted(weights: Numbers): number;
    /**
     * `weighted`, until `out` is full.
     * @template {IntegerArray} T
     * @param {Numbers} weights
     * @param {T} out
     * @returns {T}
     */
    fillWeighted<T extends IntegerArray>(weights: Numbers, out: T): T;
    /**
     * The total of dice, such as `3d6+2`, `d%`, `4dF`, `4d6kh3` (keep), `4d6dl1` (drop), `2d6r1`
     * and `2d6ro<3` (reroll), `3d6!` (explode), `10d10>=8` (count successes) or `(d8+2)*3/2`.
     *
     * `dice` has at most 1000 characters and 10,000 dice, no number above 10^9, and brackets at
     * most 16 deep. No result can pass 2^53 in size, and no divisor can be 0.
     * @param {string} dice
     * @returns {number}
     */
    roll(dice: string): number;
    /**
     * `roll`, until `out` is full.
     * @template {Float64Array | BigInt64Array} T
     * @param {string} dice
     * @param {T} out
     * @returns {T}
     */
    fillRoll<T extends Float64Array | BigInt64Array>(dice: string, out: T): T;
    /**
     * The sorted times in [0, `duration`) of events that come at random, `rate` in a unit of time
     * on average.
     *
     * `rate` and `duration` are finite and at least 0. `rate` * `duration` is at most 1e7.
     * @param {number} rate
     * @param {number} duration
     * @returns {Float64Array<ArrayBuffer>}
     */
    poissonProcess(rate: number, duration: number): Float64Array<ArrayBuffer>;
    /**
     * A float in [0, 1) that belongs to a place. It draws nothing, so places can be visited in any
     * order.
     * @param {Integer} x
     * @param {Integer} y
     * @param {Integer} z
     * @returns {number}
     */
    at(x: Integer, y: Integer, z?: Integer): number;
    /**
     * `at` for `height` rows of `width` places, starting at (`x0`, `y0`).
     *
     * No coordinate passes 2^63 - 1.
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {Integer} z
     * @returns {Float64Array<ArrayBuffer>}
     */
    grid(x0: Integer, y0: Integer, width: Integer, height: Integer, z?: Integer): Float64Array<ArrayBuffer>;
    /**
     * `grid` into an array of exactly the right length.
     * @template {Float64Array} T
     * @param {Integer} x0
     * @param {Integer} y0
     * @param {Integer} width
     * @param {Integer} height
     * @param {Integer} z
     * @param {T} out
     * @returns {T}
     */
    fillGrid<T extends Float64Array>(x0: Integer, y0: Integer, width: Integer, height: Integer, z: Integer, out: T): T;
    /**
     * `between` once for each item of the lists. A list of one item repeats it.
     *
     * `lo` is at most `hi`.
     * @template {readonly Integer[] | IntegerArray} T
     * @param {T} lo
     * @param {T} hi
     * @returns {AlikeEach<T>}
     */
    betweenEach<T extends readonly Integer[] | IntegerArray>(lo: T, hi: T): AlikeEach<T>;
    /**
     * `bernoulli` once for each item of the lists. A list of one item repeats it.
     *
     * `p` are from 0 to 1.
     * @param {Numbers} p
     * @returns {Uint8Array<ArrayBuffer>}
     */
    bernoulliEach(p: Numbers): Uint8Array<ArrayBuffer>;
    /**
     * `beta` once for each item of the lists. A list of one item repeats it.
     *
     * `a` and `b` are finite and above 0.
     * @param {Numbers} a
     * @param {Numbers} b
     * @returns {Float64Array<ArrayBuffer>}
     */
    betaEach(a: Numbers, b: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `binomial` once for each item of the lists. A list of one item repeats it.
     *
     * `n` are from 0 to 2^53. `p` are from 0 to 1.
     * @param {readonly Integer[] | IntegerArray} n
     * @param {Numbers} p
     * @returns {Float64Array<ArrayBuffer>}
     */
    binomialEach(n: readonly Integer[] | IntegerArray, p: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `box_muller` once for each item of the lists. A list of one item repeats it.
     *
     * `mean` are finite. `sd` are finite and at least 0. abs(`mean`) + 13 `sd` is finite.
     *
     * Each result takes 2 places: first, second.
     * @param {Numbers} mean
     * @param {Numbers} sd
     * @returns {Float64Array<ArrayBuffer>}
     */
    boxMullerEach(mean: Numbers, sd: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `chi_square` once for each item of the lists. A list of one item repeats it.
     *
     * `df` are from 1e-300 to 1e300.
     * @param {Numbers} df
     * @returns {Float64Array<ArrayBuffer>}
     */
    chiSquareEach(df: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `exponential` once for each item of the lists. A list of one item repeats it.
     *
     * `rate` are finite and above 0. No result may overflow, so `rate` is above about 3e-307.
     * @param {Numbers} rate
     * @returns {Float64Array<ArrayBuffer>}
     */
    exponentialEach(rate: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `gamma` once for each item of the lists. A list of one item repeats it.
     *
     * `shape` and `scale` are finite and above 0. No result may overflow.
     * @param {Numbers} shape
     * @param {Numbers} scale
     * @returns {Float64Array<ArrayBuffer>}
     */
    gammaEach(shape: Numbers, scale: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `geometric` once for each item of the lists. A list of one item repeats it.
     *
     * `p` are from 1e-14 to 1.
     * @param {Numbers} p
     * @returns {Float64Array<ArrayBuffer>}
     */
    geometricEach(p: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `hypergeometric` once for each item of the lists. A list of one item repeats it.
     *
     * `successes`, `failures` and `draws` are from 0 to 2^53. `successes` + `failures` is from
     * `draws` to 2^53.
     * @param {readonly Integer[] | IntegerArray} successes
     * @param {readonly Integer[] | IntegerArray} failures
     * @param {readonly Integer[] | IntegerArray} draws
     * @returns {Float64Array<ArrayBuffer>}
     */
    hypergeometricEach(successes: readonly Integer[] | IntegerArray, failures: readonly Integer[] | IntegerArray, draws: readonly Integer[] | IntegerArray): Float64Array<ArrayBuffer>;
    /**
     * `in_cone` once for each item of the lists. A list of one item repeats it.
     *
     * `x`, `y` and `z` are finite. `half_angle` are from 0 to 3.1415927410125732. The axis is not
     * all 0, and may have any length.
     *
     * Each result takes 3 places: x, y, z.
     * @param {Numbers} x
     * @param {Numbers} y
     * @param {Numbers} z
     * @param {Numbers} half_angle
     * @returns {Float64Array<ArrayBuffer>}
     */
    inConeEach(x: Numbers, y: Numbers, z: Numbers, half_angle: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `in_triangle` once for each item of the lists. A list of one item repeats it.
     *
     * `ax`, `ay`, `bx`, `by`, `cx` and `cy` are from -1e300 to 1e300.
     *
     * Each result takes 2 places: x, y.
     * @param {Numbers} ax
     * @param {Numbers} ay
     * @param {Numbers} bx
     * @param {Numbers} by
     * @param {Numbers} cx
     * @param {Numbers} cy
     * @returns {Float64Array<ArrayBuffer>}
     */
    inTriangleEach(ax: Numbers, ay: Numbers, bx: Numbers, by: Numbers, cx: Numbers, cy: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `lognormal` once for each item of the lists. A list of one item repeats it.
     *
     * `mu` are finite. `sigma` are finite and at least 0. `mu` + 13 `sigma` is at most 709.78.
     * @param {Numbers} mu
     * @param {Numbers} sigma
     * @returns {Float64Array<ArrayBuffer>}
     */
    lognormalEach(mu: Numbers, sigma: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `negative_binomial` once for each item of the lists. A list of one item repeats it.
     *
     * `successes` are above 0 and at most 1e300. `p` are from 1e-300 to 1. No result may come near
     * 2^53.
     * @param {Numbers} successes
     * @param {Numbers} p
     * @returns {Float64Array<ArrayBuffer>}
     */
    negativeBinomialEach(successes: Numbers, p: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `normal` once for each item of the lists. A list of one item repeats it.
     *
     * `mean` are finite. `sd` are finite and at least 0. abs(`mean`) + 13 `sd` is finite.
     * @param {Numbers} mean
     * @param {Numbers} sd
     * @returns {Float64Array<ArrayBuffer>}
     */
    normalEach(mean: Numbers, sd: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `pareto` once for each item of the lists. A list of one item repeats it.
     *
     * `shape` and `scale` are finite and above 0. No result may overflow, so `shape` is above about
     * 0.05.
     * @param {Numbers} shape
     * @param {Numbers} scale
     * @returns {Float64Array<ArrayBuffer>}
     */
    paretoEach(shape: Numbers, scale: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `poisson` once for each item of the lists. A list of one item repeats it.
     *
     * `mean` are from 0 to 1e15.
     * @param {Numbers} mean
     * @returns {Float64Array<ArrayBuffer>}
     */
    poissonEach(mean: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `student_t` once for each item of the lists. A list of one item repeats it.
     *
     * `df` are from 0.1 to 1e300.
     * @param {Numbers} df
     * @returns {Float64Array<ArrayBuffer>}
     */
    studentTEach(df: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `triangular` once for each item of the lists. A list of one item repeats it.
     *
     * `lo`, `mode` and `hi` are finite. `mode` is from `lo` to `hi`.
     * @param {Numbers} lo
     * @param {Numbers} mode
     * @param {Numbers} hi
     * @returns {Float64Array<ArrayBuffer>}
     */
    triangularEach(lo: Numbers, mode: Numbers, hi: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `truncated_normal` once for each item of the lists. A list of one item repeats it.
     *
     * `mean` are finite. `sd` are finite and at least 0. `lo` and `hi` are not NaN. `lo` is at most
     * `hi`, and abs(`mean`) + 40 `sd` is finite. If `sd` is 0, `mean` is within the bounds.
     * @param {Numbers} mean
     * @param {Numbers} sd
     * @param {Numbers} lo
     * @param {Numbers} hi
     * @returns {Float64Array<ArrayBuffer>}
     */
    truncatedNormalEach(mean: Numbers, sd: Numbers, lo: Numbers, hi: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `uniform` once for each item of the lists. A list of one item repeats it.
     *
     * `lo` and `hi` are finite. `lo` is at most `hi`, and equal ends give that value.
     * @param {Numbers} lo
     * @param {Numbers} hi
     * @returns {Float64Array<ArrayBuffer>}
     */
    uniformEach(lo: Numbers, hi: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `uniform_f32` once for each item of the lists. A list of one item repeats it.
     *
     * `lo` and `hi` are finite. `lo` is at most `hi`, once both are rounded to single precision.
     * @param {Numbers} lo
     * @param {Numbers} hi
     * @returns {Float32Array<ArrayBuffer>}
     */
    uniformF32Each(lo: Numbers, hi: Numbers): Float32Array<ArrayBuffer>;
    /**
     * `von_mises` once for each item of the lists. A list of one item repeats it.
     *
     * `mean` are from -1e9 to 1e9. `kappa` are finite and at least 0.
     * @param {Numbers} mean
     * @param {Numbers} kappa
     * @returns {Float64Array<ArrayBuffer>}
     */
    vonMisesEach(mean: Numbers, kappa: Numbers): Float64Array<ArrayBuffer>;
    /**
     * `weibull` once for each item of the lists. A list of one item repeats it.
     *
     * `shape` and `scale` are finite and above 0. No result may overflow, so `shape` is above about
     * 0.005.
     * @param {Numbers} shape
     * @param {Numbers} scale
     * @returns {Float64Array<ArrayBuffer>}
     */
    weibullEach(shape: Numbers, scale: Numbers): Float64Array<ArrayBuffer>;
    /**
     * The whole state as bytes that every language and every later release can restore.
     * @returns {Uint8Array<ArrayBuffer>}
     */
    serialize(): Uint8Array<ArrayBuffer>;
    /**
     * The whole state as one line of text that is safe in URLs and JSON.
     * @returns {string}
     */
    token(): string;
}
