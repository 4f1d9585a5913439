// Finds the line of a sheet that has its headings.

import { isWeightHeading } from "./columns.js";
import { filledCells } from "./records.js";
import { startsAsNumber } from "./weights.js";

/** @import { Line } from "./records.js" */

/** What a sheet shows for a weight that is missing. */
const PLACEHOLDER = /^(#[A-Z].*|=.*|[-–—?]+|n\/?a|nan|none|null|tb[acd]|todo)$/i;

const ENDS_IN_WEIGHT = /[\s:=,;]"?[-+−]?[.,]?\d[\d.,/e]*\s*%?["\s,;]*$/i;

/** @param {Line} line */
const mayBeItem = (line) =>
  filledCells(line).slice(1).some(startsAsNumber) ||
  /^[\d.,]+\s*%?$/.test(filledCells(line)[0]) ||
  ENDS_IN_WEIGHT.test(line.text);

/** @param {Line} line Typed headings, such as "name weight", are one cell. */
function namesTheWeights(line) {
  const cells = filledCells(line);
  const lastWord = cells[0].replace(/\s*\(.*\)$/, "").replace(/^.*[\s:=|,;]/, "");
  return cells.length > 1 ? cells.some(isWeightHeading) : isWeightHeading(lastWord);
}

/** @param {Line} line */
const hasColumnsOfWords = (line) =>
  filledCells(line).length > 1 && !filledCells(line).some((cell) => PLACEHOLDER.test(cell));

/**
 * Any words will do, in any language, if they stand in columns above the first item.
 * @param {Line[]} lines
 * @returns {Line | undefined}
 */
export function findHeadings(lines) {
  const firstItem = lines.findIndex(mayBeItem);
  const upwards = lines.slice(0, firstItem < 0 ? undefined : firstItem).reverse();
  return upwards.find(namesTheWeights) ?? upwards.find(hasColumnsOfWords);
}
