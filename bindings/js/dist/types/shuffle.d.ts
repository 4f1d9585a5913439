import type { Handle } from "./handle.js";
/** @type {(handle: Handle, items: unknown[], count: number) => void} */
export declare function shuffleArray(handle: Handle, items: unknown[], count: number): void;
