// Each law of the description, with a field for each parameter.

import { Rng, stats } from "sameseed";
import { drawProgram } from "../code/program.js";
import { camel, givesMany, isWhole, sampler } from "../description.js";
import { SEED, choiceField, listField, numberField } from "../fields.js";
import { LAWS as CALLS } from "../generated/api.js";

/** @import { Call, Param } from "../description.js" */
/** @import { NumberField, Track } from "../fields.js" */
/** @import { Odds } from "../odds/bins.js" */
/** @import { Field, State } from "../state.js" */

const CHART_LIMITS = " This page also needs a spread above 0.";

const LONGEST_LIST = 12;

/** @type {[number, number]} */
const WHOLE_LIMITS = [-1e15, 1e15];

/** @param {number} x The least of 1, 2 or 5 times a power of ten that is at least this. */
function roundUp(x) {
  const power = Math.floor(Math.log10(x));
  return [1, 2, 5, 10].map((it) => Number(`${it}e${power}`)).find((it) => it >= x) ?? x;
}

/** @param {Param} param */
const isSigned = ({ limits }) => !limits || limits[0] < 0;

/**
 * A slider covers a parameter's limits, or as much of them as is near its example. Places, and
 * counts, share one scale within a law, so that each can reach the others.
 * @type {(param: Param, call: Call) => Track}
 */
function track(param, call) {
  const kindOf = (/** @type {Param} */ it) => isSigned(it) || isWhole(it.type);
  const kin = kindOf(param) ? call.params.filter(kindOf) : [param];
  const largest = Math.max(...kin.map(({ example = [] }) => Math.abs(example[0])));
  const reach = isWhole(param.type)
    ? roundUp(Math.max(2 * largest, 100))
    : roundUp(2 * largest + 1);
  const [least, most] = param.limits ?? WHOLE_LIMITS;
  const max = most <= 2 * reach ? most : reach;
  const step = isWhole(param.type) ? 1 : roundUp(max / 500);
  const first = Number((Math.ceil(Math.max(least, -reach) / step) * step).toPrecision(12));
  return [least > 0 ? Math.max(first, step) : first, max, step];
}

/** @type {(param: Param, call: Call) => NumberField | Field<number[]>} */
function fieldOf(param, call) {
  const { name, type, example = [] } = param;
  const key = `${call.name}.${name}`;
  if (type === "list") return listField(key, name, example, LONGEST_LIST);
  if (type === "matrix") return listField(key, name, example, LONGEST_LIST ** 2);
  // The library knows which parameters may be infinite, and names any other.
  const kind = isWhole(type) ? { isWhole: true, limits: WHOLE_LIMITS } : { mayBeInfinite: true };
  return numberField(key, name, example[0], { track: track(param, call), ...kind });
}

class Law {
  /** @param {Call} call */
  constructor(call) {
    this.call = call;
    const own = !givesMany(call) && call.gives.startsWith("f") ? CHART_LIMITS : "";
    this.limits = call.limits.replaceAll("`", "") + own;
    this.params = call.params.map((param) => fieldOf(param, call));
    const parts = call.isList
      ? Array.from({ length: LONGEST_LIST }, (_, i) => `item ${i + 1}`)
      : call.parts;
    /** Which two of a draw's numbers the chart shows. */
    this.axes = ["across", "up"]
      .filter(() => givesMany(call))
      .map((axis, i) => choiceField(`${call.name}.${axis}`, axis, parts, parts[i]));
  }

  /** @param {State} state */
  args(state) {
    return this.params.map((field) => field.read(state.text(field)));
  }

  /** @type {(state: State, count: number) => import("../description.js").Drawn[]} */
  draw(state, count) {
    const [next, rng] = [sampler(this.call, this.args(state)), new Rng(state.get(SEED))];
    return Array.from({ length: count }, () => next(rng));
  }

  /**
   * Only for a law with a single result.
   * @type {(state: State) => Odds}
   */
  odds(state) {
    const args = this.args(state);
    const isDiscrete = !this.call.gives.startsWith("f");
    /** @type {(kind: string) => (x: number) => number} */
    const of = (kind) => {
      const exact = Reflect.get(stats, camel(this.call.name) + kind);
      return (x) => exact(x, ...args);
    };
    return { isDiscrete, at: of(isDiscrete ? "Pmf" : "Pdf"), cdf: of("Cdf") };
  }

  /** @param {State} state Throws unless the library takes its parameters, and they leave a spread. */
  check(state) {
    this.draw(state, 1);
    if (!givesMany(this.call)) this.odds(state).at(0);
  }

  /** @param {State} state */
  program(state) {
    const draws = [{ variable: "value", call: this.call, args: this.args(state) }];
    return drawProgram({ seed: state.get(SEED), draws });
  }
}

export const LAWS = Object.fromEntries(CALLS.map((call) => [call.name, new Law(call)]));
