// An endless map, made of noise, cells and scattered points.

import { button, menu, slider, textBox } from "../controls.js";
import { create, find, group, setText } from "../dom.js";
import { change } from "../store.js";
import { MapCanvas } from "./canvas.js";
import { layersOf, worldProgram } from "./model.js";
import { listenForMoves } from "./moves.js";
import { LAYERS, PICTURE, PLACE, placeOf, settingsOf } from "./settings.js";

/** @import { View } from "../main.js" */
/** @import { State } from "../state.js" */

const element = find("#world canvas", HTMLCanvasElement);
const map = new MapCanvas(element);

/** @param {State} state */
function check(state) {
  const { x, y } = placeOf(state);
  layersOf(settingsOf(state)).height.at(x, y);
}

/** @type {(label: string, to: number) => HTMLElement} */
const jump = (label, to) =>
  button(label, () =>
    change([
      [PLACE.x, to],
      [PLACE.y, to],
    ]),
  );

const [noise, ...others] = Object.entries(LAYERS).map(([name, fields]) =>
  group(
    name,
    ...Object.values(fields).map((it) => ("choices" in it ? menu(it) : slider(it, check, it.doc))),
  ),
);
const place = group(
  "Place",
  create("div", { className: "pair" }, textBox(PLACE.x), textBox(PLACE.y)),
  create("div", { className: "row" }, jump("Origin", 0), jump("Jump to 10⁹", 1e9)),
  slider(PLACE.zoom),
);
find("#world .controls", HTMLElement).append(menu(PICTURE), noise);
find("#world .details", HTMLElement).append(...others, place);
listenForMoves(element);

/** @type {View} */
export const world = {
  title: "World",
  fields: () => [
    ...Object.values(LAYERS).flatMap((fields) => Object.values(fields)),
    ...Object.values(PLACE),
    PICTURE,
  ],
  program: (state) => worldProgram(settingsOf(state), placeOf(state)),

  show(state) {
    const scene = {
      settings: settingsOf(state),
      place: placeOf(state),
      picture: state.get(PICTURE),
    };
    setText("#zoom-hint", map.show(scene) ? "" : "Zoom in to see the trees.");
  },
};
