// Reads a column of weights. One may be in doubt alone, and plain beside the others, or the reverse.

import { readNumber } from "../numbers.js";

/** @import { Item, Note, Row } from "./table.js" */

/** As 1.000 or 1,000, whose mark may separate either thousands or decimals. */
const IN_DOUBT = /^[1-9]\d{0,2}([.,])\d{3}$/;

/** @param {string} cell */
export const startsAsNumber = (cell) => /^[-+−]?[.,]?[\d０-９]/.test(cell);

/** @param {Row} row Its weight, with no percent sign: only the weights' proportions matter. */
const digitsOf = ({ weight }) => String(weight).replace(/\s*[%％]$/, "");

/** @param {Row} row */
const isPercentage = (row) => digitsOf(row) !== String(row.weight);

/** @param {Row} row A percentage is never in the thousands. */
const isInDoubt = (row) => typeof row.weight === "string" && IN_DOUBT.test(row.weight);

/**
 * The mark that this weight shows to be the decimal one, if it does.
 * @param {Row} row
 */
function decimalMarkOf(row) {
  if (isInDoubt(row)) return undefined;
  const digits = digitsOf(row);
  if (/^\d+(\.\d{3}){2,}$/.test(digits)) return ",";
  if (/^\d+(,\d{3}){2,}$/.test(digits)) return ".";
  return /([.,])\d+$/.exec(digits)?.[1];
}

/** @type {(row: Row, decimalMark: string | undefined) => Item} */
function itemOf(row, decimalMark) {
  let digits = digitsOf(row);
  if (digits === "") throw new RangeError(`“${row.name}” on ${row.where} has no weight`);
  const mark = IN_DOUBT.exec(digits)?.[1];
  if (mark) digits = digits.replace(mark, !isInDoubt(row) || mark === decimalMark ? "." : "");
  const weight = readNumber(digits, `the weight on ${row.where}`);
  if (weight < 0) throw new RangeError(`the weight on ${row.where} is ${weight}, which is below 0`);
  return { ...row, weight };
}

/** @type {(rows: Row[], note: Note) => string | undefined} */
function settleDecimalMark(rows, note) {
  const doubted = rows.find(isInDoubt);
  if (!doubted) return undefined;
  const text = digitsOf(doubted);
  const mark = text.includes(".") ? "." : ",";
  // Weights that are all written alike give the same chances either way.
  if (rows.every((row) => isInDoubt(row) && digitsOf(row).includes(mark))) return mark;

  const witnesses = rows.filter(decimalMarkOf);
  const [decimalMark, other] = new Set(witnesses.map(decimalMarkOf));
  if (!decimalMark || other) {
    const [large, small] = [text.replace(mark, ""), Number(text.replace(mark, "."))];
    const clear = `${small}`.length === text.length ? `${small}0` : small;
    throw new RangeError(
      `the weight “${text}” on ${doubted.where} may mean ${large} or ${small}. Write ${large} or ${clear}`,
    );
  }
  const [{ weight }, [witness]] = [itemOf(doubted, decimalMark), witnesses];
  note(
    `“${text}” on ${doubted.where} is read as ${weight}, to agree with “${witness.weight}” on ${witness.where}.`,
  );
  return decimalMark;
}

/** @type {(rows: Row[], note: Note) => Item[]} */
export function readWeights(rows, note) {
  const decimalMark = settleDecimalMark(rows, note);
  const items = rows.map((row) => itemOf(row, decimalMark));
  const fraction = items.find(
    ({ weight }, i) => weight > 0 && weight < 1 && !isPercentage(rows[i]),
  );
  if (fraction && rows.some(isPercentage)) {
    throw new RangeError(`${fraction.where} has a fraction among percentages. Write it with %`);
  }
  return items;
}
