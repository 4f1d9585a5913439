import type { Area } from "./scratch.js";
export type Entries = Readonly<Record<string, number>> | Iterable<readonly [string, number]>;
/**
 * `noun` is what errors call each number.
 * @type {(entries: any, name: string, noun: string) => [string, number][]}
 */
export declare function pairsOf(entries: any, name: string, noun: string): [string, number][];
/**
 * Writes an array of `sameseed_entry`, and after it the names that they point at.
 * @type {(area: Area, pairs: [string, number][], name: string) => void}
 */
export declare function putEntries(area: Area, pairs: [string, number][], name: string): void;
/** @type {(given: unknown, name: string) => string | string[]} */
export declare function namesOf(given: unknown, name: string): string | string[];
/**
 * Writes an array of `sameseed_text` and then the names, and returns their number.
 * @type {(area: Area, names: string | string[]) => number}
 */
export declare function putNames(area: Area, names: string | string[]): number;
/**
 * The `sameseed_text` that a call has just written to `RESULT`.
 * @param {number} status
 */
export declare function readName(status: number): string;
