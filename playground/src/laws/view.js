// Any law's draws, beside its exact odds.

import { holds, menu, onEachState, preset, slider, textBox } from "../controls.js";
import { givesMany } from "../description.js";
import { create, find, setText } from "../dom.js";
import { choiceField } from "../fields.js";
import { Report, askedField } from "../odds/report.js";
import { LAWS } from "./model.js";
import { moments } from "./moments.js";

/** @import { View } from "../main.js" */
/** @import { Changes, State } from "../state.js" */

/** More points than this would only hide each other. */
const MOST_POINTS = 2000;

const LAW = choiceField("law", "Distribution", Object.keys(LAWS), "normal");
const DRAWS = choiceField("draws", "Draws", ["100", "1000", "10000", "100000"], "10000");
const ASKED = askedField("value", "Chance of a value");

/** @type {(name: string, ...values: number[]) => Changes} */
const setting = (name, ...values) => [
  [LAW, name],
  ...LAWS[name].params.map((field, i) => /** @type {Changes[0]} */ ([field, values[i]])),
];

const PRESETS = [
  {
    title: "Critical hits",
    story: "Critical hits in 5 attacks, each with a 35% chance.",
    axis: "critical hits",
    changes: setting("binomial", 5, 0.35),
  },
  {
    title: "Heights",
    story: "Heights in a town.",
    axis: "height in centimetres",
    changes: setting("normal", 170, 8),
  },
  {
    title: "Coffee shop",
    story: "Customers who arrive in an hour of the morning rush, when 8 are expected.",
    axis: "customers",
    changes: setting("poisson", 8),
  },
];

const report = new Report("#laws", ASKED);

/** @param {(typeof LAWS)[string]} law */
function controlsOf(law) {
  const settings = law.params.map((field) =>
    "track" in field ? slider(field, (state) => law.check(state)) : textBox(field),
  );
  const axes = law.axes.filter(({ choices }) => choices.length > 2).map((axis) => menu(axis));
  const limits = create("p", { className: "note" }, law.limits);
  const element = create("div", { className: "stack" }, ...settings, ...axes, limits);
  onEachState((state) => (element.hidden = state.text(LAW).trim().toLowerCase() !== law.call.name));
  return element;
}

find("#laws .presets", HTMLElement).append(...PRESETS.map((it) => preset(it.title, it.changes)));
find("#laws .controls", HTMLElement).append(
  menu(LAW),
  ...Object.values(LAWS).map(controlsOf),
  menu(DRAWS),
);

/** @type {(law: (typeof LAWS)[string], state: State, count: number) => void} */
function showPoints(law, state, count) {
  const draws = /** @type {ArrayLike<number>[]} */ (law.draw(state, count));
  const names = law.axes[0].choices.slice(0, draws[0].length);
  const columns = names.map((_, part) => Float64Array.from(draws, (draw) => draw[part]));
  const [across, up] = law.axes.map((axis) => state.get(axis));
  const [xs, ys] = [across, up].map((name) => {
    if (!names.includes(name)) throw new RangeError(`a draw has no ${name}`);
    return columns[names.indexOf(name)];
  });
  const points = Array.from(xs.subarray(0, MOST_POINTS), (x, i) => ({ x, y: ys[i] }));
  report.plot.points(across, up, points);
  report.showParts(names, columns, state.get(ASKED));
}

/** @type {View} */
export const laws = {
  title: "Distributions",
  fields: (state) => [
    LAW,
    ...LAWS[state.get(LAW)].params,
    ...LAWS[state.get(LAW)].axes,
    DRAWS,
    ASKED,
  ],
  program: (state) => LAWS[state.get(LAW)].program(state),

  show(state) {
    const [law, count] = [LAWS[state.get(LAW)], Number(state.get(DRAWS))];
    const story = PRESETS.find(({ changes }) => holds(changes, state));
    setText("#story", story?.story ?? law.call.doc.replaceAll("`", ""));
    if (givesMany(law.call)) return showPoints(law, state, count);

    const draws = Float64Array.from(law.draw(state, count), Number);
    const odds = law.odds(state);
    const exact = moments(law.call.name, law.args(state).map(Number), odds);
    report.show(story?.axis ?? "value", odds, exact, draws, state.get(ASKED));
  },
};
