// Moves the results of a fill from the module's memory to the caller's array, a chunk at a time.
//
// So a fill needs no memory beyond its output. It makes no garbage either, as there is one `chunks`:
//
//     chunks.start(out, Float64Array, 1);
//     do check(core.fill(output.pointer, chunks.count));
//     while (chunks.next(out));
//
// Even an empty fill has one chunk, which checks its arguments.

import { MAX_BYTES, arrayType, kindOf, length, wrongType } from "./arguments.js";
import { copyIntegers } from "./core.js";
import { CHUNK_BYTES, output } from "./scratch.js";

/** @import { ArrayType, Integer, TypedArray } from "./arguments.js" */

/** A grid's chunks are larger, since neighbouring rows and slices share work. */
const BAND_BYTES = 2 ** 22;

/**
 * Stands for the `out` of a grid, to have one made.
 * @type {any}
 */
export const NEW_ARRAY = Symbol();

/** The integers that each type holds. The 64-bit ones hold their second number less 1. */
const HOLDS = /* @__PURE__ */ new Map([
  ["Int8Array", [-128, 127]],
  ["Uint8Array", [0, 255]],
  ["Uint8ClampedArray", [0, 255]],
  ["Int16Array", [-32768, 32767]],
  ["Uint16Array", [0, 65535]],
  ["Int32Array", [-(2 ** 31), 2 ** 31 - 1]],
  ["Uint32Array", [0, 2 ** 32 - 1]],
  ["Float64Array", [-(2 ** 53), 2 ** 53]],
  ["BigInt64Array", [-(2 ** 63), 2 ** 63]],
  ["BigUint64Array", [0, 2 ** 64]],
]);

/** @type {(out: TypedArray, Type: ArrayType) => number} */
function itemBytesOf(out, Type) {
  const kind = arrayType(out) && kindOf(out);
  if (kind && (kind.Type === Uint8ClampedArray ? Uint8Array : kind.Type) === Type) {
    return kind.itemBytes;
  }
  throw wrongType("out", `a ${Type.name}`, out);
}

/** @type {(out: TypedArray, width: number) => number} */
function resultsIn(out, width) {
  const { length } = out;
  if (length % width === 0) return length / width;
  throw new RangeError(`out.length must be a multiple of ${width}, not ${length}`);
}

/** It counts in results, or for a grid in rows. */
class Chunks {
  /** How many come before this chunk. */
  done = 0;
  /** How many are in it. */
  count = 0;
  #total = 0;
  /** The places in the array that each takes. */
  #places = 1;
  #rowLength = 1;
  /** How many grids lie end to end in the array. A chunk has the same rows of each. */
  #layers = 1;
  /**
   * What the module writes, or null for 64-bit integers that must become numbers.
   * @type {ArrayType | null}
   */
  #Type = null;

  /**
   * For an array of this type, clamped or not, with results of `width` places each.
   * @type {(out: TypedArray, Type: ArrayType, width: number) => void}
   */
  start(out, Type, width) {
    this.#start(Type, itemBytesOf(out, Type), width, resultsIn(out, width), CHUNK_BYTES);
  }

  /**
   * The same in one chunk, for a call that may refuse any of its items.
   * @type {(out: TypedArray, Type: ArrayType) => void}
   */
  startWhole(out, Type) {
    const itemBytes = itemBytesOf(out, Type);
    this.#start(Type, itemBytes, 1, length(out, "out", MAX_BYTES / itemBytes), MAX_BYTES);
  }

  /**
   * For any array that holds the integers from `lo` to `hi`, of which the module writes 64 bits.
   * @type {(out: TypedArray, lo: Integer, hi: Integer, minCount?: number, width?: number) => void}
   */
  startIntegers(out, lo, hi, minCount = 0, width = 1) {
    const type = arrayType(out) ?? "";
    const holds = HOLDS.get(type);
    if (!holds) throw wrongType("out", "an integer typed array or a Float64Array", out);
    const isWide = holds[1] > 2 ** 53;
    if (lo < holds[0] || (isWide ? hi >= holds[1] : hi > holds[1])) {
      throw new RangeError(`out must hold ${lo} to ${hi}, and ${type} cannot`);
    }
    const Type = isWide ? kindOf(out).Type : null;
    this.#start(Type, 8, width, resultsIn(out, width), Math.max(CHUNK_BYTES, 8 * minCount));
  }

  /**
   * For exactly so many results, in so many rows of each layer. Returns the array.
   * @type {(out: any, Type: ArrayType, width: number, results: number, rows: number, layers?: number) => any}
   */
  startGrid(out, Type, width, results, rows, layers = 1) {
    if (out === NEW_ARRAY) out = new Type(results * width);
    const itemBytes = itemBytesOf(out, Type);
    if (out.length !== results * width) {
      throw new RangeError(`out must hold ${results * width} numbers, not ${out.length}`);
    }
    this.#rowLength = rows && results / rows;
    this.#start(Type, itemBytes, this.#rowLength * width, rows, BAND_BYTES);
    this.#layers = layers;
    return out;
  }

  /** How many places of the array this chunk takes. */
  get places() {
    return this.count * this.#places;
  }

  /** How many results are in this chunk of a grid. */
  get results() {
    return this.count * this.#rowLength;
  }

  /**
   * Copies this chunk to its place, and tells whether there is another.
   * @param {any} out
   */
  next(out) {
    const at = this.done * this.#places;
    const length = this.places;
    if (!this.#Type) copyIntegers(out, at, output.pointer, length);
    else if (this.#layers > 1 && this.count < this.#total) this.#deal(out, at, length);
    else if (length > 0) out.set(output.view(this.#Type, length), at);
    this.done += this.count;
    this.count = Math.min(this.count, this.#total - this.done);
    return this.count > 0;
  }

  /** @type {(out: any, at: number, length: number) => void} */
  #deal(out, at, length) {
    const layers = this.#layers;
    const band = output.view(/** @type {ArrayType} */ (this.#Type), length);
    for (let layer = 0, each = length / layers; layer < layers; layer++) {
      out.set(band.subarray(layer * each, (layer + 1) * each), (layer * out.length + at) / layers);
    }
  }

  /** @type {(Type: ArrayType | null, itemBytes: number, places: number, total: number, room: number) => void} */
  #start(Type, itemBytes, places, total, room) {
    const bytes = places * itemBytes;
    this.#Type = Type;
    this.#places = places;
    this.#total = total;
    this.#layers = 1;
    this.done = 0;
    this.count = Math.min(total, Math.floor(room / bytes) || 1);
    output.resize(this.count * bytes);
  }
}

export const chunks = new Chunks();

/**
 * Joins the lists of a rectangle's bands, so that the module's memory holds only one at a time.
 * @param {number} y0
 * @param {number} y1
 * @param {(y0: number) => number} endOfBand
 * @param {(y0: number, y1: number) => Float64Array<ArrayBuffer>} listBand
 */
export function inBands(y0, y1, endOfBand, listBand) {
  const bands = [];
  do bands.push(listBand(y0, (y0 = endOfBand(y0))));
  while (y0 < y1);
  if (bands.length === 1) return bands[0];
  const all = new Float64Array(bands.reduce((length, band) => length + band.length, 0));
  bands.reduce((at, band) => (all.set(band, at), at + band.length), 0);
  return all;
}
