// The WebAssembly module, its memory and its errors.

import binary from "./binary.js";

if (new Uint8Array(Uint16Array.of(1).buffer)[0] !== 1) {
  throw new Error("sameseed for JavaScript needs a little-endian machine");
}

export const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const host = {
  /** @type {(text: number, length: number, out: number, capacity: number) => number} */
  normalize(text, length, out, capacity) {
    const normal = encoder.encode(readText(text, length).normalize("NFC"));
    if (normal.length <= capacity) view(Uint8Array, out, capacity).set(normal);
    return normal.length;
  },
  /** @param {number} out */
  randomize: (out) => Boolean(globalThis.crypto?.getRandomValues(view(Uint8Array, out, 8))),
};

// Inlined and compiled at once, so that importing needs no fetch, no await and no bundler plugin.
const code = new Uint8Array(binary.length);
for (let i = 0; i < code.length; i++) code[i] = binary.charCodeAt(i);
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { host });
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

/** @typedef {(...args: (number | bigint)[]) => any} Export */

/** The functions of sameseed.h. */
export const core = /** @type {Record<string, Export>} */ (exports);

/**
 * The module's memory. Growth empties it until the next `refresh`. It is a property, and not a
 * variable, because V8 treats a property as a constant for as long as it does not change.
 */
export const heap = { words: new Int32Array(memory.buffer), data: new DataView(memory.buffer) };

export function refresh() {
  if (heap.words.length === 0) {
    heap.words = new Int32Array(memory.buffer);
    heap.data = new DataView(memory.buffer);
  }
  return heap.data;
}

/**
 * A window on the module's memory, good until the next call. Callers of the package never get one.
 * @template T
 * @param {new (buffer: ArrayBuffer, at: number, length: number) => T} Type
 * @param {number} pointer
 * @param {number} length
 */
export function view(Type, pointer, length) {
  return new Type(refresh().buffer, pointer >>> 0, length);
}

/** @type {(pointer: number, length: number) => string} */
export const readText = (pointer, length) => decoder.decode(view(Uint8Array, pointer, length));

/** @param {number} size */
export function reserve(size) {
  const pointer = core.sameseed_js_reserve(size) >>> 0;
  if (pointer === 0) throw new RangeError(`there is no memory for ${size} more bytes`);
  return pointer;
}

const OS_ERROR = 5;

/** @param {number} status */
export function check(status) {
  if (status !== 0) throw failure(status);
}

/** @param {number} status */
function failure(status) {
  const start = core.sameseed_last_error() >>> 0;
  const end = new Uint8Array(memory.buffer).indexOf(0, start);
  return new (status < OS_ERROR ? RangeError : Error)(readText(start, end - start));
}

/** Where a call writes its one result. */
export const RESULT = reserve(64);

export const readBool = () => refresh().getUint8(RESULT) !== 0;
export const readU32 = (index = 0) => refresh().getUint32(RESULT + 4 * index, true);
export const readF32 = () => refresh().getFloat32(RESULT, true);
export const readF64 = (index = 0) => refresh().getFloat64(RESULT + 8 * index, true);
export const readU64 = () => refresh().getBigUint64(RESULT, true);
export const readI64 = () => refresh().getBigInt64(RESULT, true);

/** A 64-bit result that is known to fit a number. */
export const readInteger = () => (readU32(1) | 0) * 2 ** 32 + readU32();
