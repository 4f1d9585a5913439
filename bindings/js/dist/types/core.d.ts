export declare const encoder: TextEncoder;
export type Export = (...args: (number | bigint)[]) => any;
/** @typedef {(...args: (number | bigint)[]) => any} Export */
/** The functions of sameseed.h. */
export declare const core: Record<string, Export>;
/**
 * The module's memory. Growth empties it until the next `refresh`. It is a property, and not a
 * variable, because V8 treats a property as a constant for as long as it does not change.
 */
export declare const heap: {
    words: Int32Array<ArrayBuffer>;
    data: DataView<ArrayBuffer>;
};
export declare function refresh(): DataView<ArrayBuffer>;
/**
 * A window on the module's memory, good until the next call. Callers of the package never get one.
 * @template T
 * @param {new (buffer: ArrayBuffer, at: number, length: number) => T} Type
 * @param {number} pointer
 * @param {number} length
 */
export declare function view<T>(Type: new (buffer: ArrayBuffer, at: number, length: number) => T, pointer: number, length: number): T;
/** @type {(pointer: number, length: number) => string} */
export declare const readText: (pointer: number, length: number) => string;
/** @param {number} size */
export declare function reserve(size: number): number;
/** @param {number} status */
export declare function check(status: number): void;
/** Where a call writes its one result. */
export declare const RESULT: number;
export declare const readBool: () => boolean;
export declare const readU32: (index?: number) => number;
export declare const readF32: () => number;
export declare const readF64: (index?: number) => number;
export declare const readU64: () => bigint;
export declare const readI64: () => bigint;
/** A 64-bit result that is known to fit a number. */
export declare const readInteger: () => number;
