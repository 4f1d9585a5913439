// Shows one number's odds beside its draws, as a chart and as text.

import { stats } from "sameseed";
import { textBox } from "../controls.js";
import { create, figures, find, setChildren, table } from "../dom.js";
import { among, decimal, percent } from "../format.js";
import { readNumber } from "../numbers.js";
import { refusal } from "../state.js";
import { histogram, logarithmicHistogram, quantile, tally } from "./bins.js";
import { chancesOf } from "./chances.js";
import { Plot, nameOf } from "./plot.js";

/** @import { Field } from "../state.js" */
/** @import { Odds } from "./bins.js" */

const PERCENTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];

/** @type {(draws: Float64Array) => [mean: string, sd: string]} */
function summaryOf(draws) {
  let sd = Infinity;
  refusal(() => (sd = Math.sqrt(stats.variance(draws))));
  return [among(stats.mean(draws), sd), decimal(sd)];
}

/** @type {(key: string, label: string) => Field<number | undefined>} It may be left empty. */
export const askedField = (key, label) => ({
  key,
  label,
  initial: "",
  read: (text) => (text.trim() === "" ? undefined : readNumber(text, `“${label}”`)),
});

export class Report {
  #summary = create("div", {});
  #answer = create("div", { role: "status" });
  #table = create("div", {});

  /**
   * @param {string} section A selector.
   * @param {Field} asked The value whose chances the user wants.
   */
  constructor(section, asked) {
    this.plot = new Plot(find(`${section} canvas`, HTMLCanvasElement));
    const question = create("div", { className: "question" }, textBox(asked), this.#answer);
    find(`${section} .details`, HTMLElement).append(this.#summary, question, this.#table);
  }

  /** @type {(name: string, odds: Odds, exact: number[], draws: Float64Array, asked?: number) => void} */
  show(name, odds, [mean, sd], draws, asked) {
    const [drawnMean, drawnSd] = summaryOf(draws);
    const summary = figures([
      ["Exact mean", among(mean, odds.isDiscrete ? Math.min(sd, 100) : sd)],
      ["Exact standard deviation", decimal(sd)],
      ["Mean of the draws", drawnMean],
      ["Their standard deviation", drawnSd],
    ]);
    const text = odds.isDiscrete ? this.#counts(name, odds, draws) : this.#reals(name, odds, draws);
    setChildren(this.#summary, summary);
    setChildren(this.#answer, ...(asked === undefined ? [] : [figures(chancesOf(odds, asked))]));
    setChildren(this.#table, text);
  }

  /**
   * For draws of several numbers, which have no exact odds.
   * @type {(names: string[], columns: Float64Array[], asked?: number) => void}
   */
  showParts(names, columns, asked) {
    const headings = ["part", "mean", "standard deviation"];
    const rows = names.map((name, i) => [name, ...summaryOf(columns[i])]);
    if (asked !== undefined) {
      headings.push(`draws at most ${asked}`, `draws at least ${asked}`);
      columns.forEach((draws, i) => {
        const found = [draws.filter((x) => x <= asked), draws.filter((x) => x >= asked)];
        rows[i].push(...found.map(({ length }) => percent(length / draws.length)));
      });
    }
    setChildren(this.#summary);
    setChildren(this.#answer);
    setChildren(this.#table, table("The draws", headings, rows));
  }

  /** @type {(name: string, odds: Odds, draws: Float64Array) => HTMLElement} */
  #counts(name, odds, draws) {
    const rows = tally(odds, draws);
    this.plot.counts(name, rows);
    const cells = rows.map((row) => [
      nameOf(row),
      ...[row.exactly, row.atLeast, row.atMost, row.drawn].map(percent),
    ]);
    return table("Exact chances", [name, "exactly", "at least", "at most", "drawn"], cells);
  }

  /** @type {(name: string, odds: Odds, draws: Float64Array) => HTMLElement} */
  #reals(name, odds, draws) {
    const spread = logarithmicHistogram(odds, draws);
    if (spread) this.plot.logarithmic(name, spread);
    else this.plot.density(name, histogram(odds, draws));
    const values = PERCENTILES.map((share) => quantile(odds, share));
    const gap = (/** @type {number} */ i) =>
      i ? values[i] - values[i - 1] : values[1] - values[0];
    const cells = PERCENTILES.map((share, i) => [
      spread ? spread.scale.text(values[i]) : among(values[i], gap(i)),
      percent(1 - share),
      percent(share),
    ]);
    return table("Percentiles", [name, "at least", "at most"], cells);
  }
}
