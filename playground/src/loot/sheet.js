// Reads a loot table from lines: a spreadsheet's rows, lines typed by hand, or some of each.

import { findColumns, isWeightHeading } from "./columns.js";
import { findHeadings } from "./headings.js";
import { COMMA_IN_DOUBT, splitLine } from "./line.js";
import { MARKED_WEIGHT, filledCells, readRecords } from "./records.js";
import { itemsWithoutTotals } from "./totals.js";
import { startsAsNumber } from "./weights.js";

/** @import { CommaUse } from "./line.js" */
/** @import { Line } from "./records.js" */
/** @import { Item, Note, Row } from "./table.js" */

/** @type {(lines: Line[], delimiter: string | undefined) => CommaUse} */
function commaUseOf(lines, delimiter) {
  if (delimiter === ",") {
    // A quoted “2,5” has a decimal comma, while “1,200” may not.
    const hasBothUses = lines.some(({ text }) => /"\d+,(?!\d{3}")\d+\s*%?"/.test(text));
    return hasBothUses ? undefined : "columns";
  }
  return lines.some(({ text }) => /[\t:=;|]\s*"?\d+,\d/.test(text)) ? "decimals" : undefined;
}

/**
 * Whether a line marks its weight in a way of its own, so that its cells mean nothing.
 * @type {(line: Line, delimiter: string | undefined, commaUse: CommaUse) => boolean}
 */
function looksTyped(line, delimiter, commaUse) {
  if (delimiter && delimiter !== ",") return MARKED_WEIGHT.test(filledCells(line).at(-1) ?? "");
  const text = line.text.replace(/[\s,;]+$/, "");
  const outsideQuotes = text.replace(/"[^"]*"/g, '""');
  if (MARKED_WEIGHT.test(outsideQuotes) || /^\s*"" +[-+.\d]/.test(outsideQuotes)) return true;
  return commaUse !== "columns" && COMMA_IN_DOUBT.test(text);
}

/** @type {(lines: Line[], delimiter: string | undefined) => Row[]} A name, and then a weight. */
function rowsOfTwoColumns(lines, delimiter) {
  const commaUse = commaUseOf(lines, delimiter);
  return lines.map((line) => {
    const { cells, text, where } = line;
    const filled = filledCells(line);
    const hasEmptyCell = filled.length === 1 && cells.length > 1 && delimiter !== undefined;
    if (looksTyped(line, delimiter, commaUse) || !(filled.length === 2 || hasEmptyCell)) {
      return splitLine(text, where, commaUse);
    }
    const lacksName = hasEmptyCell && cells[0] === "" && startsAsNumber(filled[0]);
    const [name, weight = ""] = lacksName ? ["", ...filled] : filled;
    return { name, weight: weight.replace(/^"|["\s,;]+$/g, ""), where };
  });
}

/** @type {(headings: Line, lines: Line[], delimiter: string | undefined, note: Note) => Row[]} */
function rowsByHeadings(headings, lines, delimiter, note) {
  const commaUse = commaUseOf(lines, delimiter);
  const inColumns = lines.map(({ cells }) => cells).filter((cells) => cells.length > 1);
  const [name, weight] = findColumns(headings.cells, inColumns, note);
  return lines.map(({ cells, text, where }) => {
    if (cells.length === 1) return splitLine(text, where, commaUse);
    if (cells.slice(headings.cells.length).some(Boolean)) {
      throw new RangeError(`${where} has more columns than there are headings`);
    }
    return { name: cells[name] ?? "", weight: cells[weight] ?? "", where };
  });
}

/** @param {Line} headings Whether they say more than "a name, and then a weight". */
function areNeeded(headings) {
  const cells = filledCells(headings);
  return cells.length > 2 || (cells.length === 2 && isWeightHeading(cells[0]));
}

/** @type {(text: string, note: Note) => Item[]} */
export function readSheet(text, note) {
  const { lines, delimiter } = readRecords(text);
  const headings = findHeadings(lines);
  const body = headings ? lines.slice(lines.indexOf(headings) + 1) : lines;
  if (headings) {
    const title = headings === lines[0] ? "" : " The lines above are left out.";
    note(`“${filledCells(headings).join(", ")}” on ${headings.where} is read as headings.${title}`);
  }
  const rows =
    headings && areNeeded(headings)
      ? rowsByHeadings(headings, body, delimiter, note)
      : rowsOfTwoColumns(body, delimiter);
  return itemsWithoutTotals(rows, note);
}
