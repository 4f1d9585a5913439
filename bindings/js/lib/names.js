// Names, on their way into an object and out of it.

import { MAX_BYTES, arraySize, float, length, text, typeName, wrongType } from "./arguments.js";
import { check, readText, readU32, refresh } from "./core.js";
import { roomFor, writeText } from "./scratch.js";

/** @import { Area } from "./scratch.js" */

/**
 * Names and their numbers: a plain object, a `Map`, or pairs.
 * @typedef {Readonly<Record<string, number>> | Iterable<readonly [string, number]>} Entries
 */

/** The size of a `sameseed_entry`. */
const ENTRY_BYTES = 16;

/** A table takes a few times as much room in the core. */
const MAX_ENTRY_BYTES = MAX_BYTES / 4;

/** The size of a `sameseed_text`. */
const TEXT_BYTES = 8;

/**
 * `noun` is what errors call each number.
 * @type {(entries: any, name: string, noun: string) => [string, number][]}
 */
export function pairsOf(entries, name, noun) {
  const isIterable = typeof entries === "object" && Symbol.iterator in Object(entries);
  if (!isIterable && typeName(entries) !== "Object") {
    throw wrongType(name, "an object, a Map or pairs", entries);
  }
  /** @type {[string, number][]} */
  const pairs = [];
  let size = 0;
  for (const pair of isIterable ? entries : Object.entries(entries)) {
    if (!Array.isArray(pair) || pair.length !== 2) {
      throw wrongType(`each of ${name}`, `a name and a ${noun}`, pair);
    }
    const key = text(pair[0], "an entry's name");
    const number = pair[1];
    size += ENTRY_BYTES + key.length;
    if (size > MAX_ENTRY_BYTES) arraySize(size, `the bytes of ${name}`, MAX_ENTRY_BYTES);
    if (typeof number !== "number") float(number, `the ${noun} of '${key.slice(0, 80)}'`);
    pairs.push([key, number]);
  }
  return pairs;
}

/**
 * Writes an array of `sameseed_entry`, and after it the names that they point at.
 * @type {(area: Area, pairs: [string, number][], name: string) => void}
 */
export function putEntries(area, pairs, name) {
  const start = area.resize(pairs.reduce((sum, pair) => sum + ENTRY_BYTES + roomFor(pair[0]), 0));
  let at = start + ENTRY_BYTES * pairs.length;
  const data = refresh();
  for (let i = 0, entry = start; i < pairs.length; i++, entry += ENTRY_BYTES) {
    const bytes = writeText(at, pairs[i][0], "an entry's name");
    data.setUint32(entry, at, true);
    data.setUint32(entry + 4, bytes, true);
    data.setFloat64(entry + 8, pairs[i][1], true);
    at += bytes;
  }
  arraySize(at - start, `the bytes of ${name}`, MAX_ENTRY_BYTES);
}

/**
 * A checked copy of each list of names, which the caller's code cannot change. It is kept, so that a
 * repeated call makes no garbage.
 * @type {WeakMap<unknown[], string[]>}
 */
const copies = /* @__PURE__ */ new WeakMap();

/** @type {(given: unknown, name: string) => string | string[]} */
export function namesOf(given, name) {
  if (typeof given === "string") return text(given, name);
  if (!Array.isArray(given)) throw wrongType(name, "a string or an array of them", given);
  const copy = copies.get(given);
  return copy?.length === given.length && copy.every(isIn, given) ? copy : copied(given, name);
}

/** @type {(this: unknown[], name: string, index: number) => boolean} */
function isIn(name, index) {
  return this[index] === name;
}

/** @type {(given: unknown[], name: string) => string[]} */
function copied(given, name) {
  length(given, name, MAX_BYTES / TEXT_BYTES);
  const copy = Array.from(given, (each, index) => text(each, `${name}[${index}]`));
  arraySize(
    copy.reduce((sum, each) => sum + each.length, 0),
    `the length of ${name}`,
    MAX_BYTES,
  );
  copies.set(given, copy);
  return copy;
}

/** @type {(room: number, name: string) => number} */
const addRoom = (room, name) => room + TEXT_BYTES + roomFor(name);

/**
 * Writes an array of `sameseed_text` and then the names, and returns their number.
 * @type {(area: Area, names: string | string[]) => number}
 */
export function putNames(area, names) {
  const isOne = typeof names === "string";
  const count = isOne ? 1 : names.length;
  const rows = area.resize(isOne ? addRoom(0, names) : names.reduce(addRoom, 0));
  const data = refresh();
  for (let i = 0, at = rows + TEXT_BYTES * count; i < count; i++) {
    const bytes = writeText(at, isOne ? names : names[i], "names");
    data.setUint32(rows + TEXT_BYTES * i, at, true);
    data.setUint32(rows + TEXT_BYTES * i + 4, bytes, true);
    at += bytes;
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
