import type { Export } from "./instance.js";
import type { Area } from "./scratch.js";
/** @import { Export } from "./instance.js" */
/** @import { Area } from "./scratch.js" */
/** @type {<T>(options: T, known: string[]) => T} */
export declare function settings<T>(options: T, known: string[]): T;
/**
 * The number of the variant that the core's `parse` finds for a name.
 * @type {(value: unknown, name: string, parse: Export) => number}
 */
export declare function variant(value: unknown, name: string, parse: Export): number;
/**
 * Writes the struct's size and then its fields, each of 8 bytes.
 * @type {(area: Area, fields: number[], areFloats: boolean[]) => void}
 */
export declare function putOptions(area: Area, fields: number[], areFloats: boolean[]): void;
