// Holds the state, and keeps it in the address, so that a link, a reload and Back all restore it.

import { State } from "./state.js";

/** @import { Changes } from "./state.js" */

/** Browsers refuse more than ten changes of the address a second. */
const ADDRESS_MS = 120;

/** Only an empty address starts at the recipe, since older links to the world name no view. */
const fromAddress = () => new State(location.hash.slice(1) || "view=recipe");

export let state = fromAddress();

/**
 * What made the last change, such as a slider. Its next change takes no new step in the history,
 * unless the step has been finished since.
 * @type {unknown}
 */
export let gesture;

let isStepFinished = false;

/** Makes the next change a step of its own in the history, whatever makes it. */
export function finishStep() {
  isStepFinished = true;
}

/** @type {(state: State) => void} */
let show = () => {};

let timer = 0;

/** @param {typeof show} listener It is called now, and after every change. */
export function watch(listener) {
  show = listener;
  addEventListener("popstate", () => {
    [state, gesture] = [fromAddress(), undefined];
    show(state);
  });
  listenForNewSteps();
  show(state);
}

/** Each drag and each paste starts a step, and Enter or Tab finishes what was typed. */
function listenForNewSteps() {
  const first = { capture: true };
  addEventListener("paste", finishStep, first);
  // A press of the button that stops a spin must not cut that spin in two.
  addEventListener(
    "pointerdown",
    ({ target }) => target instanceof HTMLButtonElement || finishStep(),
    first,
  );
  addEventListener(
    "keydown",
    ({ key, repeat }) => ["Enter", "Tab"].includes(key) && !repeat && finishStep(),
    first,
  );
}

/** @type {(changes: Changes, by?: unknown) => void} */
export function change(changes, by) {
  const before = state;
  if (changes.every(([field, value]) => before.text(field) === String(value))) {
    if (by !== gesture) gesture = undefined;
  } else {
    state = before.with(changes);
    if (by === undefined || by !== gesture || isStepFinished) {
      replaceAddress(before);
      history.pushState(null, "", `#${state.address}`);
    } else if (!timer) {
      throttleAddress();
    }
    [gesture, isStepFinished] = [by, false];
  }
  show(state);
}

function throttleAddress() {
  timer = replaceAddress(state) ? window.setTimeout(throttleAddress, ADDRESS_MS) : 0;
}

/** @param {State} shown */
function replaceAddress(shown) {
  const isStale = fromAddress().address !== shown.address;
  if (isStale) history.replaceState(null, "", `#${shown.address}`);
  return isStale;
}
