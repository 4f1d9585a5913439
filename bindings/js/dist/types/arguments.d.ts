export type Integer = number | bigint;
export type IntegerArray = Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | CountArray;
export type CountArray = Float64Array | BigInt64Array | BigUint64Array;
export type TypedArray = IntegerArray | Float32Array;
export type Numbers = readonly number[] | Exclude<TypedArray, BigInt64Array | BigUint64Array>;
export type ArrayType = {
    new (...args: any[]): any;
    name: string;
    BYTES_PER_ELEMENT: number;
};
/** @typedef {number | bigint} Integer A number must be a safe integer. */
/** @typedef {Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | CountArray} IntegerArray */
/** @typedef {Float64Array | BigInt64Array | BigUint64Array} CountArray */
/** @typedef {IntegerArray | Float32Array} TypedArray */
/** @typedef {readonly number[] | Exclude<TypedArray, BigInt64Array | BigUint64Array>} Numbers */
/** @typedef {{ new (...args: any[]): any, name: string, BYTES_PER_ELEMENT: number }} ArrayType */
/** The most bytes of one argument, so that the module's memory holds the work of any call. */
export declare const MAX_BYTES: number;
/** Few enough that `restore` takes the token of any object that is made of them. */
export declare const MAX_SAVED_ITEMS: number;
/**
 * The name of a value's type. Unlike `instanceof`, it works on arrays from another frame.
 * @param {unknown} value
 */
export declare const typeName: (value: unknown) => string;
/**
 * The same for a typed array, with no garbage. Anything else has none.
 * @param {unknown} value
 */
export declare const arrayType: (value: unknown) => string | undefined;
/**
 * A typed array's class and the size of its items, which are slow to look up.
 * @param {TypedArray} array
 */
export declare function kindOf(array: TypedArray): {
    Type: ArrayType;
    itemBytes: number;
};
/** @type {(name: string, wanted: string, value: unknown) => TypeError} */
export declare const wrongType: (name: string, wanted: string, value: unknown) => TypeError;
/** @type {(value: unknown, name: string) => number} */
export declare function float(value: unknown, name: string): number;
export declare const isSafe: (value: unknown) => value is number;
export declare const I64_MAX: bigint;
export type ToInteger = (value: unknown, name: string) => Integer;
/** @typedef {(value: unknown, name: string) => Integer} ToInteger */
/** @type {ToInteger} */
export declare const signed: ToInteger;
/** @type {ToInteger} */
export declare const unsigned: ToInteger;
/** @type {ToInteger} */
export declare const bits64: ToInteger;
/** @type {(value: unknown, name: string) => number} */
export declare const signed32: (value: unknown, name: string) => number;
export type Alike<T> = T extends number ? number : bigint;
export type AlikeEach<T> = T extends ArrayLike<number> ? Float64Array<ArrayBuffer> : BigInt64Array<ArrayBuffer>;
/**
 * @template T
 * @typedef {T extends number ? number : bigint} Alike
 */
/**
 * @template T
 * @typedef {T extends ArrayLike<number> ? Float64Array<ArrayBuffer> : BigInt64Array<ArrayBuffer>} AlikeEach
 */
/**
 * Integers between lists of bounds, as numbers if the bounds all are.
 * @type {(readNumbers: () => Float64Array, readBigInts: () => BigInt64Array, ...bounds: ArrayLike<Integer>[]) => any}
 */
export declare const alikeEach: (readNumbers: () => Float64Array, readBigInts: () => BigInt64Array, ...bounds: ArrayLike<Integer>[]) => any;
/**
 * For a call with more arguments than it takes, which JavaScript would ignore. A call that takes at
 * most one may be a callback, since it cannot mistake the index for an argument.
 * @type {(call: string, given: ArrayLike<unknown>, most: number, advice?: string) => void}
 */
export declare function refuseSurplus(call: string, given: ArrayLike<unknown>, most: number, advice: string | undefined): void;
/**
 * What a class makes of a seed that is text, bytes or a BigInt.
 * @template T
 * @param {Record<"fromText" | "fromBytes" | "fromDigits", (seed: any) => T>} Class
 * @param {unknown} seed
 */
export declare function fromOtherSeed<T>(Class: Record<"fromText" | "fromBytes" | "fromDigits", (seed: any) => T>, seed: unknown): T | undefined;
/**
 * Decimal text as a BigInt, since JSON can carry a wide bound in no other way.
 * @param {unknown} value
 */
export declare const spelled: (value: unknown) => unknown;
/** @type {(value: unknown, name: string, max?: number) => number} */
export declare function arraySize(value: unknown, name: string, max?: number | undefined): number;
/** @type {(value: bigint) => Integer} */
export declare const narrowest: (value: bigint) => Integer;
/** @type {(value: unknown, name: string) => string} */
export declare function text(value: unknown, name: string): string;
/**
 * The length of an array or typed array.
 * @type {(items: any, name: string, max?: number) => number}
 */
export declare function length(items: any, name: string, max?: number | undefined): number;
/** @type {(values: any, name: string, max?: number) => Float64Array} */
export declare function floats(values: any, name: string, max?: number | undefined): Float64Array<ArrayBufferLike>;
/**
 * A square's rows, or its numbers end to end.
 * @type {(rows: any, name: string) => Float64Array}
 */
export declare function matrix(rows: any, name: string): Float64Array<ArrayBufferLike>;
/**
 * Small numbers take a short cut, since a BigInt is slow to make.
 * @type {(values: any, name: string, each: ToInteger, max?: number) => BigUint64Array}
 */
export declare function integers(values: any, name: string, each: ToInteger, max?: number | undefined): BigUint64Array<ArrayBufferLike>;
