// A roll's exact odds.

import { Dice, Rng } from "sameseed";
import { drawProgram } from "../code/program.js";
import { preset, textBox } from "../controls.js";
import { create, find, setText } from "../dom.js";
import { SEED } from "../fields.js";
import { ROLL } from "../generated/api.js";
import { Report, askedField } from "../odds/report.js";
import { remembered } from "../state.js";

/** @import { View } from "../main.js" */
/** @import { Field } from "../state.js" */

const MOST_ROLLS = 10_000;

/** Large pools are rolled fewer times, so that typing stays quick. */
const MOST_DICE = 1_000_000;

const MOST_FACES_SHOWN = 60;

const EXAMPLES = [
  ["3d6+2", "A sum"],
  ["4d6dl1", "Drop the lowest"],
  ["2d20kh1", "Advantage"],
  ["3d6!", "Exploding dice"],
  ["2d6ro<3", "Reroll once"],
  ["10d10>=8", "Count successes"],
  ["4dF", "Fudge dice"],
];

/** @type {Field<Dice>} */
const DICE = {
  key: "dice",
  label: "Roll",
  initial: "4d6dl1",
  read: remembered((/** @type {string} */ text) => new Dice(text)),
};

const ASKED = askedField("dice.total", "Chance of a total");

const report = new Report("#dice", ASKED);

find("#dice .controls", HTMLElement).prepend(
  textBox(DICE),
  create(
    "div",
    { className: "row", role: "group", ariaLabel: "Examples" },
    ...EXAMPLES.map(([text, meaning]) => preset(`${meaning}: ${text}`, [[DICE, text]])),
  ),
);

/** @param {ReturnType<Dice["faces"]>} roll */
function showFaces({ total, dice }) {
  const faces = dice
    .slice(0, MOST_FACES_SHOWN)
    .map(({ face, counted }) =>
      create(counted ? "span" : "s", { title: counted ? "" : "Not counted" }, `${face}`),
    );
  const more = dice.length > faces.length ? [`and ${dice.length - faces.length} more`] : [];
  find("#faces", HTMLElement).replaceChildren(...faces, ...more);
  setText("#first-roll", `This seed’s first roll is ${total}:`);
}

/** @type {View} */
export const dice = {
  title: "Dice",
  fields: () => [DICE, ASKED],
  program: (state) =>
    drawProgram({
      seed: state.get(SEED),
      draws: [{ variable: "total", call: ROLL, args: [state.text(DICE)] }],
    }),

  show(state) {
    const [dice, rng] = [state.get(DICE), new Rng(state.get(SEED))];
    const first = dice.faces(rng.clone());
    showFaces(first);

    const values = dice.totals();
    const mean = dice.mean;
    const variance = values.reduce((sum, x) => sum + dice.pmf(x) * (x - mean) ** 2, 0);
    const rolls = Math.min(MOST_ROLLS, Math.ceil(MOST_DICE / (first.dice.length + 1)));
    const odds = { isDiscrete: true, at: dice.pmf.bind(dice), cdf: dice.cdf.bind(dice), values };
    report.show(
      "total",
      odds,
      [mean, Math.sqrt(variance)],
      dice.fill(rng, new Float64Array(rolls)),
      state.get(ASKED),
    );
  },
};
