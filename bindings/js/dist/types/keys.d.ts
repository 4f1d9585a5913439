import type { Integer } from "./arguments.js";
/**
 * Writes them to `input`, and after them their texts.
 * @param {(Integer | string)[]} keys
 */
export declare function putKeys(keys: (Integer | string)[]): void;
