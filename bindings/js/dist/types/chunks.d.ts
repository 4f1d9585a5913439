import type { ArrayType, Integer, TypedArray } from "./arguments.js";
/**
 * Stands for the `out` of a grid, to have one made.
 * @type {any}
 */
export declare const NEW_ARRAY: any;
/** It counts in results, or for a grid in rows. */
declare class Chunks {
    #private;
    /** How many come before this chunk. */
    done: number;
    /** How many are in it. */
    count: number;
    /**
     * For an array of this type, clamped or not, with results of `width` places each.
     * @type {(out: TypedArray, Type: ArrayType, width: number) => void}
     */
    start(out: TypedArray, Type: ArrayType, width: number): void;
    /**
     * The same in one chunk, for a call that may refuse any of its items.
     * @type {(out: TypedArray, Type: ArrayType) => void}
     */
    startWhole(out: TypedArray, Type: ArrayType): void;
    /**
     * For any array that holds the integers from `lo` to `hi`, of which the module writes 64 bits.
     * @type {(out: TypedArray, lo: Integer, hi: Integer, minCount?: number, width?: number) => void}
     */
    startIntegers(out: TypedArray, lo: Integer, hi: Integer, minCount?: number | undefined, width?: number | undefined): void;
    /**
     * For exactly so many results, in so many rows of each layer. Returns the array.
     * @type {(out: any, Type: ArrayType, width: number, results: number, rows: number, layers?: number) => any}
     */
    startGrid(out: any, Type: ArrayType, width: number, results: number, rows: number, layers?: number | undefined): any;
    /** How many places of the array this chunk takes. */
    get places(): number;
    /** How many results are in this chunk of a grid. */
    get results(): number;
    /**
     * Copies this chunk to its place, and tells whether there is another.
     * @param {any} out
     */
    next(out: any): boolean;
}
export declare const chunks: Chunks;
/**
 * Joins the lists of a rectangle's bands, so that the module's memory holds only one at a time.
 * @param {number} y0
 * @param {number} y1
 * @param {(y0: number) => number} endOfBand
 * @param {(y0: number, y1: number) => Float64Array<ArrayBuffer>} listBand
 */
export declare function inBands(y0: number, y1: number, endOfBand: (y0: number) => number, listBand: (y0: number, y1: number) => Float64Array<ArrayBuffer>): Float64Array<ArrayBuffer>;
export {};
