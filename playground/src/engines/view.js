// Two engines side by side, each as a bitmap and a cube.

import { Rng, engines as listEngines } from "sameseed";
import { enginesProgram } from "../code/program.js";
import { button, menu, onEachState, slider } from "../controls.js";
import { color, create, find, pen } from "../dom.js";
import { SEED, choiceField, numberField } from "../fields.js";
import { refusal, remembered } from "../state.js";
import { change, gesture, state } from "../store.js";
import { EDGE_ON, drawCube } from "./cube.js";

/** @import { ChoiceField } from "../fields.js" */
/** @import { View } from "../main.js" */
/** @import { State } from "../state.js" */

const POINTS = 5000;
const DEGREES_A_SECOND = 12;

const ENGINES = listEngines();
const NAMES = ENGINES.map(({ example }) => example);
const FIRST = choiceField("engines.first", "First engine", NAMES, "randu");
const SECOND = choiceField("engines.second", "Second engine", NAMES, "sfc32");
const ANGLE = numberField("engines.angle", "Angle", Number(EDGE_ON.toFixed(2)), {
  track: [-180, 180, 0.5],
});

/** @type {(label: string, recommended: boolean) => HTMLElement} */
function options(label, recommended) {
  const members = ENGINES.filter((info) => info.recommended === recommended);
  return create("optgroup", { label }, ...members.map((info) => new Option(info.example)));
}

class Panel {
  #root = document.importNode(find("#engine", HTMLTemplateElement).content, true);
  #caption = find("figcaption", HTMLElement, this.#root);
  #bitmap = pen(find(".bitmap", HTMLCanvasElement, this.#root));
  #cube = pen(find(".cube", HTMLCanvasElement, this.#root));
  #field;

  /** @param {ChoiceField} field */
  constructor(field) {
    this.#field = field;
    this.#bitmap.fillStyle = this.#cube.fillStyle = color("accent");
    Object.assign(this.#cube, { strokeStyle: `${color("quiet")}80`, lineWidth: 2.5 });
    find("#engines .picture", HTMLElement).append(this.#root);
  }

  /** @param {State} state */
  show(state) {
    const { outputs, dot } = this.#start(state.get(SEED), state.get(this.#field));
    drawCube(this.#cube, outputs, state.get(ANGLE), dot);
  }

  #start = remembered((/** @type {string} */ seed, /** @type {string} */ engine) => {
    const info = ENGINES[NAMES.indexOf(engine)];
    this.#caption.textContent = `${engine}: range ${info.range}; period ${info.period}.`;
    this.#bitmap.canvas.ariaLabel = `The lowest bytes of ${engine}`;
    this.#cube.canvas.ariaLabel = `Triples of ${engine} in a cube`;

    const rng = new Rng(seed, engine);
    this.#drawBitmap(rng);
    const outputs = rng.fillRawFraction(new Float64Array(POINTS + 2));
    // A short period has a few points, over and over.
    return { outputs, dot: new Set(outputs).size < 300 ? 18 : 2.4 };
  });

  /** @param {Rng} rng */
  #drawBitmap(rng) {
    const side = this.#bitmap.canvas.width;
    const bytes = Array.from(rng.fillRaw(new BigUint64Array(side * side)), (raw) =>
      Number(raw & 0xffn),
    );
    // A small engine never reaches 255.
    const brightest = Math.max(...bytes);
    this.#bitmap.clearRect(0, 0, side, side);
    bytes.forEach((byte, index) => {
      this.#bitmap.globalAlpha = byte / brightest;
      this.#bitmap.fillRect(index % side, Math.floor(index / side), 1, 1);
    });
  }
}

let frame = 0;

/** The cubes spin until anything else changes the state. */
function spin(before = performance.now() - 16) {
  const now = performance.now();
  const turned = (DEGREES_A_SECOND * Math.min(Math.max(now - before, 1), 100)) / 1000;
  let from = 0;
  refusal(() => (from = state.get(ANGLE) % 360));
  const angle = ((from + turned + 540) % 360) - 180;
  change([[ANGLE, angle.toFixed(2)]], spin);
  frame = requestAnimationFrame(() => gesture === spin && spin(now));
}

const spinButton = button("Spin", () => {
  cancelAnimationFrame(frame);
  if (gesture === spin) change([]);
  else spin();
});
onEachState(() => (spinButton.ariaPressed = String(gesture === spin)));

const planesButton = button("Show RANDU’s planes", () => {
  // The other engine stays, for comparison.
  const isRandu = (/** @type {ChoiceField} */ field) => /^\s*randu\s*$/i.test(state.text(field));
  change([
    [[FIRST, SECOND].find(isRandu) ?? FIRST, "randu"],
    [ANGLE, ANGLE.initial],
  ]);
});

find("#engines .controls", HTMLElement).prepend(
  ...[FIRST, SECOND].map((field) =>
    menu(field, [
      options("Recommended for new games", true),
      options("For compatibility or teaching", false),
    ]),
  ),
  slider(ANGLE),
  create("div", { className: "row" }, spinButton, planesButton),
);
const panels = [new Panel(FIRST), new Panel(SECOND)];

/** @type {View} */
export const engines = {
  title: "Engines",
  fields: () => [FIRST, SECOND, ANGLE],
  show: (state) => panels.forEach((panel) => panel.show(state)),
  program: (state) =>
    enginesProgram({ seed: state.get(SEED), engines: [state.get(FIRST), state.get(SECOND)] }),
};
