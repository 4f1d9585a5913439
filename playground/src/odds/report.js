// Shows one number's odds beside its draws, as a chart and as text.

import { stats } from "sameseed";
import { figures, find, table } from "../dom.js";
import { among, decimal, percent } from "../format.js";
import { refusal } from "../state.js";
import { histogram, quantile, tally } from "./bins.js";
import { Plot, nameOf } from "./plot.js";

/** @import { Odds } from "./bins.js" */

const PERCENTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];

/** @type {(draws: Float64Array) => [mean: string, sd: string]} */
export function summaryOf(draws) {
  let sd = Infinity;
  refusal(() => (sd = Math.sqrt(stats.variance(draws))));
  return [among(stats.mean(draws), sd), decimal(sd)];
}

export class Report {
  /** @param {string} section A selector. */
  constructor(section) {
    this.plot = new Plot(find(`${section} canvas`, HTMLCanvasElement));
    this.details = find(`${section} .details`, HTMLElement);
  }

  /** @type {(name: string, odds: Odds, exact: number[], draws: Float64Array) => void} */
  show(name, odds, [mean, sd], draws) {
    const [drawnMean, drawnSd] = summaryOf(draws);
    const summary = figures([
      ["Exact mean", among(mean, odds.isDiscrete ? Math.min(sd, 100) : sd)],
      ["Exact sd", decimal(sd)],
      ["Mean of the draws", drawnMean],
      ["Sd of the draws", drawnSd],
    ]);
    const text = odds.isDiscrete ? this.#counts(name, odds, draws) : this.#reals(name, odds, draws);
    this.details.replaceChildren(summary, text);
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
    this.plot.density(name, histogram(odds, draws));
    const values = PERCENTILES.map((share) => quantile(odds, share));
    const gap = (/** @type {number} */ i) =>
      i ? values[i] - values[i - 1] : values[1] - values[0];
    const cells = PERCENTILES.map((share, i) => [
      among(values[i], gap(i)),
      percent(1 - share),
      percent(share),
    ]);
    return table("Percentiles", [name, "at least", "at most"], cells);
  }
}
