import type { Integer } from "./arguments.js";
/** @import { Integer } from "./arguments.js" */
/** @type {(value: unknown, name: string) => Integer} */
export declare const bound: (value: unknown, name: string) => Integer;
/** @type {(lo: Integer, hi: Integer) => boolean} */
export declare function areUnsigned(lo: Integer, hi: Integer): boolean;
/** @type {(rng: number, n: Integer) => Integer} */
export declare function coreBelow(rng: number, n: Integer): Integer;
/** @type {(rng: number, lo: Integer, hi: Integer) => Integer} */
export declare function coreBetween(rng: number, lo: Integer, hi: Integer): Integer;
/**
 * The number below `n` that a word gives, if Lemire's method accepts it at once, and otherwise -1.
 * Up to 2^21, the product is exact in a double.
 * @type {(word: number, n: number) => number}
 */
export declare const scaled: (word: number, n: number) => number;
/**
 * `scaled` of the next word of `sameseed_cursor`. If it gives -1, nothing is drawn.
 * @type {(rng: number, n: number) => number}
 */
export declare function readyBelow(rng: number, n: number): number;
/** @type {(rng: number, n: number) => number} */
export declare function numberBelow(rng: number, n: number): number;
