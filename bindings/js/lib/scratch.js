// Copies arrays and text into and out of the module's memory.

import { MAX_BYTES, arrayType, kindOf, length, text, wrongType } from "./arguments.js";
import {
  RESULT,
  check,
  core,
  encoder,
  heap,
  onShortage,
  readText,
  readU32,
  refresh,
  reserve,
  view,
} from "./core.js";

/** @import { ArrayType, TypedArray } from "./arguments.js" */

/** A fill goes through this many bytes at a time. */
export const CHUNK_BYTES = 2 ** 15;

const CACHE_LINE = 64;

const KEPT_VIEWS = 16;

/**
 * The most bytes that text can take as UTF-8.
 * @param {string} text
 */
export const roomFor = (text) => 3 * text.length;

/**
 * Writes UTF-8 where there is room for it, and returns its length.
 * @type {(pointer: number, text: string, name: string) => number}
 */
export function writeText(pointer, text, name) {
  refresh();
  const { bytes } = heap;
  // The encoder makes garbage, and costs more than a roll of dice. ASCII does not need it.
  let written = 0;
  for (; written < text.length && text.charCodeAt(written) < 0x80; written++) {
    bytes[pointer + written] = text.charCodeAt(written);
  }
  if (written === text.length) return written;
  for (let i = written; i < text.length; i++) {
    const point = text.codePointAt(i) ?? 0;
    if (point > 0xffff) i++;
    else if (point >> 11 === 0xd800 >> 11)
      throw new RangeError(`${name} is not valid Unicode: it has a lone surrogate`);
  }
  return encoder().encodeInto(text, view(Uint8Array, pointer, roomFor(text))).written;
}

/** Room for one argument. Its content lasts until its next use. */
export class Area {
  /** Always kept, so that a small argument needs no more memory. Fills like its alignment. */
  #small = (reserve(CHUNK_BYTES + CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
  pointer = this.#small;
  #size = CHUNK_BYTES;
  /** @type {{ Type: ArrayType, length: number, pointer: number, memory: DataView, array: any }[]} */
  #views = [];

  constructor() {
    onShortage.push(() => this.resize(0));
  }

  /** @param {number} bytes */
  resize(bytes) {
    if (this.#size > CHUNK_BYTES && this.#size !== bytes) {
      core.sameseed_js_release(this.pointer, this.#size);
      this.pointer = this.#small;
      this.#size = CHUNK_BYTES;
    }
    if (bytes > this.#size) {
      this.pointer = reserve(bytes);
      this.#size = bytes;
    }
    return this.pointer;
  }

  /**
   * Its first items. The latest views are kept, so that a repeated call makes no garbage.
   * @type {(Type: ArrayType, length: number) => any}
   */
  view(Type, length) {
    const views = this.#views;
    const { pointer } = this;
    const memory = refresh();
    for (let i = 0; i < views.length; i++) {
      const kept = views[i];
      const isAlike = kept.length === length && kept.Type === Type;
      if (isAlike && kept.pointer === pointer && kept.memory === memory) return kept.array;
    }
    const array = view(Type, pointer, length);
    if (views.unshift({ Type, length, pointer, memory, array }) > KEPT_VIEWS) views.pop();
    return array;
  }

  /**
   * Returns the array's length.
   * @param {TypedArray} array
   */
  put(array) {
    const { Type, itemBytes } = kindOf(array);
    const count = array.length;
    this.resize(count * itemBytes);
    if (count > 0) this.view(Type, count).set(array);
    return count;
  }

  /**
   * Writes UTF-8 and a terminator, and returns the length without it.
   * @param {unknown} value
   * @param {string} name
   */
  putText(value, name) {
    const checked = text(value, name);
    const pointer = this.resize(roomFor(checked) + 1);
    const written = writeText(pointer, checked, name);
    heap.bytes[pointer + written] = 0;
    return written;
  }

  /**
   * @param {any} value
   * @param {string} name
   */
  putTextOrBytes(value, name, wanted = "a string or Uint8Array") {
    if (typeof value === "string") return this.putText(value, name);
    if (arrayType(value) !== "Uint8Array") throw wrongType(name, wanted, value);
    length(value, name, MAX_BYTES);
    return this.put(value);
  }
}

/** One for each array or text that a call may take. */
export const inputs = Array.from({ length: 6 }, () => new Area());
export const [input] = inputs;
export const output = new Area();

/** @typedef {(out: number, capacity: number, needed: number) => number} SizedCall */

const BUFFER_TOO_SMALL = 4;

/**
 * Makes a call that tells the size of its own output. Returns the length of what is in `output`.
 * @type {(itemBytes: number, call: SizedCall) => number}
 */
export function sized(itemBytes, call) {
  let status = call(output.resize(0), CHUNK_BYTES / itemBytes, RESULT);
  if (status === BUFFER_TOO_SMALL) {
    status = call(output.resize(readU32() * itemBytes), readU32(), RESULT);
  }
  check(status);
  return readU32();
}

/** @param {SizedCall} call */
export function sizedBytes(call) {
  const count = sized(1, call);
  return view(Uint8Array, output.pointer, count).slice();
}

/** @param {SizedCall} call */
export function sizedText(call) {
  const count = sized(1, call);
  return readText(output.pointer, count - 1);
}
