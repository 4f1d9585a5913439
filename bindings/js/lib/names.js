// Names, on their way into an object and out of it.

import { MAX_BYTES, arraySize, float, length, text, typeName, wrongType } from "./arguments.js";
import { check, encoder, readText, readU32, refresh, view } from "./core.js";
import { Area } from "./scratch.js";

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
 * A checked copy of a list of names, which the caller's code cannot change.
 * @typedef {{ names: string[], joined: string, byteLengths: number[] }} NameList
 */

/**
 * The copy of each list, so that a repeated call makes no garbage.
 * @type {WeakMap<unknown[], NameList>}
 */
const copies = /* @__PURE__ */ new WeakMap();

/** The UTF-8 of a call's names, end to end. */
const spelled = /* @__PURE__ */ new Area();

/** @type {(given: unknown, name: string) => string | NameList} */
export function namesOf(given, name) {
  if (typeof given === "string") return text(given, name);
  if (!Array.isArray(given)) throw wrongType(name, "a string or an array of them", given);
  const copy = copies.get(given);
  return copy?.names.length === given.length && copy.names.every(isIn, given) ? copy : copied(given, name);
}

/** @type {(this: unknown[], name: string, index: number) => boolean} */
function isIn(name, index) {
  return this[index] === name;
}

/** @type {(given: unknown[], name: string) => NameList} */
function copied(given, name) {
  length(given, name, MAX_BYTES / TEXT_BYTES);
  const names = Array.from(given, (each, index) => text(each, `${name}[${index}]`));
  const byteLengths = names.map((each) => encoder().encode(each).length);
  const copy = { names, joined: names.join(""), byteLengths };
  copies.set(given, copy);
  return copy;
}

/**
 * Writes an array of `sameseed_text`, and returns its length.
 * @type {(area: Area, names: string | NameList) => number}
 */
export function putNames(area, names) {
  const isOne = typeof names === "string";
  const bytes = spelled.putText(isOne ? names : names.joined, "names");
  const count = isOne ? 1 : names.byteLengths.length;
  const rows = area.resize(TEXT_BYTES * count);
  const data = refresh();
  for (let i = 0, at = spelled.pointer; i < count; i++) {
    const each = isOne ? bytes : names.byteLengths[i];
    data.setUint32(rows + TEXT_BYTES * i, at, true);
    data.setUint32(rows + TEXT_BYTES * i + 4, each, true);
    at += each;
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
