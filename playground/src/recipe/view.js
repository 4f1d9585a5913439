// A recipe's text beside its endless map.

import { find, setText } from "../dom.js";
import { SEED } from "../fields.js";
import { MapCanvas } from "../map/canvas.js";
import { listenForMoves } from "../map/moves.js";
import { FARTHEST, edgeHint } from "../map/place.js";
import { refresh } from "../refresh.js";
import { refusal } from "../state.js";
import { state } from "../store.js";
import { Questions } from "../workers/questions.js";
import { editor, offerFields } from "./controls.js";
import { legendIn } from "./legend.js";
import { PLANES } from "./planes.js";
import { listenForPointing, pointedIn, showValues } from "./readout.js";
import { enlargeSparse } from "./scatters.js";
import { sceneOf, viewpointOf } from "./scene.js";
import { COORDINATES, PLANE, RECIPE, SHOWN, ZOOM } from "./settings.js";

/** @import { View } from "../main.js" */
/** @import { State } from "../state.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Painted, Scene } from "./paint.js" */

const section = find("#recipe", HTMLElement);
const element = find("#recipe canvas", HTMLCanvasElement);
const showLegend = legendIn(find("#legend", HTMLElement));
const startWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {MapCanvas<Scene, Painted>} */
const map = new MapCanvas(element, startWorker, (pen, sight, scene, tiles) => {
  const found = tiles.map((tile) => tile.found);
  enlargeSparse(pen, sight, scene, found);
  showLegend(scene, tiles);
});

/** @type {Questions<typeof import("./answers.js")>} */
const questions = new Questions(startWorker, (task) =>
  task === "valuesAt" ? readOff() : refresh(),
);

/** The last recipe that loaded. It stays on show while the text has a mistake. @type {Outline | undefined} */
let good;

/**
 * Starts to load the state's recipe. Returns the mistake of the last one that was tried, if any.
 * @param {State} state
 */
function load(state) {
  section.ariaBusy = "false";
  const source = { seed: state.get(SEED), text: state.get(RECIPE) };
  const { result, isCurrent } = questions.ask("load", source);
  if (!isCurrent) section.ariaBusy = "true";
  // An edit to a comment leaves the fingerprint as it was, and needs no new picture.
  if (result?.outline && result.outline.fingerprint !== good?.fingerprint) good = result.outline;
  if (result?.source.text === editor.text) editor.markMistake(result.mistake);
  return result?.mistake;
}

/** @type {(outline: Outline, state: State) => string | undefined} */
const aloneIn = ({ fields }, state) => fields.find((name) => name === state.get(SHOWN));

/** @type {(outline: Outline, state: State) => string | undefined} The one that a game would read. */
const mainFieldIn = (outline, state) => aloneIn(outline, state) ?? outline.ground.at(-1);

function readOff() {
  refusal(() => {
    if (!good) return;
    const { result } = questions.ask("valuesAt", good.source, pointedIn(viewpointOf(state)));
    if (result) showValues(result.point, result.values, mainFieldIn(good, state));
  });
}

/** @type {(outline: Outline, state: State) => void} */
function draw(outline, state) {
  const [viewpoint, alone] = [viewpointOf(state), aloneIn(outline, state)];
  map.show(sceneOf(outline, alone, viewpoint), viewpoint.place);
  offerFields(outline.fields, alone);
  readOff();
  const shown = state.get(SHOWN);
  const lacking = `No field is called “${shown}”, so this is the whole map.`;
  setText("#recipe .hint", shown && !alone ? lacking : edgeHint(viewpoint.place, FARTHEST));
}

listenForPointing(element, readOff);
listenForMoves(element, (state) => {
  const { across, vertical, pointsUp } = PLANES[state.get(PLANE)];
  const fields = { across: COORDINATES[across], vertical: COORDINATES[vertical], zoom: ZOOM };
  return { ...fields, pointsUp, farthest: FARTHEST };
});

/** @type {View} */
export const recipe = {
  title: "Recipe",
  fields: () => [SHOWN, PLANE, ...COORDINATES, ZOOM, RECIPE],

  show(state) {
    questions.check();
    const mistake = load(state);
    if (good) draw(good, state);
    if (mistake) throw new RangeError(mistake);
  },

  program(state) {
    const mistake = load(state);
    if (mistake || !good) throw new RangeError(mistake || "the recipe has not loaded yet");
    const [x0, y0] = viewpointOf(state).point.map(Math.floor);
    const names = { field: mainFieldIn(good, state), scatter: good.scatters[0]?.name };
    const loading = { seed: state.get(SEED), ...names, x0, y0 };
    const { result, isCurrent } = questions.ask("run", good.source, loading);
    const output = result && isCurrent && section.ariaBusy === "false" ? result.output : "…";
    return { write: (language) => language.recipe(loading), output };
  },
};
