// An endless map, made of noise, cells and scattered points.

import { CHUNK } from "../code/program.js";
import { button, menu, slider, textBox } from "../controls.js";
import { color, create, find, group, setText } from "../dom.js";
import { MapCanvas } from "../map/canvas.js";
import { listenForMoves } from "../map/moves.js";
import { FARTHEST, checkOnMap, edgeHint } from "../map/place.js";
import { projectionOf } from "../map/tiles.js";
import { refusal } from "../state.js";
import { change, state } from "../store.js";
import { edgeOf } from "./edge.js";
import { cornerOf, showsTrees, worldProgram } from "./model.js";
import { LAYERS, PERIODS, PICTURE, PLACE, placeOf, settingsOf } from "./settings.js";

/** @import { View } from "../main.js" */
/** @import { Overlay } from "../map/canvas.js" */
/** @import { State } from "../state.js" */

/** @type {Overlay<unknown, unknown>} */
function frameChunk(pen, sight) {
  const [x0, y0] = cornerOf(sight);
  const [left, top] = projectionOf(sight)(x0, y0);
  const scale = 2 ** sight.zoom * sight.density;
  Object.assign(pen, { strokeStyle: color("warm"), lineWidth: 1.5 * sight.density });
  pen.strokeRect(left, top, CHUNK.width * scale, CHUNK.height * scale);
}

const element = find("#world canvas", HTMLCanvasElement);
const startWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const map = new MapCanvas(element, startWorker, frameChunk);

/**
 * What the state asks for, or a RangeError if that is off the map.
 * @param {State} state
 */
function read(state) {
  const [settings, place] = [settingsOf(state), placeOf(state)];
  const limits = edgeOf(settings);
  checkOnMap({ x: place.x, y: place.y }, limits.farthest, limits.advice);
  return { settings, place, ...limits };
}

/** @param {State} state */
function farthestIn(state) {
  let farthest = FARTHEST;
  refusal(() => ({ farthest } = edgeOf(settingsOf(state))));
  return farthest;
}

/** @type {(label: string, to: number) => HTMLElement} */
const jump = (label, to) =>
  button(label, () =>
    change([PLACE.x, PLACE.y].map((field) => [field, Math.min(to, farthestIn(state))])),
  );

const [noise, ...others] = Object.entries(LAYERS).map(([name, fields]) =>
  group(
    name,
    ...Object.values(fields).map((it) => ("choices" in it ? menu(it) : slider(it, read, it.doc))),
  ),
);
const place = group(
  "Place",
  create("div", { className: "pair" }, textBox(PLACE.x), textBox(PLACE.y)),
  create("div", { className: "row" }, jump("Origin", 0), jump("Jump to 10⁹", 1e9)),
  slider(PLACE.zoom),
);
const wrapping = group(
  "Wrapping",
  create("div", { className: "pair" }, ...PERIODS.map(textBox)),
  create("p", { className: "note" }, "The world repeats after this distance. 0 means never."),
);
find("#world .controls", HTMLElement).append(menu(PICTURE), noise, wrapping);
find("#world .details", HTMLElement).append(...others, place);
listenForMoves(element, (state) => ({
  across: PLACE.x,
  vertical: PLACE.y,
  zoom: PLACE.zoom,
  farthest: farthestIn(state),
}));

/** @type {View} */
export const world = {
  title: "World",
  fields: () => [
    ...Object.values(LAYERS).flatMap((fields) => Object.values(fields)),
    ...PERIODS,
    ...Object.values(PLACE),
    PICTURE,
  ],

  program(state) {
    const { settings, place } = read(state);
    return worldProgram(settings, place);
  },

  show(state) {
    const { settings, place, edge, farthest, advice } = read(state);
    map.show({ settings, picture: state.get(PICTURE), edge }, place, edge);
    setText("#world .hint", edgeHint(place, farthest, advice));
    setText("#zoom-hint", showsTrees(settings, 2 ** place.zoom) ? "" : "Zoom in to see the trees.");
  },
};
