import {
  MAX_BYTES,
  arraySize,
  bits64,
  floats,
  integers,
  isSafe,
  kindOf,
  length,
  narrowest,
  refuseSurplus,
  spelled,
  text,
  unsigned,
  wrongType,
} from "./arguments.js";
import { chunks } from "./chunks.js";
import {
  RESULT,
  check,
  copyIntegers,
  core,
  heap,
  high,
  low,
  plus,
  putLow,
  readInteger,
  readU64,
  refresh,
  view,
} from "./core.js";
import { Draws } from "./generated/draws.js";
import { Handle } from "./handle.js";
import { areUnsigned, bound, coreBelow, coreBetween, numberBelow, readyBelow } from "./integers.js";
import { itemsAt, writableCount } from "./items.js";
import { putKeys } from "./keys.js";
import { input, output, sized } from "./scratch.js";
import { shuffleArray } from "./shuffle.js";

/** @import { Integer, IntegerArray, Numbers, TypedArray } from "./arguments.js" */

/** @typedef {Integer | string | Uint8Array} Seed */
/** @typedef {Integer | string} Bound An integer, or its decimal digits. */

const FOR_A_RANGE = "For a range, use `between` or `uniform`";

/** @type {(rng: Rng) => Handle} */
export let handleOf;

/** @param {number} status */
const own = (status) => new Handle(status, core.sameseed_size, core.sameseed_free);

/** @type {(handle: Handle) => Rng} */
const wrap = (handle) => new Rng(/** @type {any} */ (handle));

/** @param {unknown} engine */
function putEngine(engine) {
  if (text(engine, "engine").includes("\0")) throw new RangeError("engine has a NUL character");
  output.putText(engine, "engine");
  return output.pointer;
}

/** @type {(seed: unknown, engine: unknown) => Handle} */
function seeded(seed, engine) {
  if (typeof seed === "number" || typeof seed === "bigint") {
    return own(core.sameseed_new(putEngine(engine), low(bits64(seed, "seed")), high(seed), RESULT));
  }
  const count = input.putTextOrBytes(seed, "seed", "an integer, a string or a Uint8Array");
  const start = typeof seed === "string" ? core.sameseed_from_text : core.sameseed_from_bytes;
  return own(start(putEngine(engine), input.pointer, count, RESULT));
}

/** @param {unknown} engine */
const unseeded = (engine) => own(core.sameseed_from_os(putEngine(engine), RESULT));

/**
 * A random-number generator. The engine, the seed and the sequence of calls decide every result.
 * Each `fill…` method gives the same values as one call for each item, and leaves the same state.
 */
export class Rng extends Draws {
  #handle;
  /** @type {Integer | null} */
  #rawMax = null;

  static {
    handleOf = (rng) => {
      if (!(#handle in Object(rng))) throw wrongType("rng", "an Rng", rng);
      return rng.#handle;
    };
    // For foreign.js, which is in other bundles.
    Object.defineProperty(this, Symbol.for("sameseed.handleOf"), { value: handleOf });
  }

  /**
   * With no arguments, the operating system picks the seed. An `undefined` seed is an error.
   * @param {Seed} [seed]
   * @param {string} [engine] A name such as "minstd" or "lcg(5, 1, 8)".
   */
  constructor(seed, engine = "sfc32") {
    if (arguments.length > 2) refuseSurplus("Rng", arguments, 2);
    const handle =
      seed instanceof Handle ? seed : arguments.length ? seeded(seed, engine) : unseeded(engine);
    super(handle);
    this.#handle = handle;
  }

  /**
   * Starts an engine from a seed that the operating system picks. Read it from `seed`. The chacha20
   * engine gets its whole key from the system instead, so it has no seed.
   */
  static fromOs(engine = "sfc32") {
    if (arguments.length > 1) refuseSurplus("fromOs", arguments, 1);
    return wrap(unseeded(engine));
  }

  /**
   * Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no
   * outputs are skipped. A negative number counts as its two's complement.
   * @param {string} engine
   * @param {readonly Integer[] | IntegerArray} words
   */
  static fromWords(engine, words) {
    if (arguments.length > 2) refuseSurplus("fromWords", arguments, 2);
    const count = input.put(integers(words, "words", bits64));
    return wrap(own(core.sameseed_from_words(putEngine(engine), input.pointer, count, RESULT)));
  }

  /**
   * Continues from what `serialize` or `token` gave, in any language.
   * @param {string | Uint8Array} saved
   */
  static restore(saved) {
    if (arguments.length > 1) refuseSurplus("restore", arguments, 1);
    const count = input.putTextOrBytes(saved, "saved");
    return wrap(own(core.sameseed_restore(input.pointer, count, RESULT)));
  }

  /**
   * The 64-bit seed. It is a BigInt if a number cannot hold it. A generator from `derive` or
   * `fromWords` has none.
   */
  get seed() {
    return core.sameseed_seed(this.#handle.address(), RESULT) ? narrowest(readU64()) : null;
  }

  /** The number of raw outputs that have been used. It is a BigInt if a number cannot hold it. */
  get position() {
    putLow(core.sameseed_position(this.#handle.address()));
    return narrowest(readU64());
  }

  /** The smallest value of `raw`. */
  get rawMin() {
    const isWide = typeof this.rawMax === "bigint";
    putLow(core.sameseed_raw_min(this.#handle.address()));
    return isWide ? readU64() : readInteger();
  }

  /** The largest value of `raw`. */
  get rawMax() {
    if (this.#rawMax === null) {
      putLow(core.sameseed_raw_max(this.#handle.address()));
      this.#rawMax = narrowest(readU64());
    }
    return this.#rawMax;
  }

  /** The numbers of the engine's state, in the form that `fromWords` takes. */
  words() {
    if (arguments.length > 0) refuseSurplus("words", arguments, 0);
    const count = sized(8, (...out) => core.sameseed_words(this.#handle.address(), ...out));
    return Array.from(view(BigUint64Array, output.pointer, count), narrowest);
  }

  /** An independent copy. */
  clone() {
    if (arguments.length > 0) refuseSurplus("clone", arguments, 0);
    return wrap(own(core.sameseed_clone(this.#handle.address(), RESULT)));
  }

  /**
   * Whether the two would save the same bytes.
   * @param {Rng} other
   */
  equals(other) {
    if (arguments.length > 1) refuseSurplus("equals", arguments, 1);
    const handle = handleOf(other);
    return core.sameseed_equal(this.#handle.addressWith(handle), handle.pointer) !== 0;
  }

  /**
   * Makes the derived generator that these keys name. Earlier draws from this generator do not
   * change the result.
   * @param {...(Integer | string)} keys
   */
  derive(...keys) {
    putKeys(keys);
    const rng = this.#handle.address();
    return wrap(own(core.sameseed_derive_path(rng, input.pointer, keys.length, RESULT)));
  }

  /** A function like `Math.random` that draws `f64` from this generator. */
  asMathRandom() {
    if (arguments.length > 0) refuseSurplus("asMathRandom", arguments, 0);
    return () => this.f64();
  }

  /**
   * A raw output, which is a number exactly as the engine makes it. It is a BigInt if the engine's
   * outputs have more than 53 bits.
   */
  raw() {
    if (arguments.length > 0) refuseSurplus("raw", arguments, 0);
    const isWide = typeof this.rawMax === "bigint";
    putLow(core.sameseed_raw(this.#handle.address()));
    return isWide ? readU64() : readInteger();
  }

  /**
   * @template {IntegerArray} T
   * @param {T} out
   */
  fillRaw(out) {
    if (arguments.length > 1) refuseSurplus("fillRaw", arguments, 1);
    chunks.startIntegers(out, 0, this.rawMax);
    do check(core.sameseed_fill_raw(this.#handle.address(), output.pointer, chunks.count));
    while (chunks.next(out));
    return out;
  }

  // The next three read `sameseed_cursor`: an index, a gap, then 64 ready words.

  /** 32 random bits. */
  u32() {
    if (arguments.length > 0) refuseSurplus("u32", arguments, 0, FOR_A_RANGE);
    const cursor = this.#handle.address() >>> 2;
    const { words } = heap;
    const next = words[cursor];
    if (next < 64) {
      words[cursor] = next + 1;
      return words[(cursor + next + 2) | 0] >>> 0;
    }
    refresh();
    return super.u32();
  }

  /** A 32-bit float that is at least 0 and below 1. It is a multiple of 2^-24. */
  f32() {
    if (arguments.length > 0) refuseSurplus("f32", arguments, 0, FOR_A_RANGE);
    return (this.u32() >>> 8) / 0x100_0000;
  }

  /** A 64-bit float that is at least 0 and below 1. It is a multiple of 2^-53. */
  f64() {
    if (arguments.length > 0) refuseSurplus("f64", arguments, 0, FOR_A_RANGE);
    const cursor = this.#handle.address() >>> 2;
    const { words } = heap;
    const next = words[cursor];
    if (next < 63) {
      words[cursor] = next + 2;
      const high = words[(cursor + next + 2) | 0] >>> 0;
      const low = words[(cursor + next + 3) | 0] >>> 11;
      return (high * 0x20_0000 + low) / 0x20_0000_0000_0000;
    }
    refresh();
    return super.f64();
  }

  /**
   * True with chance `p`, which is from 0 to 1.
   * @param {number} p
   */
  bernoulli(p) {
    if (arguments.length > 1) refuseSurplus("bernoulli", arguments, 1);
    return typeof p === "number" && p >= 0 && p <= 1 ? this.f64() < p : super.bernoulli(p);
  }

  /**
   * `n` random bytes.
   * @param {Integer} n
   */
  bytes(n) {
    if (arguments.length > 1) refuseSurplus("bytes", arguments, 1);
    return this.fillBytes(new Uint8Array(arraySize(n, "n")));
  }

  /**
   * @template {Uint8Array | Uint8ClampedArray} T
   * @param {T} out
   */
  fillBytes(out) {
    if (arguments.length > 1) refuseSurplus("fillBytes", arguments, 1);
    chunks.start(out, Uint8Array, 1);
    do check(core.sameseed_fill_bytes(this.#handle.address(), output.pointer, chunks.count));
    while (chunks.next(out));
    return out;
  }

  /**
   * An integer from 0 to `n` - 1. It is a number if `n` is, and otherwise a BigInt.
   * @template {Bound} N
   * @param {N} n
   * @returns {N extends number ? number : bigint}
   */
  below(n) {
    if (arguments.length > 1) refuseSurplus("below", arguments, 1, FOR_A_RANGE);
    const rng = this.#handle.address();
    return /** @type {any} */ (isSafe(n) ? numberBelow(rng, n) : coreBelow(rng, bound(n, "n")));
  }

  /**
   * @template {IntegerArray} T
   * @param {Bound} n
   * @param {T} out
   */
  fillBelow(n, out) {
    if (arguments.length > 2) refuseSurplus("fillBelow", arguments, 2);
    const limit = unsigned(spelled(n), "n");
    chunks.startIntegers(out, 0, plus(limit, -1));
    do
      check(
        core.sameseed_fill_below(
          this.#handle.address(),
          low(limit),
          high(limit),
          output.pointer,
          chunks.count,
        ),
      );
    while (chunks.next(out));
    return out;
  }

  /**
   * An integer from `lo` to `hi`, both included. It is a number if both are, and otherwise a BigInt.
   * @template {Bound} L
   * @template {Bound} H
   * @param {L} lo
   * @param {H} hi
   * @returns {L extends number ? (H extends number ? number : bigint) : bigint}
   */
  between(lo, hi) {
    if (arguments.length > 2) refuseSurplus("between", arguments, 2);
    const rng = this.#handle.address();
    if (isSafe(lo) && isSafe(hi)) {
      const quick = readyBelow(rng, hi - lo + 1);
      return /** @type {any} */ (quick >= 0 ? lo + quick : coreBetween(rng, lo, hi));
    }
    return /** @type {any} */ (coreBetween(rng, bound(lo, "lo"), bound(hi, "hi")));
  }

  /**
   * @template {IntegerArray} T
   * @param {Bound} lo
   * @param {Bound} hi
   * @param {T} out
   */
  fillBetween(lo, hi, out) {
    if (arguments.length > 3) refuseSurplus("fillBetween", arguments, 3);
    const first = bound(lo, "lo");
    const last = bound(hi, "hi");
    const fill = areUnsigned(first, last)
      ? core.sameseed_fill_between_u64
      : core.sameseed_fill_between;
    chunks.startIntegers(out, first, last);
    do {
      const rng = this.#handle.address();
      check(
        fill(rng, low(first), high(first), low(last), high(last), output.pointer, chunks.count),
      );
    } while (chunks.next(out));
    return out;
  }

  /**
   * One of `items`.
   * @template T
   * @param {ArrayLike<T>} items An array or typed array.
   */
  pick(items) {
    if (arguments.length > 1)
      refuseSurplus(
        "pick",
        arguments,
        1,
        "For weights, use `weighted`. For several items, use `sample`",
      );
    const count = length(items, "items");
    const rng = this.#handle.address();
    const quick = readyBelow(rng, count);
    if (quick >= 0) return items[quick];
    check(core.sameseed_pick(rng, low(count), high(count), RESULT));
    return items[readInteger()];
  }

  /**
   * Puts `items` in a random order, in place, and returns them.
   * @template {unknown[] | TypedArray} T
   * @param {T} items
   * @returns {T}
   */
  shuffle(items) {
    if (arguments.length > 1) refuseSurplus("shuffle", arguments, 1);
    const count = writableCount(items);
    if (Array.isArray(items)) {
      shuffleArray(this.#handle, items, count);
    } else if (input.put(items) > 0) {
      const { Type, itemBytes } = kindOf(items);
      check(core.sameseed_shuffle(this.#handle.address(), input.pointer, count, itemBytes));
      items.set(input.view(Type, count));
    }
    return items;
  }

  /**
   * `k` different items from `items`, each picked, by weight if any are given, from those left. An
   * integer n stands for the items 0 to n - 1, and may be huge.
   * @template {ArrayLike<unknown> | Integer} T
   * @param {T} items
   * @param {Integer} k
   * @param {Numbers | null} [weights]
   * @returns {(T extends ArrayLike<infer Item> ? Item : T extends number ? number : bigint)[]}
   */
  sample(items, k, weights) {
    if (arguments.length > 3) refuseSurplus("sample", arguments, 3);
    const isRange = typeof items === "number" || typeof items === "bigint";
    const n = isRange ? unsigned(items, "items") : length(items, "items");
    const count = arraySize(k, "k", MAX_BYTES / 8);
    const given =
      weights === undefined || weights === null ? null : input.put(floats(weights, "weights"));
    const each = given ?? n;
    check(core.sameseed_check_sample(low(n), high(n), count, 0, low(each), high(each)));
    const [rng, to] = [this.#handle.address(), output.resize(8 * count)];
    if (given === null) check(core.sameseed_sample(rng, low(n), high(n), to, count));
    else check(core.sameseed_sample_weighted(rng, input.pointer, given, to, count));
    if (typeof items === "bigint") {
      return /** @type {any[]} */ (Array.from(view(BigUint64Array, to, count)));
    }
    const indices = copyIntegers(new Array(count), 0, to, count);
    return /** @type {any[]} */ (isRange ? indices : itemsAt(items, indices));
  }
}
