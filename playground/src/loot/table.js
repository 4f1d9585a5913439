// Reads a loot table as people type it, or paste it from a spreadsheet or a JSON file.

import { Loot } from "sameseed";
import { readNumber } from "../fields.js";

/** @typedef {[name: string, weight: number][]} Entries */
/** @typedef {{ name: string, weight: string, where: string }} Cells */

const MOST_ENTRIES = 1000;
const LONGEST_LINE = 500;

const HEADING =
  /(^|[\s,;:=|])"?(weights?|chances?|odds|probability|rate|(?<!\d\s)%)"?( ?\(%\))?[\s,;]*$/i;

/** The ways to part a name from its weight, the least ambiguous first. */
const QUOTED = /^"((?:[^"]|"")*)"\s*[\t:=;, ]\s*("?[-+−.\d].*)$/;
const TABBED = /^([^\t]*)\t+(.*)$/;
const MARKED = /^(.*?)[:=;]\s*("?[-+−.\d].*)$/;
const COMMA = /^(.*?\D),\s*("?[-+−.\d].*)$/;
const SPACED = /^(.*)[\s,](.+)$/;

const JSON_MEMBER = /("(?:[^"\\]|\\.)*")\s*:([^,}]*)/g;

/** @type {(line: string, where: string, hasColumns: boolean) => Cells} */
function cellsOf(line, where, hasColumns) {
  /** @param {string} why */
  const refused = (why) => new RangeError(`${where} ${why}`);
  const bare = line.replace(/[\s,;]+$/, "").replace(/\s+%/, "%");
  const form = [QUOTED, TABBED, MARKED, COMMA, SPACED].find((it) => it.test(bare));
  // Among columns, the number that ends a line whose last cell is empty is a part of its name.
  const lacksWeight = form === SPACED && hasColumns && /[\t,;]\s*$/.test(line);
  if (!form || lacksWeight) throw refused("needs a name, and then a weight");

  const [, spelled, weight] = form.exec(bare) ?? [];
  const name = form === QUOTED ? spelled.replaceAll('""', '"') : spelled.trim();
  const hasMore = /[\t:=;]/.test(weight) || (form === COMMA && /^[^"].*,/.test(weight));
  if (name === "" || hasMore || (form === SPACED && /;|,(?!\d+%?$)/.test(bare))) {
    throw refused("must be two columns: one name, and then a weight that is a number");
  }
  if (form === SPACED && /\s\d+(,\d+| \d{3})%?$/.test(bare)) {
    throw refused("may end in one number or two: write a colon after the name");
  }
  return { name, weight: weight.replace(/^"(.*)"$/, "$1"), where };
}

/** @param {Cells[]} rows Each may be plain alone, and yet be in doubt beside another. */
function checkTogether(rows) {
  /** @param {RegExp} pattern */
  const find = (pattern) => rows.find(({ weight }) => pattern.test(weight));
  const [grouped, fraction] = [find(/^[1-9]\d{0,2}\.\d{3}%?$/), find(/^0?[.,]\d*[1-9]\d*$/)];
  if (grouped && find(/^\d+,\d+%?$/)) {
    throw new RangeError(`${grouped.where} has a point that may mark thousands: leave it out`);
  }
  if (fraction && find(/%$/)) {
    throw new RangeError(`${fraction.where} has a fraction among percentages: write it with %`);
  }
}

/** @type {(text: string, label: string) => Entries} */
function readLines(text, label) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => [line.trimStart(), `line ${index + 1} of ${label}`])
    .filter(([line]) => /[^\s,;]/.test(line) && !line.startsWith("```"));
  const long = lines.find(([line]) => line.length > LONGEST_LINE);
  if (long) throw new RangeError(`${long[1]} has more than ${LONGEST_LINE} characters`);
  const hasColumns = lines.some(([line]) => /[\t,;]\s*[^\s,;]/.test(line));
  if (lines.length > 0 && HEADING.test(lines[0][0])) lines.shift();

  const rows = lines.map(([line, where]) => cellsOf(line, where, hasColumns));
  checkTogether(rows);
  return withoutTotal(
    rows.map(({ name, weight, where }) => [
      name,
      readNumber(weight.replace(/%$/, ""), `the weight on ${where}`),
    ]),
  );
}

/** @param {Entries} entries */
function withoutTotal(entries) {
  const sum = entries.slice(0, -1).reduce((sum, [, weight]) => sum + weight, 0);
  const [name, weight] = entries.at(-1) ?? ["", 0];
  const isTotal = /^(total|sum)$/i.test(name) && Math.abs(weight - sum) <= 0.01 * sum;
  return isTotal ? entries.slice(0, -1) : entries;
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
