// Names, on their way into an object and out of it.

import { MAX_BYTES, arraySize, float, length, text, typeName, wrongType } from "./arguments.js";
import { check, encoder, readText, readU32, refresh, view } from "./core.js";
import { writeUtf8 } from "./scratch.js";

/** @import { Area } from "./scratch.js" */

/**
 * Names and their numbers: a plain object, a `Map`, or pairs.
 * @typedef {Readonly<Record<string, number>> | Iterable<readonly [string, number]>} Entries
 */

/** The size of a `sameseed_entry`. */
const ENTRY_BYTES = 16;

/** The size of a `sameseed_text`. */
const TEXT_BYTES = 8;

/**
 * `noun` is what errors call each number.
 * @type {(entries: any, name: string, noun: string) => [Uint8Array, number][]}
 */
export function pairsOf(entries, name, noun) {
  const isIterable = typeof entries === "object" && Symbol.iterator in Object(entries);
  if (!isIterable && typeName(entries) !== "Object") {
    throw wrongType(name, "an object, a Map or pairs", entries);
  }
  let bytes = 0;
  return Array.from(isIterable ? entries : Object.entries(entries), (pair) => {
    if (!Array.isArray(pair) || pair.length !== 2) {
      throw wrongType(`each of ${name}`, `a name and a ${noun}`, pair);
    }
    const key = text(pair[0], "an entry's name");
    const utf8 = encoder().encode(key);
    // A table takes a few times as much room in the core.
    bytes = arraySize(bytes + ENTRY_BYTES + utf8.length, `the bytes of ${name}`, MAX_BYTES / 4);
    return [utf8, float(pair[1], `the ${noun} of '${key.slice(0, 80)}'`)];
  });
}

/**
 * Writes an array of `sameseed_entry`, and after it the names that they point at.
 * @type {(area: Area, pairs: [Uint8Array, number][]) => void}
 */
export function putEntries(area, pairs) {
  let entry = area.resize(pairs.reduce((sum, [name]) => sum + ENTRY_BYTES + name.length, 0));
  let at = entry + ENTRY_BYTES * pairs.length;
  const data = refresh();
  for (const [name, weight] of pairs) {
    view(Uint8Array, at, name.length).set(name);
    data.setUint32(entry, at, true);
    data.setUint32(entry + 4, name.length, true);
    data.setFloat64(entry + 8, weight, true);
    [entry, at] = [entry + ENTRY_BYTES, at + name.length];
  }
}

/**
 * Our checked copy of each list of names, so that a repeated call makes no garbage.
 * @type {WeakMap<unknown[], string[]>}
 */
const copies = /* @__PURE__ */ new WeakMap();

/**
 * One name, or a copy of a list, which the caller's code can no longer change.
 * @type {(names: unknown, name: string) => string | string[]}
 */
export function namesOf(names, name) {
  if (typeof names === "string") return text(names, name);
  if (!Array.isArray(names)) throw wrongType(name, "a string or an array of them", names);
  let copy = copies.get(names);
  if (!copy || !areAlike(copy, names)) {
    length(names, name, MAX_BYTES / TEXT_BYTES);
    copy = Array.from(names, (each, index) => text(each, `${name}[${index}]`));
    copies.set(names, copy);
  }
  return copy;
}

/** @type {(copy: string[], names: unknown[]) => boolean} */
function areAlike(copy, names) {
  let same = 0;
  while (same < copy.length && copy[same] === names[same]) same++;
  return same === copy.length && same === names.length;
}

/**
 * Writes an array of `sameseed_text`, and after it the names. Returns how many there are.
 * @type {(area: Area, names: string | string[]) => number}
 */
export function putNames(area, names) {
  const isOne = typeof names === "string";
  const count = isOne ? 1 : names.length;
  let bytes = TEXT_BYTES * count;
  for (let i = 0; i < count; i++) bytes += 3 * (isOne ? names : names[i]).length;
  const start = area.resize(arraySize(bytes, "the bytes of names", MAX_BYTES));
  for (let i = 0, at = start + TEXT_BYTES * count; i < count; i++) {
    const written = writeUtf8(isOne ? names : names[i], at);
    refresh().setUint32(start + TEXT_BYTES * i, at, true);
    refresh().setUint32(start + TEXT_BYTES * i + 4, written, true);
    at += written;
  }
  return count;
}

/**
 * The `sameseed_text` that a call has just written to `RESULT`.
 * @param {number} status
 */
export function readName(status) {
  check(status);
  return readText(readU32(0), readU32(1));
}
