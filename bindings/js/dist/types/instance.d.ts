export type Export = (...args: number[]) => any;
/** @typedef {(...args: number[]) => any} Export */
/**
 * @param {string} binary The module, as text.
 * @param {Record<string, (...args: number[]) => unknown>} host What it imports.
 */
export declare function instantiate(binary: string, host: Record<string, (...args: number[]) => unknown>): {
    calls: Record<string, Export>;
    memory: WebAssembly.Memory;
    addPart: (part: string) => WebAssembly.Instance;
};
