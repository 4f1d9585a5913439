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
     * The engine's full name, with its parameters.
     * @returns {string}
     */
    get engine(): string;
    /**
     * Gives a 32-bit hash of the state. Compare it between machines to find a desync.
     * @returns {number}
     */
    fingerprint(): number;
    /**
     * Skips `n` raw outputs.
     *
     * If the engine cannot skip ahead, `n` must be at most 2^32.
     * @param {Integer} n
     */
    discard(n: Integer): void;
    /**
     * Moves far ahead in the stream, with the jump that the engine's author published.
     *
     * Only the xoshiro engines can jump.
     */
    jump(): void;
    /**
     * Moves even further ahead, with the long jump that the engine's author published.
     *
     * Only the xoshiro engines can jump.
     */
    longJump(): void;
    /**
     * Gives a raw output as a fraction. It is `raw` divided by (`raw_max` + 1).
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
     * Gives 32 random bits.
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
     * Gives 64 random bits.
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
     * Gives a 32-bit float that is at least 0 and below 1. Every multiple of 2^-24 is equally
     * likely.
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
     * Gives a 64-bit float that is at least 0 and below 1. Every multiple of 2^-53 is equally
     * likely.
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
     * Use this for something that happens or not, such as a critical hit. It gives true with chance
     * `p`.
     *
     * `p` must be from 0 to 1.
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
     * Use this for an uncertain proportion, such as the quality of an item. The result is from 0 to
     * 1, and its mean is `a` / (`a` + `b`).
     *
     * `a` and `b` must be finite and above 0.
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
     * Use this to count successes, such as the critical hits in `n` attacks. Each of the `n` tries
     * succeeds with chance `p`.
     *
     * `n` must be from 0 to 2^53. `p` must be from 0 to 1.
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
     * Use this for two independent `normal` values at once. They are made with the Box-Muller
     * transform.
     *
     * `mean` must be finite. `sd` must be finite and at least 0. abs(`mean`) + 13 * `sd` must be
     * finite.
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
     * Use this in statistics, for a sum of squared normal values. It adds the squares of `df`
     * values with mean 0 and standard deviation 1. `df` does not have to be a whole number.
     *
     * `df` must be from 1e-300 to 1e300.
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
     * Use this for the time until the next random event, such as a spawn. On average, `rate` events
     * happen in one unit of time, so the mean wait is 1 / `rate`.
     *
     * `rate` must be finite and above 0. Every possible result must fit in a 64-bit float, so
     * `rate` must be above about 3e-307.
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
     * Use this for the time until several random events have happened. `shape` is the number of
     * events, and does not have to be whole. `scale` is the mean time for one. The mean result is
     * `shape` * `scale`.
     *
     * `shape` and `scale` must be finite and above 0. Every possible result must fit in a 64-bit
     * float.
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
     * Use this for the tries until a success, such as the kills until an item drops. Each try
     * succeeds with chance `p`. The count includes the successful try.
     *
     * `p` must be from 1e-14 to 1.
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
     * Use this to count cards of one kind in a hand. The deck has `successes` cards of that kind
     * and `failures` others. `draws` cards are taken, and none is put back.
     *
     * `successes`, `failures` and `draws` must be from 0 to 2^53. `successes` + `failures` must be
     * at least `draws`, and at most 2^53.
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
     * Use this for a shot that spreads around its aim. It gives a vector of length 1 within
     * `half_angle` radians of the axis (`x`, `y`, `z`). All such directions are equally likely.
     *
     * `x`, `y` and `z` must be finite. `half_angle` must be from 0 to 3.1415927410125732. The axis
     * can have any length but 0.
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
     * Use this for a position inside a circle. The radius is 1, the centre is (0, 0), and all
     * points are equally likely.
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
     * Use this for a position inside a sphere. The radius is 1, the centre is (0, 0, 0), and all
     * points are equally likely.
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
     * Use this for a position inside a triangle. The arguments are its three corners, and all
     * points are equally likely.
     *
     * `ax`, `ay`, `bx`, `by`, `cx` and `cy` must be from -1e300 to 1e300.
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
     * Use this for positive sizes that are sometimes very large, such as incomes or towns. The
     * logarithm of the result is normal, with mean `mu` and standard deviation `sigma`.
     *
     * `mu` must be finite. `sigma` must be finite and at least 0. `mu` + 13 * `sigma` must be at
     * most 709.78.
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
     * Use this to count the failures before a number of successes. Each try succeeds with chance
     * `p`. `successes` does not have to be a whole number.
     *
     * `successes` must be above 0 and at most 1e300. `p` must be from 1e-300 to 1. It is an error
     * if a result could come near 2^53.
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
     * Use this for values that cluster around an average, such as heights. This is the bell curve.
     * `sd` is the standard deviation: about 68% of results are within `sd` of `mean`.
     *
     * `mean` must be finite. `sd` must be finite and at least 0. abs(`mean`) + 13 * `sd` must be
     * finite.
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
     * Use this for a direction in 2D. It gives a vector of length 1, and all directions are equally
     * likely.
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
     * Use this for a direction in 3D. It gives a vector of length 1, and all directions are equally
     * likely.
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
     * Use this for many small values and a few huge ones, such as treasure. The result is at least
     * `scale`. It is above x with chance (`scale` / x)^`shape`.
     *
     * `shape` and `scale` must be finite and above 0. Every possible result must fit in a 64-bit
     * float, so `shape` must be above about 0.05.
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
     * Use this to count independent events, such as the monsters in a room. The average count is
     * `mean`.
     *
     * `mean` must be from 0 to 1e15.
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
     * Use this for an orientation in 3D. It gives a quaternion (x, y, z, w) of length 1, and all
     * orientations are equally likely.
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
     * Use this for errors that are usually small and sometimes very large. This is Student's t
     * distribution with `df` degrees of freedom. A smaller `df` gives more extreme results.
     *
     * `df` must be from 0.1 to 1e300.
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
     * Use this for a best guess between two bounds. The result is from `lo` to `hi`, and is most
     * likely near `mode`.
     *
     * `lo`, `mode` and `hi` must be finite. `mode` must be from `lo` to `hi`.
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
     * Use this for a `normal` value that must stay from `lo` to `hi`. Unlike clamping, it does not
     * pile up results on the bounds. Either bound can be infinite.
     *
     * `mean` must be finite. `sd` must be finite and at least 0. `lo` and `hi` must not be NaN.
     * `lo` must be at most `hi`, and abs(`mean`) + 40 * `sd` must be finite. If `sd` is 0, `mean`
     * must be from `lo` to `hi`.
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
     * Use this for any value in a range, all equally likely. The result is at least `lo` and below
     * `hi`.
     *
     * `lo` and `hi` must be finite. `lo` must be at most `hi`. If they are equal, the result is
     * that value.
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
     * Use this in place of `uniform` when you need a 32-bit float. The result is at least `lo` and
     * below `hi`.
     *
     * `lo` and `hi` must be finite. `lo` must be at most `hi`, after both are rounded to 32-bit
     * floats.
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
     * Use this for an angle that is usually near `mean`, such as the wind's direction. The result
     * is from -pi to pi. A larger `kappa` keeps it closer to `mean`.
     *
     * `mean` must be from -1e9 to 1e9. `kappa` must be finite and at least 0.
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
     * Use this for lifetimes, such as the time until a tool breaks. The result is above x with
     * chance exp(-(x / `scale`)^`shape`).
     *
     * `shape` and `scale` must be finite and above 0. Every possible result must fit in a 64-bit
     * float, so `shape` must be above about 0.005.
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
     * Use this to split `n` things at random, such as coins among chests. Each thing picks an index
     * by weight, and the result has the count for each index.
     *
     * `n` must be from 0 to 2^53. Every number in `weights` must be finite and at least 0. At least
     * one weight must be above 0. The weights do not have to add up to 1.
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
     * Use this for random shares that add up to 1, such as a mix of ores. The mean of each share is
     * in proportion to its number in `alphas`.
     *
     * Every number in `alphas` must be from 0 to 1e280. At least one must be above 0, and those
     * that are must be at least 1e-280.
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
     * Picks an index by weight. Twice the weight means twice the chance. For many draws from the
     * same weights, make a `Weighted`.
     *
     * Every number in `weights` must be finite and at least 0. At least one weight must be above 0.
     * The weights do not have to add up to 1.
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
     * Rolls tabletop dice, such as `3d6+2`, and gives the total. It also reads `d%`, `4dF` (Fudge
     * dice), `4d6kh3` (keep the highest), `4d6dl1` (drop the lowest), `2d6r1` and `2d6ro<3`
     * (reroll), `3d6!` (explode), `10d10>=8` (count successes) and arithmetic such as `(d8+2)*3/2`.
     *
     * `dice` can have at most 1000 characters, 10,000 dice and 16 levels of brackets, and no number
     * above 10^9. Every possible result must be from -2^53 to 2^53. A divisor that could be 0 is an
     * error.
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
     * Use this for the times of all random events in a period, such as meteor strikes. On average,
     * `rate` events happen in one unit of time. The times are sorted, and are at least 0 and below
     * `duration`.
     *
     * `rate` and `duration` must be finite and at least 0. `rate` * `duration` must be at most 1e7.
     * @param {number} rate
     * @param {number} duration
     * @returns {Float64Array<ArrayBuffer>}
     */
    poissonProcess(rate: number, duration: number): Float64Array<ArrayBuffer>;
    /**
     * Gives a fixed random number for a place, such as a tile. It is at least 0 and below 1. It
     * takes no numbers from the generator, so you can visit places in any order.
     * @param {Integer} x
     * @param {Integer} y
     * @param {Integer} z
     * @returns {number}
     */
    at(x: Integer, y: Integer, z?: Integer): number;
    /**
     * Gives `at` for a rectangle of places. There are `height` rows of `width` places, starting at
     * (`x0`, `y0`).
     *
     * Every coordinate must be at most 2^63 - 1.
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
     * Calls `between` once for each item of the lists. A list with one item is used for every call.
     *
     * `lo` must be at most `hi`.
     * @template {readonly Integer[] | IntegerArray} T
     * @param {T} lo
     * @param {T} hi
     * @returns {AlikeEach<T>}
     */
    betweenEach<T extends readonly Integer[] | IntegerArray>(lo: T, hi: T): AlikeEach<T>;
    /**
     * Calls `bernoulli` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `p` must be from 0 to 1.
     * @param {Numbers} p
     * @returns {Uint8Array<ArrayBuffer>}
     */
    bernoulliEach(p: Numbers): Uint8Array<ArrayBuffer>;
    /**
     * Calls `beta` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `a` and `b` must be finite and above 0.
     * @param {Numbers} a
     * @param {Numbers} b
     * @returns {Float64Array<ArrayBuffer>}
     */
    betaEach(a: Numbers, b: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `binomial` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `n` must be from 0 to 2^53. Every number in `p` must be from 0 to 1.
     * @param {readonly Integer[] | IntegerArray} n
     * @param {Numbers} p
     * @returns {Float64Array<ArrayBuffer>}
     */
    binomialEach(n: readonly Integer[] | IntegerArray, p: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `box_muller` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `mean` must be finite. Every number in `sd` must be finite and at least 0.
     * abs(`mean`) + 13 * `sd` must be finite.
     *
     * Each result takes 2 places: first, second.
     * @param {Numbers} mean
     * @param {Numbers} sd
     * @returns {Float64Array<ArrayBuffer>}
     */
    boxMullerEach(mean: Numbers, sd: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `chi_square` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `df` must be from 1e-300 to 1e300.
     * @param {Numbers} df
     * @returns {Float64Array<ArrayBuffer>}
     */
    chiSquareEach(df: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `exponential` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `rate` must be finite and above 0. Every possible result must fit in a 64-bit
     * float, so `rate` must be above about 3e-307.
     * @param {Numbers} rate
     * @returns {Float64Array<ArrayBuffer>}
     */
    exponentialEach(rate: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `gamma` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `shape` and `scale` must be finite and above 0. Every possible result must
     * fit in a 64-bit float.
     * @param {Numbers} shape
     * @param {Numbers} scale
     * @returns {Float64Array<ArrayBuffer>}
     */
    gammaEach(shape: Numbers, scale: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `geometric` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `p` must be from 1e-14 to 1.
     * @param {Numbers} p
     * @returns {Float64Array<ArrayBuffer>}
     */
    geometricEach(p: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `hypergeometric` once for each item of the lists. A list with one item is used for
     * every call.
     *
     * Every number in `successes`, `failures` and `draws` must be from 0 to 2^53. `successes` +
     * `failures` must be at least `draws`, and at most 2^53.
     * @param {readonly Integer[] | IntegerArray} successes
     * @param {readonly Integer[] | IntegerArray} failures
     * @param {readonly Integer[] | IntegerArray} draws
     * @returns {Float64Array<ArrayBuffer>}
     */
    hypergeometricEach(successes: readonly Integer[] | IntegerArray, failures: readonly Integer[] | IntegerArray, draws: readonly Integer[] | IntegerArray): Float64Array<ArrayBuffer>;
    /**
     * Calls `in_cone` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `x`, `y` and `z` must be finite. Every number in `half_angle` must be from 0
     * to 3.1415927410125732. The axis can have any length but 0.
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
     * Calls `in_triangle` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `ax`, `ay`, `bx`, `by`, `cx` and `cy` must be from -1e300 to 1e300.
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
     * Calls `lognormal` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `mu` must be finite. Every number in `sigma` must be finite and at least 0.
     * `mu` + 13 * `sigma` must be at most 709.78.
     * @param {Numbers} mu
     * @param {Numbers} sigma
     * @returns {Float64Array<ArrayBuffer>}
     */
    lognormalEach(mu: Numbers, sigma: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `negative_binomial` once for each item of the lists. A list with one item is used for
     * every call.
     *
     * Every number in `successes` must be above 0 and at most 1e300. Every number in `p` must be
     * from 1e-300 to 1. It is an error if a result could come near 2^53.
     * @param {Numbers} successes
     * @param {Numbers} p
     * @returns {Float64Array<ArrayBuffer>}
     */
    negativeBinomialEach(successes: Numbers, p: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `normal` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `mean` must be finite. Every number in `sd` must be finite and at least 0.
     * abs(`mean`) + 13 * `sd` must be finite.
     * @param {Numbers} mean
     * @param {Numbers} sd
     * @returns {Float64Array<ArrayBuffer>}
     */
    normalEach(mean: Numbers, sd: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `pareto` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `shape` and `scale` must be finite and above 0. Every possible result must
     * fit in a 64-bit float, so `shape` must be above about 0.05.
     * @param {Numbers} shape
     * @param {Numbers} scale
     * @returns {Float64Array<ArrayBuffer>}
     */
    paretoEach(shape: Numbers, scale: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `poisson` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `mean` must be from 0 to 1e15.
     * @param {Numbers} mean
     * @returns {Float64Array<ArrayBuffer>}
     */
    poissonEach(mean: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `student_t` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `df` must be from 0.1 to 1e300.
     * @param {Numbers} df
     * @returns {Float64Array<ArrayBuffer>}
     */
    studentTEach(df: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `triangular` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `lo`, `mode` and `hi` must be finite. `mode` must be from `lo` to `hi`.
     * @param {Numbers} lo
     * @param {Numbers} mode
     * @param {Numbers} hi
     * @returns {Float64Array<ArrayBuffer>}
     */
    triangularEach(lo: Numbers, mode: Numbers, hi: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `truncated_normal` once for each item of the lists. A list with one item is used for
     * every call.
     *
     * Every number in `mean` must be finite. Every number in `sd` must be finite and at least 0.
     * Every number in `lo` and `hi` must not be NaN. `lo` must be at most `hi`, and abs(`mean`) +
     * 40 * `sd` must be finite. If `sd` is 0, `mean` must be from `lo` to `hi`.
     * @param {Numbers} mean
     * @param {Numbers} sd
     * @param {Numbers} lo
     * @param {Numbers} hi
     * @returns {Float64Array<ArrayBuffer>}
     */
    truncatedNormalEach(mean: Numbers, sd: Numbers, lo: Numbers, hi: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `uniform` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `lo` and `hi` must be finite. `lo` must be at most `hi`. If they are equal,
     * the result is that value.
     * @param {Numbers} lo
     * @param {Numbers} hi
     * @returns {Float64Array<ArrayBuffer>}
     */
    uniformEach(lo: Numbers, hi: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `uniform_f32` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `lo` and `hi` must be finite. `lo` must be at most `hi`, after both are
     * rounded to 32-bit floats.
     * @param {Numbers} lo
     * @param {Numbers} hi
     * @returns {Float32Array<ArrayBuffer>}
     */
    uniformF32Each(lo: Numbers, hi: Numbers): Float32Array<ArrayBuffer>;
    /**
     * Calls `von_mises` once for each item of the lists. A list with one item is used for every
     * call.
     *
     * Every number in `mean` must be from -1e9 to 1e9. Every number in `kappa` must be finite and
     * at least 0.
     * @param {Numbers} mean
     * @param {Numbers} kappa
     * @returns {Float64Array<ArrayBuffer>}
     */
    vonMisesEach(mean: Numbers, kappa: Numbers): Float64Array<ArrayBuffer>;
    /**
     * Calls `weibull` once for each item of the lists. A list with one item is used for every call.
     *
     * Every number in `shape` and `scale` must be finite and above 0. Every possible result must
     * fit in a 64-bit float, so `shape` must be above about 0.005.
     * @param {Numbers} shape
     * @param {Numbers} scale
     * @returns {Float64Array<ArrayBuffer>}
     */
    weibullEach(shape: Numbers, scale: Numbers): Float64Array<ArrayBuffer>;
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
}
