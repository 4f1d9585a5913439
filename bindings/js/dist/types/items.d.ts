import type { TypedArray } from "./arguments.js";
/** @import { TypedArray } from "./arguments.js" */
/** @param {unknown} items */
export declare const itemCount: (items: unknown) => number;
/**
 * Their number. It throws if they cannot be written, so that nothing is drawn.
 * @param {any} items
 */
export declare function writableCount(items: any): number;
/**
 * Brings item `order[i]` to place i, and returns the items.
 * @template {unknown[] | TypedArray} T
 * @param {T} items
 * @param {number[]} order
 */
export declare function reorder<T extends unknown[] | TypedArray>(items: T, order: number[]): T;
/** @type {<T>(items: ArrayLike<T>, indices: number[]) => T[]} */
export declare const itemsAt: <T>(items: ArrayLike<T>, indices: number[]) => T[];
