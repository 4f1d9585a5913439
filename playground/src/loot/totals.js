// Leaves out a sheet's totals, wherever an edit has left them and whatever they now add up to.

import { readWeights } from "./weights.js";

/** @import { Item, Note, Row } from "./table.js" */

const TOTAL =
  /^((sub|grand|sous)?tota(l|ls|le|les|al)|sum|summe|suma|somme|somma|summa|gesamt(summe|gewicht|ergebnis)?|insgesamt|zwischensumme|razem|celkem|toplam|yhteensä|összesen|итого|всего|сумма|разом|[合総总總小][计計]|합계|총계|σ|∑)$/;

/** Words that go with "total" in a label, and do not make it the name of an item. */
const FILLER =
  /^(grand|sub|sous|overall|the|of|all|weights?|chances?|percent|drops?|items?|loot|général|general|geral|genel)$/;

/** @param {string} name */
const wordsOf = (name) =>
  (
    name
      .toLowerCase()
      .replace(/\(\d.*\)/, "")
      .match(/[\p{L}\d∑]+/gu) ?? []
  ).filter((word) => !FILLER.test(word));

/** @param {Row} row */
function isLabelledTotal({ name }) {
  const words = wordsOf(name);
  return words.length > 0 && words.every((word) => TOTAL.test(word));
}

/** @type {(total: number, sum: number) => boolean} A sheet shows rounded numbers. */
const agrees = (total, sum) => sum > 0 && Math.abs(total - sum) <= 0.01 * sum;

/** @type {(rows: Row[], note: Note) => Item[]} */
export function itemsWithoutTotals(rows, note) {
  /** @param {Row} row */
  const leaveOut = ({ name, where }) =>
    note(`${name ? `“${name}”` : "The number"} on ${where} is a total, so it is left out.`);
  rows.filter(isLabelledTotal).forEach(leaveOut);

  /** @type {Item[]} */
  const items = [];
  let [sum, sumOfGroup] = [0, 0];
  const others = rows.filter((row) => !isLabelledTotal(row));
  for (const item of readWeights(others, note)) {
    const isSum = items.length > 1 && (agrees(item.weight, sum) || agrees(item.weight, sumOfGroup));
    const mentionsTotal = item.name === "" || wordsOf(item.name).some((word) => TOTAL.test(word));
    if (isSum && mentionsTotal) {
      leaveOut(item);
      sumOfGroup = 0;
      continue;
    }
    // Either sign alone may be chance, as with "Total Eclipse", or weights of 25, 25 and 50.
    if (isSum || mentionsTotal) {
      note(`“${item.name}” on ${item.where} counts as an item. If it is a total, delete it.`);
    }
    items.push(item);
    sum += item.weight;
    sumOfGroup += item.weight;
  }
  return items;
}
