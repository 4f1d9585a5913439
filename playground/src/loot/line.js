// Splits a line that was typed by hand into a name and a weight.

/** @import { Row } from "./table.js" */

/** @typedef {"columns" | "decimals" | undefined} CommaUse What the other lines use commas for. */

/** The ways to separate a name from its weight, the least ambiguous first. */
const QUOTED = /^"((?:[^"]|"")*)"\s*[\t:=;, ]\s*("?[-+−.\d].*)$/;
const TABBED = /^([^\t]*)\t+(.*)$/;
const MARKED = /^(.*?)[:=;]\s*("?[-+−.\d].*)$/;
const COMMA = /^(.*?\D|\S*?|.*\s[-+]\d+),\s*("?[-+−.\d].*)$/;
const SPACED = /^(.*?)\s+("?(?:\d+ in )?[-+−.\d]\S*)$/;

/** "Potion 2,5" is either 2.5 of "Potion", or 5 of "Potion 2". */
export const COMMA_IN_DOUBT = /^(.*\s|.*[:=]\s*[-+−]?)(\d+),(\d+(?:\s*%)?|\d{3}[\d,]*\.\d+)$/;

/** @type {(line: string, where: string, commaUse: CommaUse) => Row} */
export function splitLine(line, where, commaUse) {
  const bare = line
    .trim()
    .replace(/[\s,;]+$/, "")
    .replace(/\s+%/, "%");
  const form = [QUOTED, TABBED, MARKED, COMMA, SPACED].find((it) => it.test(bare));
  if (!form) {
    throw new RangeError(
      `${where} has no weight after “${bare}”. Add a number, or delete the line if it is not an item`,
    );
  }
  const [, spelled, weight] = form.exec(bare) ?? [];
  const name = form === QUOTED ? spelled.replaceAll('""', '"') : spelled.trim();
  if (/[\t:=;]/.test(weight) || (form === COMMA && /^[^"].*,/.test(weight))) {
    throw new RangeError(
      `${where} has more than a name and a weight. Keep those two, or put a heading over each column`,
    );
  }
  if (form === SPACED && /\s\d+ \d{3}%?$/.test(bare)) {
    throw new RangeError(`${where} may end in one number or two. Write a colon after the name`);
  }
  const [, start, before, after] = COMMA_IN_DOUBT.exec(bare) ?? [];
  const isSettled =
    form === SPACED ? commaUse === "decimals" : form !== MARKED || commaUse !== "columns";
  if (start && !isSettled) {
    const readings = `${before},${after} to “${name}”, or ${after} to “${start}${before}”`;
    throw new RangeError(`${where} may give the weight ${readings}. Put the name in double quotes`);
  }
  return { name, weight: weight.replace(/^"(.*)"$/, "$1"), where };
}
