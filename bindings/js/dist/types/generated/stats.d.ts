import type { Integer, Numbers } from "../arguments.js";
/** @import { Alike, AlikeEach, CountArray, Integer, IntegerArray, Numbers, TypedArray } from "../arguments.js" */
/** @import { Roll } from "../dice.js" */
/** @import { Entries } from "../names.js" */
/** @import { Rng } from "../rng.js" */
/**
 * The mean of `xs`.
 *
 * `xs` are finite. There is at least one.
 * @param {Numbers} xs
 * @returns {number}
 */
export declare function mean(xs: Numbers): number;
/**
 * The variance of `xs`, with Bessel's correction.
 *
 * `xs` are finite. There are at least two.
 * @param {Numbers} xs
 * @returns {number}
 */
export declare function variance(xs: Numbers): number;
/**
 * The chance that a draw of `between` is exactly `x`.
 * @param {Integer} x
 * @param {Integer} lo
 * @param {Integer} hi
 * @returns {number}
 */
export declare function betweenPmf(x: Integer, lo: Integer, hi: Integer): number;
/**
 * The chance that a draw of `between` is at most `x`.
 * @param {Integer} x
 * @param {Integer} lo
 * @param {Integer} hi
 * @returns {number}
 */
export declare function betweenCdf(x: Integer, lo: Integer, hi: Integer): number;
/**
 * The chance that a draw of `bernoulli` is exactly `x`.
 *
 * `p` is from 0 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function bernoulliPmf(x: Integer, p: number): number;
/**
 * The chance that a draw of `bernoulli` is at most `x`.
 *
 * `p` is from 0 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function bernoulliCdf(x: Integer, p: number): number;
/**
 * The density of `beta` at `x`.
 *
 * `x` is not NaN. `a` and `b` are finite and above 0. A density needs a spread above 0.
 * @param {number} x
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
export declare function betaPdf(x: number, a: number, b: number): number;
/**
 * The chance that a draw of `beta` is at most `x`.
 *
 * `x` is not NaN. `a` and `b` are finite and above 0.
 * @param {number} x
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
export declare function betaCdf(x: number, a: number, b: number): number;
/**
 * The chance that a draw of `binomial` is exactly `x`.
 *
 * `n` is from 0 to 2^53. `p` is from 0 to 1.
 * @param {Integer} x
 * @param {Integer} n
 * @param {number} p
 * @returns {number}
 */
export declare function binomialPmf(x: Integer, n: Integer, p: number): number;
/**
 * The chance that a draw of `binomial` is at most `x`.
 *
 * `n` is from 0 to 2^53. `p` is from 0 to 1.
 * @param {Integer} x
 * @param {Integer} n
 * @param {number} p
 * @returns {number}
 */
export declare function binomialCdf(x: Integer, n: Integer, p: number): number;
/**
 * The density of `chi_square` at `x`.
 *
 * `x` is not NaN. `df` is from 1e-300 to 1e300. A density needs a spread above 0.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function chiSquarePdf(x: number, df: number): number;
/**
 * The chance that a draw of `chi_square` is at most `x`.
 *
 * `x` is not NaN. `df` is from 1e-300 to 1e300.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function chiSquareCdf(x: number, df: number): number;
/**
 * The density of `exponential` at `x`.
 *
 * `x` is not NaN. `rate` is finite and above 0. A density needs a spread above 0.
 * @param {number} x
 * @param {number} rate
 * @returns {number}
 */
export declare function exponentialPdf(x: number, rate?: number): number;
/**
 * The chance that a draw of `exponential` is at most `x`.
 *
 * `x` is not NaN. `rate` is finite and above 0.
 * @param {number} x
 * @param {number} rate
 * @returns {number}
 */
export declare function exponentialCdf(x: number, rate?: number): number;
/**
 * The density of `gamma` at `x`.
 *
 * `x` is not NaN. `shape` and `scale` are finite and above 0. A density needs a spread above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function gammaPdf(x: number, shape: number, scale?: number): number;
/**
 * The chance that a draw of `gamma` is at most `x`.
 *
 * `x` is not NaN. `shape` and `scale` are finite and above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function gammaCdf(x: number, shape: number, scale?: number): number;
/**
 * The chance that a draw of `geometric` is exactly `x`.
 *
 * `p` is from 1e-14 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function geometricPmf(x: Integer, p: number): number;
/**
 * The chance that a draw of `geometric` is at most `x`.
 *
 * `p` is from 1e-14 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function geometricCdf(x: Integer, p: number): number;
/**
 * The chance that a draw of `hypergeometric` is exactly `x`.
 *
 * `successes`, `failures` and `draws` are from 0 to 2^53.
 * @param {Integer} x
 * @param {Integer} successes
 * @param {Integer} failures
 * @param {Integer} draws
 * @returns {number}
 */
export declare function hypergeometricPmf(x: Integer, successes: Integer, failures: Integer, draws: Integer): number;
/**
 * The chance that a draw of `hypergeometric` is at most `x`.
 *
 * `successes`, `failures` and `draws` are from 0 to 2^53.
 * @param {Integer} x
 * @param {Integer} successes
 * @param {Integer} failures
 * @param {Integer} draws
 * @returns {number}
 */
export declare function hypergeometricCdf(x: Integer, successes: Integer, failures: Integer, draws: Integer): number;
/**
 * The density of `lognormal` at `x`.
 *
 * `x` is not NaN. `mu` is finite. `sigma` is finite and at least 0. A density needs a spread
 * above 0.
 * @param {number} x
 * @param {number} mu
 * @param {number} sigma
 * @returns {number}
 */
export declare function lognormalPdf(x: number, mu?: number, sigma?: number): number;
/**
 * The chance that a draw of `lognormal` is at most `x`.
 *
 * `x` is not NaN. `mu` is finite. `sigma` is finite and at least 0.
 * @param {number} x
 * @param {number} mu
 * @param {number} sigma
 * @returns {number}
 */
export declare function lognormalCdf(x: number, mu?: number, sigma?: number): number;
/**
 * The chance that a draw of `negative_binomial` is exactly `x`.
 *
 * `successes` is above 0 and at most 1e300. `p` is from 1e-300 to 1.
 * @param {Integer} x
 * @param {number} successes
 * @param {number} p
 * @returns {number}
 */
export declare function negativeBinomialPmf(x: Integer, successes: number, p: number): number;
/**
 * The chance that a draw of `negative_binomial` is at most `x`.
 *
 * `successes` is above 0 and at most 1e300. `p` is from 1e-300 to 1.
 * @param {Integer} x
 * @param {number} successes
 * @param {number} p
 * @returns {number}
 */
export declare function negativeBinomialCdf(x: Integer, successes: number, p: number): number;
/**
 * The density of `normal` at `x`.
 *
 * `x` is not NaN. `mean` is finite. `sd` is finite and at least 0. A density needs a spread
 * above 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @returns {number}
 */
export declare function normalPdf(x: number, mean?: number, sd?: number): number;
/**
 * The chance that a draw of `normal` is at most `x`.
 *
 * `x` is not NaN. `mean` is finite. `sd` is finite and at least 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @returns {number}
 */
export declare function normalCdf(x: number, mean?: number, sd?: number): number;
/**
 * The density of `pareto` at `x`.
 *
 * `x` is not NaN. `shape` and `scale` are finite and above 0. A density needs a spread above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function paretoPdf(x: number, shape: number, scale?: number): number;
/**
 * The chance that a draw of `pareto` is at most `x`.
 *
 * `x` is not NaN. `shape` and `scale` are finite and above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function paretoCdf(x: number, shape: number, scale?: number): number;
/**
 * The chance that a draw of `poisson` is exactly `x`.
 *
 * `mean` is from 0 to 1e15.
 * @param {Integer} x
 * @param {number} mean
 * @returns {number}
 */
export declare function poissonPmf(x: Integer, mean: number): number;
/**
 * The chance that a draw of `poisson` is at most `x`.
 *
 * `mean` is from 0 to 1e15.
 * @param {Integer} x
 * @param {number} mean
 * @returns {number}
 */
export declare function poissonCdf(x: Integer, mean: number): number;
/**
 * The density of `student_t` at `x`.
 *
 * `x` is not NaN. `df` is from 0.1 to 1e300. A density needs a spread above 0.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function studentTPdf(x: number, df: number): number;
/**
 * The chance that a draw of `student_t` is at most `x`.
 *
 * `x` is not NaN. `df` is from 0.1 to 1e300.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function studentTCdf(x: number, df: number): number;
/**
 * The density of `triangular` at `x`.
 *
 * `x` is not NaN. `lo`, `mode` and `hi` are finite. A density needs a spread above 0.
 * @param {number} x
 * @param {number} lo
 * @param {number} mode
 * @param {number} hi
 * @returns {number}
 */
export declare function triangularPdf(x: number, lo: number, mode: number, hi: number): number;
/**
 * The chance that a draw of `triangular` is at most `x`.
 *
 * `x` is not NaN. `lo`, `mode` and `hi` are finite.
 * @param {number} x
 * @param {number} lo
 * @param {number} mode
 * @param {number} hi
 * @returns {number}
 */
export declare function triangularCdf(x: number, lo: number, mode: number, hi: number): number;
/**
 * The density of `truncated_normal` at `x`.
 *
 * `x` is not NaN. `mean` is finite. `sd` is finite and at least 0. `lo` and `hi` are not NaN. A
 * density needs a spread above 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function truncatedNormalPdf(x: number, mean: number, sd: number, lo: number, hi: number): number;
/**
 * The chance that a draw of `truncated_normal` is at most `x`.
 *
 * `x` is not NaN. `mean` is finite. `sd` is finite and at least 0. `lo` and `hi` are not NaN.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function truncatedNormalCdf(x: number, mean: number, sd: number, lo: number, hi: number): number;
/**
 * The density of `uniform` at `x`.
 *
 * `x` is not NaN. `lo` and `hi` are finite. A density needs a spread above 0.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformPdf(x: number, lo: number, hi: number): number;
/**
 * The chance that a draw of `uniform` is at most `x`.
 *
 * `x` is not NaN. `lo` and `hi` are finite.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformCdf(x: number, lo: number, hi: number): number;
/**
 * The density of `uniform_f32` at `x`.
 *
 * `x` is not NaN. `lo` and `hi` are finite. A density needs a spread above 0.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformF32Pdf(x: number, lo: number, hi: number): number;
/**
 * The chance that a draw of `uniform_f32` is at most `x`.
 *
 * `x` is not NaN. `lo` and `hi` are finite.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformF32Cdf(x: number, lo: number, hi: number): number;
/**
 * The density of `von_mises` at `x`.
 *
 * `x` is not NaN. `mean` is from -1e9 to 1e9. `kappa` is finite and at least 0. A density needs
 * a spread above 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} kappa
 * @returns {number}
 */
export declare function vonMisesPdf(x: number, mean: number, kappa: number): number;
/**
 * The chance that a draw of `von_mises` is at most `x`.
 *
 * `x` is not NaN. `mean` is from -1e9 to 1e9. `kappa` is finite and at least 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} kappa
 * @returns {number}
 */
export declare function vonMisesCdf(x: number, mean: number, kappa: number): number;
/**
 * The density of `weibull` at `x`.
 *
 * `x` is not NaN. `shape` and `scale` are finite and above 0. A density needs a spread above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function weibullPdf(x: number, shape: number, scale?: number): number;
/**
 * The chance that a draw of `weibull` is at most `x`.
 *
 * `x` is not NaN. `shape` and `scale` are finite and above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function weibullCdf(x: number, shape: number, scale?: number): number;
