// Cuts text into lines of cells, at the delimiter that most of its lines use.

import { CsvError, parse } from "../../../bindings/js/tools/csv.js";

/** @typedef {{ cells: string[], text: string, where: string }} Line */

const LONGEST_LINE = 500;

/** A weight after a mark that is surer than a comma. */
export const MARKED_WEIGHT = /[\t:=;]\s*[-+−."\d]/;

/** Whether a line shows that it uses each delimiter. A comma between digits shows nothing. */
const SIGNS = {
  "\t": /\S *\t\s*\S/,
  "|": /^\s*\|/,
  ";": /;\s*[^\s;]/,
  ",": new RegExp(`^(?!.*${MARKED_WEIGHT.source}).*(\\D,\\s*[^\\s,;]|,\\s*[^\\s,;\\d])`),
};

/** An empty row, a rule under Markdown's headings, or Excel's line for the delimiter. */
const NOT_DATA = /^([-\s,;:|="]*$|sep=.$)/;

/** @param {Line} line */
export const filledCells = ({ cells }) => cells.filter(Boolean);

/**
 * @param {string[]} lines
 * @returns {string | undefined}
 */
function delimiterOf(lines) {
  const unquoted = lines
    .filter((it) => !NOT_DATA.test(it))
    .map((it) => it.replace(/"[^"]*"/g, '""'));
  const counts = Object.values(SIGNS).map((sign) => unquoted.filter((it) => sign.test(it)).length);
  const most = Math.max(...counts);
  return most > 0 ? Object.keys(SIGNS)[counts.indexOf(most)] : undefined;
}

/** @type {(text: string, delimiter: string) => { record: string[], raw: string }[]} */
function parseCsv(text, delimiter) {
  const lenient = { relax_quotes: true, relax_column_count: true };
  try {
    // The library's types do not know what `raw` returns.
    return /** @type {never} */ (parse(text, { delimiter, raw: true, ...lenient }));
  } catch (error) {
    if (!(error instanceof CsvError) || error.code !== "CSV_QUOTE_NOT_CLOSED") throw error;
    const message = 'a cell starts with a double quote ("), and has none at its end';
    throw new RangeError(message, { cause: error });
  }
}

/**
 * The delimiter is undefined if no line surely has one. Such lines are cut at commas.
 * @type {(text: string) => { lines: Line[], delimiter: string | undefined }}
 */
export function readRecords(text) {
  const rawLines = text.split("\n");
  const long = rawLines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new RangeError(`line ${long + 1} has more than ${LONGEST_LINE} characters`);

  const delimiter = delimiterOf(rawLines);
  let number = 1;
  const lines = parseCsv(text, delimiter ?? ",").map(({ record, raw }) => {
    const where = `line ${number}`;
    number += raw.split("\n").length - 1;
    // The parser keeps the quotes of a cell that has a space before it.
    const cells = record.map((cell) => cell.replace(/^\s+"(.*)"\s*$/, "$1").trim());
    return { cells, text: raw.replace(/\n$/, ""), where };
  });
  return { lines: lines.filter((line) => !NOT_DATA.test(line.text)), delimiter };
}
