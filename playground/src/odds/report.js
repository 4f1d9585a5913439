// Shows one number's odds beside its draws, as a chart and as text.

import { stats } from "sameseed";
import { figures, find, table } from "../dom.js";
import { decimal, percent } from "../format.js";
import { histogram, quantile, tally } from "./bins.js";
import { Plot, nameOf } from "./plot.js";

/** @import { Odds } from "./bins.js" */

const PERCENTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];

/** @type {(draws: Float64Array) => [mean: number, sd: number]} */
export const momentsOf = (draws) => [stats.mean(draws), Math.sqrt(stats.variance(draws))];

export class Report {
  /** @param {string} section A selector. */
  constructor(section) {
    this.plot = new Plot(find(`${section} canvas`, HTMLCanvasElement));
    this.details = find(`${section} .details`, HTMLElement);
  }

  /** @type {(name: string, odds: Odds, exact: number[], draws: Float64Array) => void} */
  show(name, odds, [mean, sd], draws) {
    const [drawnMean, drawnSd] = momentsOf(draws);
    const summary = figures([
      ["Exact mean", decimal(mean)],
      ["Exact sd", decimal(sd)],
      ["Mean of the draws", decimal(drawnMean)],
      ["Sd of the draws", decimal(drawnSd)],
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
    const cells = PERCENTILES.map((share) => [
      decimal(quantile(odds, share)),
      percent(1 - share),
      percent(share),
    ]);
    return table("Percentiles", [name, "at least", "at most"], cells);
  }
}
