// Reads a loot table as people type it, or paste it from a spreadsheet or a JSON file.

import { Loot } from "sameseed";
import { isJson, readJson } from "./json.js";
import { readSheet } from "./sheet.js";

/**
 * @typedef {[name: string, weight: number][]} Entries
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {string | number} weight Text is still to be read. JSON's numbers are in no doubt.
 * @property {string} where Such as "line 3".
 *
 * @typedef {Row & { weight: number }} Item
 * @typedef {(sentence: string) => void} Note Tells the user what was left out, or how it was read.
 * @typedef {{ entries: Entries, loot: Loot, notes: string[] }} Table
 */

const MOST_ENTRIES = 1000;

const FENCE_OR_COMMENT = /^ *(```|# |\/\/ ).*$/gm;

/** @param {Row[]} rows */
function checkNames(rows) {
  const places = new Map();
  for (const { name, where } of rows) {
    if (name === "") throw new RangeError(`${where} has a weight, but no name`);
    if (places.has(name)) {
      throw new RangeError(`${places.get(name)} and ${where} both have the name “${name}”`);
    }
    places.set(name, where);
  }
}

/** @type {(text: string) => Table} */
function read(text) {
  /** @type {string[]} */
  const notes = [];
  /** @type {Note} */
  const note = (sentence) => notes.push(sentence);
  const bare = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(FENCE_OR_COMMENT, "");
  const found = isJson(bare) ? readJson(bare, note) : readSheet(bare, note);
  const rows = found.map((row) => ({ ...row, name: row.name.normalize() }));
  if (rows.length === 0) throw new RangeError("there are no items. Add a name and a weight");
  if (rows.length > MOST_ENTRIES) {
    throw new RangeError(`there are ${rows.length} items, and this page takes ${MOST_ENTRIES}`);
  }
  checkNames(rows);
  /** @type {Entries} */
  const entries = rows.map(({ name, weight }) => [name, weight]);
  if (entries.every(([, weight]) => weight === 0)) {
    throw new RangeError("at least one weight must be above 0");
  }
  return { entries, loot: new Loot(entries), notes };
}

/**
 * The entries in the order given, with names as the library gives them back.
 * @type {(text: string, label: string) => Table}
 */
export function readTable(text, label) {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new RangeError(`In ${label}, ${error.message}.`, { cause: error });
  }
}
