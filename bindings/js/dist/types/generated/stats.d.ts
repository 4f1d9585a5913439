import type { Integer, Numbers } from "../arguments.js";
/** @import { Alike, AlikeEach, CountArray, Integer, IntegerArray, Numbers, TypedArray } from "../arguments.js" */
/** @import { Roll } from "../dice.js" */
/** @import { Entries } from "../names.js" */
/** @import { Rng } from "../rng.js" */
/**
 * Gives the mean (the average) of `xs`.
 *
 * Every number in `xs` must be finite. There must be at least one number.
 * @param {Numbers} xs
 * @returns {number}
 */
export declare function mean(xs: Numbers): number;
/**
 * Gives the sample variance of `xs`, which measures their spread. For n numbers, the sum of
 * squares is divided by n - 1 (Bessel's correction).
 *
 * Every number in `xs` must be finite. There must be at least two numbers.
 * @param {Numbers} xs
 * @returns {number}
 */
export declare function variance(xs: Numbers): number;
/**
 * Gives the chance that a result of `between` is exactly `x`.
 * @param {Integer} x
 * @param {Integer} lo
 * @param {Integer} hi
 * @returns {number}
 */
export declare function betweenPmf(x: Integer, lo: Integer, hi: Integer): number;
/**
 * Gives the chance that a result of `between` is at most `x`.
 * @param {Integer} x
 * @param {Integer} lo
 * @param {Integer} hi
 * @returns {number}
 */
export declare function betweenCdf(x: Integer, lo: Integer, hi: Integer): number;
/**
 * Gives the chance that a result of `bernoulli` is exactly `x`.
 *
 * `p` must be from 0 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function bernoulliPmf(x: Integer, p: number): number;
/**
 * Gives the chance that a result of `bernoulli` is at most `x`.
 *
 * `p` must be from 0 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function bernoulliCdf(x: Integer, p: number): number;
/**
 * Gives the density of `beta` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `a` and `b` must be finite and above 0. A distribution with only one
 * possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
export declare function betaPdf(x: number, a: number, b: number): number;
/**
 * Gives the chance that a result of `beta` is at most `x`.
 *
 * `x` must not be NaN. `a` and `b` must be finite and above 0.
 * @param {number} x
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
export declare function betaCdf(x: number, a: number, b: number): number;
/**
 * Gives the chance that a result of `binomial` is exactly `x`.
 *
 * `n` must be from 0 to 2^53. `p` must be from 0 to 1.
 * @param {Integer} x
 * @param {Integer} n
 * @param {number} p
 * @returns {number}
 */
export declare function binomialPmf(x: Integer, n: Integer, p: number): number;
/**
 * Gives the chance that a result of `binomial` is at most `x`.
 *
 * `n` must be from 0 to 2^53. `p` must be from 0 to 1.
 * @param {Integer} x
 * @param {Integer} n
 * @param {number} p
 * @returns {number}
 */
export declare function binomialCdf(x: Integer, n: Integer, p: number): number;
/**
 * Gives the density of `chi_square` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `df` must be from 1e-300 to 1e300. A distribution with only one possible
 * result has no density, so that is an error.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function chiSquarePdf(x: number, df: number): number;
/**
 * Gives the chance that a result of `chi_square` is at most `x`.
 *
 * `x` must not be NaN. `df` must be from 1e-300 to 1e300.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function chiSquareCdf(x: number, df: number): number;
/**
 * Gives the density of `exponential` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `rate` must be finite and above 0. A distribution with only one possible
 * result has no density, so that is an error.
 * @param {number} x
 * @param {number} rate
 * @returns {number}
 */
export declare function exponentialPdf(x: number, rate?: number): number;
/**
 * Gives the chance that a result of `exponential` is at most `x`.
 *
 * `x` must not be NaN. `rate` must be finite and above 0.
 * @param {number} x
 * @param {number} rate
 * @returns {number}
 */
export declare function exponentialCdf(x: number, rate?: number): number;
/**
 * Gives the density of `gamma` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `shape` and `scale` must be finite and above 0. A distribution with only
 * one possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function gammaPdf(x: number, shape: number, scale?: number): number;
/**
 * Gives the chance that a result of `gamma` is at most `x`.
 *
 * `x` must not be NaN. `shape` and `scale` must be finite and above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function gammaCdf(x: number, shape: number, scale?: number): number;
/**
 * Gives the chance that a result of `geometric` is exactly `x`.
 *
 * `p` must be from 1e-14 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function geometricPmf(x: Integer, p: number): number;
/**
 * Gives the chance that a result of `geometric` is at most `x`.
 *
 * `p` must be from 1e-14 to 1.
 * @param {Integer} x
 * @param {number} p
 * @returns {number}
 */
export declare function geometricCdf(x: Integer, p: number): number;
/**
 * Gives the chance that a result of `hypergeometric` is exactly `x`.
 *
 * `successes`, `failures` and `draws` must be from 0 to 2^53.
 * @param {Integer} x
 * @param {Integer} successes
 * @param {Integer} failures
 * @param {Integer} draws
 * @returns {number}
 */
export declare function hypergeometricPmf(x: Integer, successes: Integer, failures: Integer, draws: Integer): number;
/**
 * Gives the chance that a result of `hypergeometric` is at most `x`.
 *
 * `successes`, `failures` and `draws` must be from 0 to 2^53.
 * @param {Integer} x
 * @param {Integer} successes
 * @param {Integer} failures
 * @param {Integer} draws
 * @returns {number}
 */
export declare function hypergeometricCdf(x: Integer, successes: Integer, failures: Integer, draws: Integer): number;
/**
 * Gives the density of `lognormal` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `mu` must be finite. `sigma` must be finite and at least 0. A
 * distribution with only one possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} mu
 * @param {number} sigma
 * @returns {number}
 */
export declare function lognormalPdf(x: number, mu?: number, sigma?: number): number;
/**
 * Gives the chance that a result of `lognormal` is at most `x`.
 *
 * `x` must not be NaN. `mu` must be finite. `sigma` must be finite and at least 0.
 * @param {number} x
 * @param {number} mu
 * @param {number} sigma
 * @returns {number}
 */
export declare function lognormalCdf(x: number, mu?: number, sigma?: number): number;
/**
 * Gives the chance that a result of `negative_binomial` is exactly `x`.
 *
 * `successes` must be above 0 and at most 1e300. `p` must be from 1e-300 to 1.
 * @param {Integer} x
 * @param {number} successes
 * @param {number} p
 * @returns {number}
 */
export declare function negativeBinomialPmf(x: Integer, successes: number, p: number): number;
/**
 * Gives the chance that a result of `negative_binomial` is at most `x`.
 *
 * `successes` must be above 0 and at most 1e300. `p` must be from 1e-300 to 1.
 * @param {Integer} x
 * @param {number} successes
 * @param {number} p
 * @returns {number}
 */
export declare function negativeBinomialCdf(x: Integer, successes: number, p: number): number;
/**
 * Gives the density of `normal` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `mean` must be finite. `sd` must be finite and at least 0. A
 * distribution with only one possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @returns {number}
 */
export declare function normalPdf(x: number, mean?: number, sd?: number): number;
/**
 * Gives the chance that a result of `normal` is at most `x`.
 *
 * `x` must not be NaN. `mean` must be finite. `sd` must be finite and at least 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @returns {number}
 */
export declare function normalCdf(x: number, mean?: number, sd?: number): number;
/**
 * Gives the density of `pareto` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `shape` and `scale` must be finite and above 0. A distribution with only
 * one possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function paretoPdf(x: number, shape: number, scale?: number): number;
/**
 * Gives the chance that a result of `pareto` is at most `x`.
 *
 * `x` must not be NaN. `shape` and `scale` must be finite and above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function paretoCdf(x: number, shape: number, scale?: number): number;
/**
 * Gives the chance that a result of `poisson` is exactly `x`.
 *
 * `mean` must be from 0 to 1e15.
 * @param {Integer} x
 * @param {number} mean
 * @returns {number}
 */
export declare function poissonPmf(x: Integer, mean: number): number;
/**
 * Gives the chance that a result of `poisson` is at most `x`.
 *
 * `mean` must be from 0 to 1e15.
 * @param {Integer} x
 * @param {number} mean
 * @returns {number}
 */
export declare function poissonCdf(x: Integer, mean: number): number;
/**
 * Gives the density of `student_t` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `df` must be from 0.1 to 1e300. A distribution with only one possible
 * result has no density, so that is an error.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function studentTPdf(x: number, df: number): number;
/**
 * Gives the chance that a result of `student_t` is at most `x`.
 *
 * `x` must not be NaN. `df` must be from 0.1 to 1e300.
 * @param {number} x
 * @param {number} df
 * @returns {number}
 */
export declare function studentTCdf(x: number, df: number): number;
/**
 * Gives the density of `triangular` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `lo`, `mode` and `hi` must be finite. A distribution with only one
 * possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} lo
 * @param {number} mode
 * @param {number} hi
 * @returns {number}
 */
export declare function triangularPdf(x: number, lo: number, mode: number, hi: number): number;
/**
 * Gives the chance that a result of `triangular` is at most `x`.
 *
 * `x` must not be NaN. `lo`, `mode` and `hi` must be finite.
 * @param {number} x
 * @param {number} lo
 * @param {number} mode
 * @param {number} hi
 * @returns {number}
 */
export declare function triangularCdf(x: number, lo: number, mode: number, hi: number): number;
/**
 * Gives the density of `truncated_normal` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `mean` must be finite. `sd` must be finite and at least 0. `lo` and `hi`
 * must not be NaN. A distribution with only one possible result has no density, so that is an
 * error.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function truncatedNormalPdf(x: number, mean: number, sd: number, lo: number, hi: number): number;
/**
 * Gives the chance that a result of `truncated_normal` is at most `x`.
 *
 * `x` must not be NaN. `mean` must be finite. `sd` must be finite and at least 0. `lo` and `hi`
 * must not be NaN.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function truncatedNormalCdf(x: number, mean: number, sd: number, lo: number, hi: number): number;
/**
 * Gives the density of `uniform` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `lo` and `hi` must be finite. A distribution with only one possible
 * result has no density, so that is an error.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformPdf(x: number, lo: number, hi: number): number;
/**
 * Gives the chance that a result of `uniform` is at most `x`.
 *
 * `x` must not be NaN. `lo` and `hi` must be finite.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformCdf(x: number, lo: number, hi: number): number;
/**
 * Gives the density of `uniform_f32` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `lo` and `hi` must be finite. A distribution with only one possible
 * result has no density, so that is an error.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformF32Pdf(x: number, lo: number, hi: number): number;
/**
 * Gives the chance that a result of `uniform_f32` is at most `x`.
 *
 * `x` must not be NaN. `lo` and `hi` must be finite.
 * @param {number} x
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function uniformF32Cdf(x: number, lo: number, hi: number): number;
/**
 * Gives the density of `von_mises` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `mean` must be from -1e9 to 1e9. `kappa` must be finite and at least 0.
 * A distribution with only one possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} mean
 * @param {number} kappa
 * @returns {number}
 */
export declare function vonMisesPdf(x: number, mean: number, kappa: number): number;
/**
 * Gives the chance that a result of `von_mises` is at most `x`.
 *
 * `x` must not be NaN. `mean` must be from -1e9 to 1e9. `kappa` must be finite and at least 0.
 * @param {number} x
 * @param {number} mean
 * @param {number} kappa
 * @returns {number}
 */
export declare function vonMisesCdf(x: number, mean: number, kappa: number): number;
/**
 * Gives the density of `weibull` at `x`: how likely results near `x` are.
 *
 * `x` must not be NaN. `shape` and `scale` must be finite and above 0. A distribution with only
 * one possible result has no density, so that is an error.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function weibullPdf(x: number, shape: number, scale?: number): number;
/**
 * Gives the chance that a result of `weibull` is at most `x`.
 *
 * `x` must not be NaN. `shape` and `scale` must be finite and above 0.
 * @param {number} x
 * @param {number} shape
 * @param {number} scale
 * @returns {number}
 */
export declare function weibullCdf(x: number, shape: number, scale?: number): number;
