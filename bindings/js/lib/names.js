// Names, on their way into an object and out of it.

import { MAX_BYTES, arraySize, float, text, typeName, wrongType } from "./arguments.js";
import { check, encoder, readText, readU32, refresh, view } from "./core.js";

/** @import { Area } from "./scratch.js" */

/**
 * Names and their weights: a plain object, a `Map`, or pairs.
 * @typedef {Readonly<Record<string, number>> | Iterable<readonly [string, number]>} Entries
 */

/** The size of a `sameseed_entry`. */
const ENTRY_BYTES = 16;

/** @type {(entries: any, name: string) => [Uint8Array, number][]} */
export function pairsOf(entries, name) {
  const isIterable = typeof entries === "object" && Symbol.iterator in Object(entries);
  if (!isIterable && typeName(entries) !== "Object") {
    throw wrongType(name, "an object, a Map or pairs", entries);
  }
  let bytes = 0;
  return Array.from(isIterable ? entries : Object.entries(entries), (pair) => {
    if (!Array.isArray(pair) || pair.length !== 2) {
      throw wrongType(`each of ${name}`, "a name and a weight", pair);
    }
    const key = text(pair[0], "an entry's name");
    const utf8 = encoder().encode(key);
    // A table takes a few times as much room in the core.
    bytes = arraySize(bytes + ENTRY_BYTES + utf8.length, `the bytes of ${name}`, MAX_BYTES / 4);
    return [utf8, float(pair[1], `the weight of '${key.slice(0, 80)}'`)];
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
 * The `sameseed_text` that a call has just written to `RESULT`.
 * @param {number} status
 */
export function readName(status) {
  check(status);
  return readText(readU32(0), readU32(1));
}
