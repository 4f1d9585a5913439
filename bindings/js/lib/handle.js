// Objects that nobody frees.
//
// Finalizers never run inside a loop, so the module's memory cannot wait for them. An object stays
// there only while it is recent. Then its bytes move to a typed array, which the collector owns,
// and they move back when it is next used.

import { check, core, readU32, reserve, view } from "./core.js";

/** @import { Export } from "./core.js" */

/** An object leaves once this many bytes, and its own size, have been made after it. */
const STAY = 2 ** 21;

/** What JavaScript's side of an object costs, in bytes. */
const OVERHEAD = 256;

/** A return counts for little: it shows that the object is alive, and may be used again. */
const RETURN_WEIGHT = 1 / 64;

/** Past this, all but the latest arrival leave, so that the core always has room to work. */
const MAX_HELD = 2 ** 29;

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
  /** @type {Uint8Array | null} */
  #bytes = null;

  /**
   * Owns the object that a call has just written to `RESULT`.
   * @param {number} status
   * @param {Export} size
   * @param {Export} free
   */
  constructor(status, size, free) {
    check(status);
    this.pointer = readU32();
    this.#size = size(this.pointer);
    this.#free = free;
    this.#admit(1);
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

  #bringBack() {
    this.pointer = reserve(this.#size);
    view(Uint8Array, this.pointer, this.#size).set(/** @type {Uint8Array} */ (this.#bytes));
    this.#bytes = null;
    this.#free = core.sameseed_js_release;
    this.#admit(RETURN_WEIGHT);
    return this.pointer;
  }

  /** @param {number} weight */
  #admit(weight) {
    const full = held > MAX_HELD;
    if (full || clock >= nextSweep) {
      nextSweep = clock + STAY;
      const latest = residents.at(-1);
      for (const resident of residents) {
        if (full ? resident !== latest : resident.#leaves <= clock) resident.#leave();
      }
      residents = residents.filter((resident) => resident.pointer);
    }
    held += this.#size;
    clock += weight * (this.#size + OVERHEAD);
    this.#leaves = clock + STAY + this.#size;
    residents.push(this);
  }

  #leave() {
    this.#bytes = view(Uint8Array, this.pointer, this.#size).slice();
    this.#free(this.pointer, this.#size);
    this.pointer = 0;
    held -= this.#size;
  }
}
