/**
 * The chance that a draw from the binomial law is exactly `x`.
 * @param {number | bigint} x
 * @param {number | bigint} n
 * @param {number} p
 * @returns {number}
 */
export declare function binomialPmf(x: number | bigint, n: number | bigint, p: number): number;
/**
 * The chance that a draw from the binomial law is at most `x`.
 * @param {number | bigint} x
 * @param {number | bigint} n
 * @param {number} p
 * @returns {number}
 */
export declare function binomialCdf(x: number | bigint, n: number | bigint, p: number): number;
/**
 * The density of the exponential law at `x`.
 * @param {number} x
 * @param {number} rate
 * @returns {number}
 */
export declare function exponentialPdf(x: number, rate?: number): number;
/**
 * The chance that a draw from the exponential law is at most `x`.
 * @param {number} x
 * @param {number} rate
 * @returns {number}
 */
export declare function exponentialCdf(x: number, rate?: number): number;
/**
 * The chance that a draw from the hypergeometric law is exactly `x`.
 * @param {number | bigint} x
 * @param {number | bigint} successes
 * @param {number | bigint} failures
 * @param {number | bigint} draws
 * @returns {number}
 */
export declare function hypergeometricPmf(x: number | bigint, successes: number | bigint, failures: number | bigint, draws: number | bigint): number;
/**
 * The chance that a draw from the hypergeometric law is at most `x`.
 * @param {number | bigint} x
 * @param {number | bigint} successes
 * @param {number | bigint} failures
 * @param {number | bigint} draws
 * @returns {number}
 */
export declare function hypergeometricCdf(x: number | bigint, successes: number | bigint, failures: number | bigint, draws: number | bigint): number;
/**
 * The density of the lognormal law at `x`.
 * @param {number} x
 * @param {number} mu
 * @param {number} sigma
 * @returns {number}
 */
export declare function lognormalPdf(x: number, mu?: number, sigma?: number): number;
/**
 * The chance that a draw from the lognormal law is at most `x`.
 * @param {number} x
 * @param {number} mu
 * @param {number} sigma
 * @returns {number}
 */
export declare function lognormalCdf(x: number, mu?: number, sigma?: number): number;
/**
 * The density of the normal law at `x`.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @returns {number}
 */
export declare function normalPdf(x: number, mean?: number, sd?: number): number;
/**
 * The chance that a draw from the normal law is at most `x`.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @returns {number}
 */
export declare function normalCdf(x: number, mean?: number, sd?: number): number;
/**
 * The chance that a draw from the Poisson law is exactly `x`.
 * @param {number | bigint} x
 * @param {number} mean
 * @returns {number}
 */
export declare function poissonPmf(x: number | bigint, mean: number): number;
/**
 * The chance that a draw from the Poisson law is at most `x`.
 * @param {number | bigint} x
 * @param {number} mean
 * @returns {number}
 */
export declare function poissonCdf(x: number | bigint, mean: number): number;
/**
 * The density of the truncated normal law at `x`.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function truncatedNormalPdf(x: number, mean: number, sd: number, lo: number, hi: number): number;
/**
 * The chance that a draw from the truncated normal law is at most `x`.
 * @param {number} x
 * @param {number} mean
 * @param {number} sd
 * @param {number} lo
 * @param {number} hi
 * @returns {number}
 */
export declare function truncatedNormalCdf(x: number, mean: number, sd: number, lo: number, hi: number): number;
