// The WebAssembly module, its memory and its errors. Each entry point has its own.

import binary from "./generated/binary.js";
import { instantiate } from "./instance.js";

/** @import { Integer, TypedArray } from "./arguments.js" */

if (new Uint8Array(Uint16Array.of(1).buffer)[0] !== 1) {
  throw new Error("sameseed for JavaScript needs a little-endian machine");
}

// These are made when first needed, since an AudioWorklet has neither.

/** @type {TextEncoder | undefined} */
let madeEncoder;
/** @type {TextDecoder | undefined} */
let madeDecoder;

export const encoder = () => (madeEncoder ??= new TextEncoder());
const decoder = () => (madeDecoder ??= new TextDecoder("utf-8", { ignoreBOM: true }));

/** ASCII up to this length is read with no decoder. That covers errors and most tokens. */
const SHORT_TEXT = 1024;

/** What the core has yet to read of the latest text that it had normalised. */
let normal = new Uint8Array();

/** @type {Record<string, (...args: number[]) => unknown>} */
const host = {
  normalize(text, length) {
    normal = encoder().encode(readText(text, length).normalize("NFC"));
  },
  read_normal(out, capacity) {
    const piece = normal.subarray(0, capacity);
    view(Uint8Array, out, capacity).set(piece);
    normal = piece.length > 0 ? normal.subarray(capacity) : new Uint8Array();
    return piece.length;
  },
  randomize(out) {
    const bits = globalThis.crypto?.getRandomValues(new Uint8Array(8));
    if (bits) view(Uint8Array, out, 8).set(bits);
    return Boolean(bits);
  },
  exhausted(size) {
    throw noMemoryFor(size);
  },
};

const { calls, memory, addPart } = instantiate(binary, host);

/**
 * The functions of sameseed.h. The build keeps those whose names it finds in the script.
 * A 64-bit argument is passed as its `low` and `high` halves, and such a result goes to `putLow`.
 */
export const core = calls;

/**
 * `core`, with the code that only one class needs. A bundler drops both where nothing uses the class.
 * @param {string} part
 */
export const coreWith = (part) => (addPart(part), core);

/** @param {Integer} value */
export const low = (value) =>
  typeof value === "number" ? value | 0 : Number(BigInt.asIntN(32, value));

/** @param {Integer} value */
export const high = (value) =>
  typeof value === "number" ? Math.floor(value / 2 ** 32) | 0 : low(value >> 32n);

/** @type {(value: Integer, count: number) => Integer} */
export const plus = (value, count) =>
  typeof value === "number" && Number.isSafeInteger(value + count)
    ? value + count
    : BigInt(value) + BigInt(count);

/**
 * The module's memory. Growth empties it until the next `refresh`. It is a property, and not a
 * variable, because V8 treats a property as a constant for as long as it does not change.
 */
export const heap = viewsOf(memory.buffer);

/**
 * `words` is last, since it tells `refresh` that all are new.
 * @param {ArrayBuffer} buffer
 */
function viewsOf(buffer) {
  return {
    bytes: new Uint8Array(buffer),
    data: new DataView(buffer),
    words: new Int32Array(buffer),
  };
}

export function refresh() {
  if (heap.words.length === 0) Object.assign(heap, viewsOf(memory.buffer));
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
export function readText(pointer, length) {
  const bytes = view(Uint8Array, pointer, length);
  let bits = length > SHORT_TEXT ? 0x80 : 0;
  for (let i = 0; i < length && bits < 0x80; i++) bits |= bytes[i];
  return bits < 0x80 ? Reflect.apply(String.fromCharCode, null, bytes) : decoder().decode(bytes);
}

/**
 * Functions that give back the memory that they can do without.
 * @type {(() => void)[]}
 */
export const onShortage = [];

/**
 * The error for a lack of memory. It makes room for the calls that follow, so no pointer outlives it.
 * @param {string} message
 */
function shortage(message) {
  for (const giveBack of onShortage) giveBack();
  return new RangeError(message);
}

/** @param {number} size */
const noMemoryFor = (size) => shortage(`there is no memory for ${size} more bytes`);

/** @param {number} size */
export function reserve(size) {
  const pointer = core.sameseed_js_reserve(size) >>> 0;
  if (pointer === 0) throw noMemoryFor(size);
  return pointer;
}

const OS_ERROR = 5;
const OUT_OF_MEMORY = 7;

/** @param {number} status */
export function check(status) {
  if (status !== 0) throw failure(status);
}

/** @param {number} status */
function failure(status) {
  const start = core.sameseed_last_error() >>> 0;
  refresh();
  const message = readText(start, heap.bytes.indexOf(0, start) - start);
  if (status === OUT_OF_MEMORY) return shortage(message);
  return new (status < OS_ERROR ? RangeError : Error)(message);
}

/** Where a call writes its one result. */
export const RESULT = core.sameseed_js_result();

/**
 * Completes a 64-bit result, whose high half is already in `RESULT`.
 * @param {number} half
 */
export const putLow = (half) => refresh().setInt32(RESULT, half, true);

export const readBool = () => refresh().getUint8(RESULT) !== 0;
export const readU32 = (index = 0) => refresh().getUint32(RESULT + 4 * index, true);
export const readI32 = (index = 0) => readU32(index) | 0;
export const readF32 = (index = 0) => refresh().getFloat32(RESULT + 4 * index, true);
export const readF64 = (index = 0) => refresh().getFloat64(RESULT + 8 * index, true);
// V8 does this in registers, and is slower at `getBigInt64`.
export const readI64 = () => BigInt(readU32(1) | 0) * 0x1_0000_0000n + BigInt(readU32());
export const readU64 = () => BigInt.asUintN(64, readI64());

/** A 64-bit result that is known to fit a number. */
export const readInteger = () => (readU32(1) | 0) * 2 ** 32 + readU32();

/**
 * Copies and frees a `sameseed_list` whose results take `width` places each.
 * @template {{ slice(): any }} T
 * @param {new (buffer: ArrayBuffer, at: number, length: number) => T} Type
 * @param {number} width
 * @returns {T}
 */
export function readList(Type, width) {
  try {
    return view(Type, readU32(0), readU32(1) * width).slice();
  } finally {
    core.sameseed_list_free(RESULT);
  }
}

/**
 * Copies 64-bit integers that are known to fit numbers.
 * @template {number[] | TypedArray} T
 * @param {T} out
 * @param {number} at Where in `out` the first goes.
 * @param {number} pointer
 * @param {number} count
 */
export function copyIntegers(out, at, pointer, count) {
  refresh();
  const { words } = heap;
  for (let i = 0, word = pointer >>> 2; i < count; i++, word += 2) {
    out[at + i] = words[word + 1] * 2 ** 32 + (words[word] >>> 0);
  }
  return out;
}

/** Copies and frees a `sameseed_list` of such integers. */
export function readIntegers() {
  try {
    return copyIntegers(new Float64Array(readU32(1)), 0, readU32(0), readU32(1));
  } finally {
    core.sameseed_list_free(RESULT);
  }
}

/**
 * The same for indices, of which there are fewer than 2^32. A plain array is much quicker to make.
 * @returns {number[]}
 */
export function readIndices() {
  try {
    const [first, indices] = [readU32(0) >>> 2, new Array(readU32(1))];
    const { words } = heap;
    for (let i = 0; i < indices.length; i++) indices[i] = words[first + 2 * i] >>> 0;
    return indices;
  } finally {
    core.sameseed_list_free(RESULT);
  }
}
