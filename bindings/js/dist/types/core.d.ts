import type { Integer, TypedArray } from "./arguments.js";
export declare const encoder: () => TextEncoder;
/**
 * The functions of sameseed.h. The build keeps those whose names it finds in the script.
 * A 64-bit argument is passed as its `low` and `high` halves, and such a result goes to `putLow`.
 */
export declare const core: Record<string, import("./instance.js").Export>;
/**
 * `core`, with the code that only one class needs. A bundler drops both where nothing uses the class.
 * @param {string} part
 */
export declare const coreWith: (part: string) => Record<string, import("./instance.js").Export>;
/** @param {Integer} value */
export declare const low: (value: Integer) => number;
/** @param {Integer} value */
export declare const high: (value: Integer) => number;
/** @type {(value: Integer, count: number) => Integer} */
export declare const plus: (value: Integer, count: number) => Integer;
/**
 * The module's memory. Growth empties it until the next `refresh`. It is a property, and not a
 * variable, because V8 treats a property as a constant for as long as it does not change.
 */
export declare const heap: {
    bytes: Uint8Array<ArrayBuffer>;
    data: DataView<ArrayBuffer>;
    words: Int32Array<ArrayBuffer>;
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
export declare function readText(pointer: number, length: number): string;
/**
 * Functions that give back the memory that they can do without.
 * @type {(() => void)[]}
 */
export declare const onShortage: (() => void)[];
/** @param {number} size */
export declare function reserve(size: number): number;
/** @param {number} status */
export declare function check(status: number): void;
/** Where a call writes its one result. */
export declare const RESULT: any;
/**
 * Completes a 64-bit result, whose high half is already in `RESULT`.
 * @param {number} half
 */
export declare const putLow: (half: number) => void;
export declare const readBool: () => boolean;
export declare const readU32: (index?: number) => number;
export declare const readI32: (index?: number) => number;
export declare const readF32: (index?: number) => number;
export declare const readF64: (index?: number) => number;
export declare const readI64: () => bigint;
export declare const readU64: () => bigint;
/** A 64-bit result that is known to fit a number. */
export declare const readInteger: () => number;
/**
 * Copies and frees a `sameseed_list` whose results take `width` places each.
 * @template {{ slice(): any }} T
 * @param {new (buffer: ArrayBuffer, at: number, length: number) => T} Type
 * @param {number} width
 * @returns {T}
 */
export declare function readList<T extends {
    slice(): any;
}>(Type: new (buffer: ArrayBuffer, at: number, length: number) => T, width: number): T;
/**
 * Copies 64-bit integers that are known to fit numbers.
 * @template {number[] | TypedArray} T
 * @param {T} out
 * @param {number} at Where in `out` the first goes.
 * @param {number} pointer
 * @param {number} count
 */
export declare function copyIntegers<T extends number[] | TypedArray>(out: T, at: number, pointer: number, count: number): T;
/** Copies and frees a `sameseed_list` of such integers. */
export declare function readIntegers(): Float64Array<ArrayBuffer>;
/**
 * The same for indices, of which there are fewer than 2^32. A plain array is much quicker to make.
 * @returns {number[]}
 */
export declare function readIndices(): number[];
