// Shows one view of the state at a time, with the code that does the same.

import { Rng } from "sameseed";
import { LANGUAGE, codeOf, showCode } from "./code/panel.js";
import { bindCopy, bindText, preset, updateControls } from "./controls.js";
import { dice } from "./dice/view.js";
import { find } from "./dom.js";
import { dungeon } from "./dungeon/view.js";
import { engines } from "./engines/view.js";
import { SEED, choiceField } from "./fields.js";
import { laws } from "./laws/view.js";
import { loot } from "./loot/view.js";
import { recipe } from "./recipe/view.js";
import { onRefresh } from "./refresh.js";
import { refusal } from "./state.js";
import { change, state, watch } from "./store.js";
import { world } from "./world/view.js";

/** @import { Program } from "./code/program.js" */
/** @import { Field, State } from "./state.js" */

/**
 * Its functions throw a RangeError for a state that cannot be shown.
 * @typedef {object} View
 * @property {string} title
 * @property {(state: State) => Field[]} fields Those that a link to it needs.
 * @property {(state: State) => void} show
 * @property {(state: State) => Program} program
 */

/** Each has a section of the page, with its name as the id. @type {Record<string, View>} */
const VIEWS = { recipe, world, dice, loot, laws, engines, dungeon };
const VIEW = choiceField("view", "the view", Object.keys(VIEWS), "world");

const error = find("#error", HTMLElement);

/** @param {State} state */
function showView(state) {
  const name = state.get(VIEW);
  for (const id of VIEW.choices) find(`#${id}`, HTMLElement).hidden = id !== name;
  const picture = find(`#${name} .picture`, HTMLElement);
  if (error.parentNode !== picture) picture.append(error);
  state.get(SEED);
  VIEWS[name].show(state);
}

/** @param {State} state */
const programOf = (state) => VIEWS[state.get(VIEW)].program(state);

function link() {
  showView(state);
  const shared = state.only([VIEW, SEED, ...VIEWS[state.get(VIEW)].fields(state), LANGUAGE]);
  return new URL(`#${shared.address}`, location.href).href;
}

find("nav", HTMLElement).append(
  ...Object.entries(VIEWS).map(([name, { title }]) => preset(title, [[VIEW, name]])),
);
bindText(find("#seed", HTMLInputElement), SEED);
find("#new-seed", HTMLElement).onclick = () => change([[SEED, new Rng().below(1e9)]]);
bindCopy(find("#copy-link", HTMLElement), link);
bindCopy(find("#copy-code", HTMLElement), () => codeOf(programOf(state), state));

document.body.classList.add("started");
addEventListener("resize", () => render(state));
onRefresh(() => showResults(state));
watch(render);

/** @param {State} state */
function render(state) {
  updateControls(state, showResults(state) !== "");
}

/**
 * Shows the view and its code. Returns why the view cannot be shown, or "" if it can.
 * @param {State} state
 */
function showResults(state) {
  const message = refusal(() => showView(state));
  if (error.textContent !== message) error.textContent = message;
  // The last good picture stays, dimmed, so that the page does not jump at each key.
  document.body.classList.toggle("refused", message !== "");
  showCode(() => programOf(state), state);
  return message;
}
