// Copies arrays and text into and out of the module's memory.

import { MAX_BYTES, arrayType, constructorOf, length, text, wrongType } from "./arguments.js";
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

/** Room for one argument. Its content lasts until its next use. */
export class Area {
  /** Always kept, so that a small argument needs no more memory. Fills like its alignment. */
  #small = (reserve(CHUNK_BYTES + CACHE_LINE) + CACHE_LINE) & -CACHE_LINE;
  pointer = this.#small;
  #size = CHUNK_BYTES;
  /** @type {TypedArray[]} */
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
    for (let i = 0; i < views.length; i++) {
      // Growth of the memory sets a view's offset to 0, where no area is.
      const kept = views[i];
      if (kept.length === length && kept.byteOffset === this.pointer && kept instanceof Type) {
        return kept;
      }
    }
    if (views.unshift(view(Type, this.pointer, length)) > KEPT_VIEWS) views.pop();
    return views[0];
  }

  /**
   * Returns the array's length.
   * @param {TypedArray} array
   */
  put(array) {
    this.resize(array.byteLength);
    if (array.length > 0) this.view(constructorOf(array), array.length).set(array);
    return array.length;
  }

  /**
   * Writes UTF-8 and a terminator, and returns the length without it.
   * @param {unknown} value
   * @param {string} name
   */
  putText(value, name) {
    const checked = text(value, name);
    const capacity = 3 * checked.length + 1;
    const pointer = this.resize(capacity);
    refresh();
    const { bytes } = heap;
    // The encoder makes garbage, and costs more than a roll of dice. ASCII does not need it.
    let written = 0;
    for (; written < checked.length && checked.charCodeAt(written) < 0x80; written++) {
      bytes[pointer + written] = checked.charCodeAt(written);
    }
    if (written < checked.length) {
      ({ written } = encoder().encodeInto(checked, view(Uint8Array, pointer, capacity)));
    }
    bytes[pointer + written] = 0;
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
