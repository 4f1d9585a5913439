// Reads a loot table as people type it, or paste it from a spreadsheet or a JSON file.

import { Loot } from "sameseed";
import { readNumber } from "../fields.js";

/** @typedef {[name: string, weight: number][]} Entries */

const MOST_ENTRIES = 1000;
const LONGEST_LINE = 500;

const HEADING = /(^|[\s,;:=|])"?(weights?|chances?|odds|probability|rate|%)"?( ?\(%\))?[\s,;]*$/i;

/** The ways to part a name from its weight, the least ambiguous first. */
const QUOTED = /^"((?:[^"]|"")*)"\s*[:=;,]?\s*(.+)$/;
const MARKED = /^(.*?)[\t:=;]\s*("?[-+−.\d].*)$/;
const COMMA = /^(.*?\D),\s*("?[-+−.\d].*)$/;
const SPACED = /^(.*)[\s,](.+)$/;

const JSON_MEMBER = /("(?:[^"\\]|\\.)*")\s*:([^,}]*)/g;

/** @type {(line: string, where: string) => Entries[0]} */
function readEntry(line, where) {
  if (line.length > LONGEST_LINE) {
    throw new RangeError(`${where} has more than ${LONGEST_LINE} characters`);
  }
  const bare = line.replace(/[\s,;]+$/, "").replace(/\s*%("?)$/, "$1");
  const form = [QUOTED, MARKED, COMMA, SPACED].find((it) => it.test(bare));
  if (!form) throw new RangeError(`${where} needs a name, and then a weight`);
  const [, spelled, weight] = form.exec(bare) ?? [];
  const name = form === QUOTED ? spelled.replaceAll('""', '"') : spelled.trim();
  if (name === "") throw new RangeError(`${where} has no name`);
  if (/[\t:=;]/.test(weight) || (form === COMMA && /^[^"].*,/.test(weight))) {
    throw new RangeError(`${where} has more than one name and weight: put each on its own line`);
  }
  if (form === SPACED && /\s\d+(,\d+| \d{3})$/.test(bare)) {
    throw new RangeError(`${where} may end in one number or two: write a colon after the name`);
  }
  return [name, readNumber(weight.replace(/^"(.*)"$/, "$1"), `the weight on ${where}`)];
}

/** @type {(text: string, label: string) => Entries} */
function readJson(text, label) {
  try {
    JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new RangeError(`${label} starts as JSON, but ${error.message}`, { cause: error });
  }
  // The parsed object would hide a name that comes twice.
  return Array.from(text.matchAll(JSON_MEMBER), ([, name, weight]) => [
    JSON.parse(name),
    readNumber(weight, `the weight of “${JSON.parse(name)}” in ${label}`),
  ]);
}

/** @type {(text: string, label: string) => Entries} */
function readLines(text, label) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => [line.trim(), `line ${index + 1} of ${label}`])
    .filter(([line]) => /[^\s,;]/.test(line));
  if (lines.length > 0 && HEADING.test(lines[0][0].slice(0, LONGEST_LINE))) lines.shift();
  return lines.map(([line, where]) => readEntry(line, where));
}

/**
 * The entries in the order given, with names as the library gives them back.
 * @type {(text: string, label: string) => { entries: Entries, loot: Loot }}
 */
export function readTable(text, label) {
  const read = text.trim().startsWith("{") ? readJson(text.trim(), label) : readLines(text, label);
  if (read.length === 0 || read.length > MOST_ENTRIES) {
    throw new RangeError(`${label} needs 1 to ${MOST_ENTRIES} entries, and has ${read.length}`);
  }
  /** @type {Entries} */
  const entries = read.map(([name, weight]) => [name.normalize(), weight]);
  return { entries, loot: new Loot(entries) };
}
