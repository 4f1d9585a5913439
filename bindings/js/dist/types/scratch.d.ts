import type { ArrayType, TypedArray } from "./arguments.js";
/** @import { ArrayType, TypedArray } from "./arguments.js" */
/** A fill goes through this many bytes at a time. */
export declare const CHUNK_BYTES: number;
/**
 * The most bytes that text can take as UTF-8.
 * @param {string} text
 */
export declare const roomFor: (text: string) => number;
/**
 * Writes UTF-8 where there is room for it, and returns its length.
 * @type {(pointer: number, text: string, name: string) => number}
 */
export declare function writeText(pointer: number, text: string, name: string): number;
/** Room for one argument. Its content lasts until its next use. */
export declare class Area {
    #private;
    pointer: number;
    constructor();
    /** @param {number} bytes */
    resize(bytes: number): number;
    /**
     * Its first items. The latest views are kept, so that a repeated call makes no garbage.
     * @type {(Type: ArrayType, length: number) => any}
     */
    view(Type: ArrayType, length: number): any;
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
/** One for each array or text that a call may take. */
export declare const inputs: Area[];
export declare const [input]: Area[];
export declare const output: Area;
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
