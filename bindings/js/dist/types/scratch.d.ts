import type { Integer, TypedArray } from "./arguments.js";
/** @import { Integer, TypedArray } from "./arguments.js" */
/** A fill goes through this many bytes at a time, so it needs no memory beyond its output. */
export declare const CHUNK_BYTES: number;
/** Room for one argument. Its content lasts until its next use. */
declare class Area {
    #private;
    pointer: number;
    /** @param {number} bytes */
    resize(bytes: number): number;
    /**
     * Returns the array's length.
     * @param {TypedArray} array
     */
    put(array: TypedArray): number;
    /**
     * Writes UTF-8 and a terminator, and returns the length without it.
     * @param {unknown} value
     * @param {string} name
     */
    putText(value: unknown, name: string): number;
    /**
     * @param {any} value
     * @param {string} name
     */
    putTextOrBytes(value: any, name: string, wanted?: string): number;
}
export declare const input: Area;
export declare const output: Area;
/** @param {TypedArray} array */
export declare const bytesOf: (array: TypedArray) => Uint8Array<ArrayBufferLike>;
export type SizedCall = (out: number, capacity: number, needed: number) => number;
/**
 * Makes a call that tells the size of its own output. Returns the length of what is in `output`.
 * @type {(itemBytes: number, call: SizedCall) => number}
 */
export declare function sized(itemBytes: number, call: SizedCall): number;
/** @param {SizedCall} call */
export declare function sizedBytes(call: SizedCall): Uint8Array<ArrayBuffer>;
/** @param {SizedCall} call */
export declare function sizedText(call: SizedCall): string;
export type FillCall = (out: number, count: number) => number;
/**
 * Fills a typed array of this type, clamped or not, with results of `width` items each.
 * @template {TypedArray} T
 * @param {T} out
 * @param {string} type
 * @param {number} width
 * @param {FillCall} call
 */
export declare function fill<T extends TypedArray>(out: T, type: string, width: number, call: FillCall): T;
/**
 * Fills any typed array that holds the integers from `lo` to `hi`, by a call that gives 64 bits each.
 * @template {TypedArray} T
 * @param {T} out
 * @param {Integer} lo
 * @param {Integer} hi
 * @param {FillCall} call
 */
export declare function fillIntegers<T extends TypedArray>(out: T, lo: Integer, hi: Integer, call: FillCall, minChunk?: number): T;
export {};
