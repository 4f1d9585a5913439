import { Area } from "./scratch.js";
export type Entries = Readonly<Record<string, number>> | Iterable<readonly [string, number]>;
/**
 * `noun` is what errors call each number.
 * @type {(entries: any, name: string, noun: string) => [Uint8Array, number][]}
 */
export declare function pairsOf(entries: any, name: string, noun: string): [Uint8Array<ArrayBufferLike>, number][];
/**
 * Writes an array of `sameseed_entry`, and after it the names that they point at.
 * @type {(area: Area, pairs: [Uint8Array, number][]) => void}
 */
export declare function putEntries(area: Area, pairs: [Uint8Array<ArrayBufferLike>, number][]): void;
export type NameList = {
    names: string[];
    joined: string;
    byteLengths: number[];
};
/** @type {(given: unknown, name: string) => string | NameList} */
export declare function namesOf(given: unknown, name: string): string | NameList;
/**
 * Writes an array of `sameseed_text`, and returns its length.
 * @type {(area: Area, names: string | NameList) => number}
 */
export declare function putNames(area: Area, names: string | NameList): number;
/**
 * The `sameseed_text` that a call has just written to `RESULT`.
 * @param {number} status
 */
export declare function readName(status: number): string;
