// Reads a loot table from JSON: an object of weights, or a list of objects or of pairs.

import { findColumns } from "./columns.js";
import { itemsWithoutTotals } from "./totals.js";
import { readWeights } from "./weights.js";

/** @import { Item, Note, Row } from "./table.js" */

const MEMBER = /("(?:[^"\\]|\\.)*")\s*:\s*("(?:[^"\\]|\\.)*"|[^,}]*)/g;

/** @param {string} text A typed line may also start with a bracket, as "[Rare] Sword 5" does. */
export const isJson = (text) => /^\s*(\{|\[\s*[[{"\]])/.test(text);

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isNested = (value) => typeof value === "object" && value !== null;

/** @param {unknown} value */
const cellOf = (value) => (isNested(value) ? "" : String(value ?? ""));

/** @type {(name: unknown, weight: unknown, index: number) => Row} */
const rowOf = (name, weight, index) => ({
  name: cellOf(name),
  weight: typeof weight === "number" ? weight : cellOf(weight).trim(),
  where: `item ${index + 1}`,
});

/** @type {(list: unknown[], note: Note) => Row[]} */
function listRows(list, note) {
  if (list.every((it) => Array.isArray(it) && it.length === 2)) {
    return /** @type {unknown[][]} */ (list).map(([name, weight], i) => rowOf(name, weight, i));
  }
  if (!list.every(isNested) || list.some(Array.isArray)) {
    throw new RangeError('each item of the list must look like {"name": "sword", "weight": 5}');
  }
  const keys = [...new Set(list.flatMap(Object.keys))];
  const cells = list.map((item) => keys.map((key) => cellOf(item[key])));
  const [name, weight] = findColumns(keys, cells, note).map((column) => keys[column]);
  return list.map((item, index) => rowOf(item[name], item[weight], index));
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const message = `the text starts as JSON, but is not valid JSON (${error.message})`;
    throw new RangeError(message, { cause: error });
  }
}

/** @type {(text: string, note: Note) => Item[]} */
export function readJson(text, note) {
  const json = parse(text);
  // A file often keeps its list under a key, such as "items".
  const lists = Array.isArray(json) ? [json] : Object.values(json).filter(Array.isArray);
  if (lists.length > 1) throw new RangeError("the JSON has several lists. Paste only one of them");
  if (lists.length === 1) return itemsWithoutTotals(listRows(lists[0], note), note);

  const nested = Object.keys(json).find((name) => isNested(json[name]));
  if (nested !== undefined) {
    throw new RangeError(`the weight of “${nested}” must be a number, and is an object`);
  }
  // The parsed object would hide a name that comes twice.
  const rows = Array.from(text.matchAll(MEMBER), ([, name, weight], index) =>
    rowOf(JSON.parse(name), JSON.parse(weight), index),
  );
  // Every key is an item, so this is the way to have one that is called "Total".
  return readWeights(rows, note);
}
