// Finds the names and the weights among columns that have headings.

import { startsAsNumber } from "./weights.js";

/** @import { Note } from "./table.js" */

const WEIGHT = /^(drop|loot|spawn)?(weights?|gewicht(ung)?|poids|peso|waga|вес|重み|权重|가중치)$/;
const CHANCE = /^(drop|loot|spawn)?(chances?|odds|prob(ability)?|rate|percent(age)?|pct|%)$/;
const NAME = /^(item|drop|loot)?(s|name|id|key)?$/;

/** @type {(heading: string, pattern: RegExp) => boolean} Whatever its case, spacing or unit. */
function matches(heading, pattern) {
  const bare = heading.toLowerCase().replace(/(?<=.)(\(.*\)|%)|[\s_-]/g, "");
  return bare !== "" && pattern.test(bare);
}

/** @param {string} heading */
export const isWeightHeading = (heading) => matches(heading, WEIGHT) || matches(heading, CHANCE);

/** @type {(headings: string[], rows: string[][], note: Note) => [name: number, weight: number]} */
export function findColumns(headings, rows, note) {
  /** @param {number} column */
  const cellsIn = (column) => rows.map((cells) => cells[column]).filter(Boolean);
  /** @param {number} column */
  const hasNumbers = (column) =>
    2 * cellsIn(column).filter(startsAsNumber).length > cellsIn(column).length;
  /** @type {(pattern: RegExp) => (column: number) => boolean} */
  const headed = (pattern) => (column) => matches(headings[column], pattern);

  /**
   * Each clue that fits some of the columns rules out the others.
   * @type {(what: string, columns: number[], clues: ((column: number) => boolean)[]) => number}
   */
  function choose(what, columns, clues) {
    const left = clues.reduce(
      (left, clue) => (left.some(clue) ? left.filter(clue) : left),
      columns,
    );
    if (left.length === 1) return left[0];
    if (left.length === 0) throw new RangeError("each item needs both a name and a weight");
    const choices = left.map((column) => `“${headings[column]}”`).join(" or ");
    throw new RangeError(`the ${what}s may be in ${choices}. Rename the right one to “${what}”`);
  }

  const used = [...headings.keys()].filter((column) => cellsIn(column).length > 0);
  const isName = headed(NAME);
  const weight = choose("weight", used, [
    headed(/^weight$/),
    headed(WEIGHT),
    headed(CHANCE),
    (column) => !isName(column),
    hasNumbers,
  ]);
  const name = choose(
    "name",
    used.filter((column) => column !== weight),
    [headed(/^name$/), isName, (column) => !hasNumbers(column)],
  );
  if (headings.length > 2) {
    note(`The names come from “${headings[name]}”, and the weights from “${headings[weight]}”.`);
  }
  return [name, weight];
}
