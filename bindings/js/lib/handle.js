// Objects that nobody frees.
//
// Finalizers never run inside a loop, so the module's memory cannot wait for them. An object stays
// there only while it is recent. Then its bytes move to a typed array, which the collector owns,
// and they move back when it is next used.
//
// Any call here may throw, for want of memory or of stack. So a handle changes only after the last
// call that it depends on.

import { check, core, heap, onShortage, readU32, refresh, reserve, view } from "./core.js";

/** @import { Export } from "./instance.js" */

/** An object leaves once this many bytes, and its own size, have been made after it. */
const STAY = 2 ** 21;

/** What JavaScript's side of an object costs, in bytes. */
const OVERHEAD = 256;

/** A return counts for little: it shows that the object is alive, and may be used again. */
const RETURN_WEIGHT = 1 / 64;

/** Past this, all but the latest two arrivals leave, so that the core always has room to work. */
const MAX_HELD = 2 ** 29;

/** An array is slow to make, so small objects that leave together share one of this many words. */
const SHELF_WORDS = 512;

let shelf = new Int32Array();
let shelved = 0;

/** @type {Handle[]} */
let residents = [];
let held = 0;
let clock = 0;
let nextSweep = STAY;

export class Handle {
  /** Where the object is in the module's memory, or 0 while it is away. */
  pointer = 0;
  #size;
  #free;
  #leaves = 0;
  /** @type {Int32Array | null} */
  #shelf = null;
  /** Where on its shelf the object starts. */
  #place = 0;

  static {
    onShortage.push(() => Handle.#sweep(Infinity, 0));
  }

  /**
   * Owns the object that a call has just written to `RESULT`.
   * @param {number} status
   * @param {Export} size
   * @param {Export} free
   */
  constructor(status, size, free) {
    check(status);
    const pointer = readU32();
    this.#size = size(pointer);
    this.#free = free;
    this.#admit(pointer, 1);
  }

  /** The pointer, good until another handle is made or brought back. */
  address() {
    return this.pointer || this.#bringBack();
  }

  /**
   * The pointer, with `other.pointer` good too. The latest arrival outlasts the next, so this ends.
   * @param {Handle} other
   */
  addressWith(other) {
    while (!this.pointer || !other.pointer) {
      this.address();
      other.address();
    }
    return this.pointer;
  }

  /** A window on the object's memory, good until the next call. */
  view() {
    return view(Uint8Array, this.address(), this.#size);
  }

  #bringBack() {
    const pointer = reserve(this.#size);
    refresh();
    const from = /** @type {Int32Array} */ (this.#shelf);
    copyWords(from, this.#place, heap.words, pointer >>> 2, this.#size / 4);
    this.#free = core.sameseed_js_release;
    this.#admit(pointer, RETURN_WEIGHT);
    return pointer;
  }

  /** @type {(pointer: number, weight: number) => void} */
  #admit(pointer, weight) {
    const full = held > MAX_HELD;
    const now = clock;
    residents.push(this);
    this.pointer = pointer;
    this.#shelf = null;
    held += this.#size;
    clock += weight * (this.#size + OVERHEAD);
    this.#leaves = clock + STAY + this.#size;
    if (full || now >= nextSweep) {
      nextSweep = now + STAY;
      Handle.#sweep(full ? Infinity : now, 2);
    }
  }

  /**
   * Sends away those whose time has come, apart from the latest few.
   * @type {(now: number, spared: number) => void}
   */
  static #sweep(now, spared) {
    for (let i = 0; i < residents.length - spared; i++) {
      const resident = residents[i];
      if (resident.pointer && resident.#leaves <= now) resident.#leave();
    }
    residents = residents.filter((resident) => resident.pointer);
  }

  #leave() {
    const count = this.#size / 4;
    if (shelved + count > shelf.length) {
      shelf = new Int32Array(Math.max(count, SHELF_WORDS));
      shelved = 0;
    }
    refresh();
    copyWords(heap.words, this.pointer >>> 2, shelf, shelved, count);
    this.#free(this.pointer, this.#size);
    this.#shelf = shelf;
    this.#place = shelved;
    shelved += count;
    // A large one must not outlive its object.
    if (count > SHELF_WORDS) shelf = new Int32Array();
    this.pointer = 0;
    held -= this.#size;
  }
}

/** @type {(from: Int32Array, start: number, to: Int32Array, at: number, count: number) => void} */
function copyWords(from, start, to, at, count) {
  if (count > 128) to.set(from.subarray(start, start + count), at);
  else for (let i = 0; i < count; i++) to[at + i] = from[start + i];
}

/** @type {(value: unknown) => value is Handle} */
export const isHandle = (value) => value instanceof Handle;
