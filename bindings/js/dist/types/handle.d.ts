import type { Export } from "./instance.js";
export declare class Handle {
    #private;
    /** Where the object is in the module's memory, or 0 while it is away. */
    pointer: number;
    /**
     * Owns the object that a call has just written to `RESULT`.
     * @param {number} status
     * @param {Export} size
     * @param {Export} free
     */
    constructor(status: number, size: Export, free: Export);
    /** The pointer, good until another handle is made or brought back. */
    address(): number;
    /**
     * The pointer, with `other.pointer` good too. The latest arrival outlasts the next, so this ends.
     * @param {Handle} other
     */
    addressWith(other: Handle): number;
    /** A window on the object's memory, good until the next call. */
    view(): Uint8Array<ArrayBuffer>;
}
/** @type {(value: unknown) => value is Handle} */
export declare const isHandle: (value: unknown) => value is Handle;
