// Controls hold no state: each shows a field, and asks the store to change it.

import { create } from "./dom.js";
import { refusal } from "./state.js";
import { change, finishStep, gesture, state } from "./store.js";

/** @import { ChoiceField, NumberField } from "./fields.js" */
/** @import { Changes, Field, State } from "./state.js" */

/** @typedef {(state: State, isRefused: boolean) => void} Update */

/** @type {Update[]} */
const updates = [];

/** @param {Update} update */
export const onEachState = (update) => updates.push(update);

/** @type {Update} */
export const updateControls = (state, isRefused) =>
  updates.forEach((update) => update(state, isRefused));

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Box
 * @param {Box} box
 * @param {Field} field
 * @param {(text: string) => Changes} [changesFor] For a box whose text may change other fields too.
 */
export function bindText(box, field, changesFor = (text) => [[field, text]]) {
  // A browser would otherwise put back what a box held, with no event to say so.
  Object.assign(box, { name: field.key, autocomplete: "off", spellcheck: false });
  box.setAttribute("autocapitalize", "off");
  box.setAttribute("aria-errormessage", "error");
  // Typing over a selection starts a new value.
  box.addEventListener(
    "beforeinput",
    () => box.selectionStart !== box.selectionEnd && finishStep(),
  );
  box.addEventListener("input", () => change(changesFor(box.value), box));
  onEachState((state, isRefused) => {
    if (box.value !== state.text(field)) box.value = state.text(field);
    box.ariaInvalid = String(
      (isRefused && gesture === box) || refusal(() => state.get(field)) !== "",
    );
  });
  return box;
}

/** @param {Field} field */
export const textBox = (field) =>
  create("label", {}, field.label, bindText(create("input", { type: "text" }), field));

/** @type {(field: Field, rows: number, changesFor?: (text: string) => Changes) => HTMLElement} */
export const textArea = (field, rows, changesFor) =>
  create("label", {}, field.label, bindText(create("textarea", { rows }), field, changesFor));

/** @type {(field: ChoiceField, options?: HTMLElement[]) => HTMLElement} */
export function menu(field, options = field.choices.map((choice) => new Option(choice))) {
  const select = create("select", { name: field.key, autocomplete: "off" }, ...options);
  select.addEventListener("change", () => change([[field, select.value]]));
  onEachState((state) => {
    let choice = "";
    refusal(() => (choice = state.get(field)));
    if (select.value !== choice) select.value = choice;
  });
  return create("label", {}, field.label, select);
}

/**
 * A slider, and a box for any value that it lacks. It stops before a state that `check` refuses, so
 * sliders limit each other by the library's own rules.
 * @type {(field: NumberField, check?: (state: State) => unknown, title?: string) => HTMLElement}
 */
export function slider(field, check = () => {}, title = "") {
  const [min, max, step] = field.track ?? [0, 1, 0.01];
  const range = create("input", { type: "range", autocomplete: "off", ariaLabel: field.label });
  Object.assign(range, { name: `${field.key}.slider`, min, max, step });
  /** @param {number} value */
  const isAccepted = (value) => !refusal(() => check(state.with([[field, value]])));
  /** @param {number} value An infinite one stands at the end of the track. */
  const finite = (value) => (Number.isFinite(value) ? value : value < 0 ? min : max);

  range.addEventListener("input", () => {
    let value = range.valueAsNumber;
    if (!isAccepted(value) && !refusal(() => check(state))) {
      value = lastAccepted(finite(state.get(field)), value, step, isAccepted);
    }
    change([[field, value]], range);
  });
  onEachState((state) =>
    refusal(() => {
      const value = finite(state.get(field));
      // The track grows to hold a typed value, but not under a hand that is on it.
      if (gesture !== range) {
        const beyond = step * Math.ceil(Math.abs(value) / 2 / step);
        const onStep = step * Math.round(value / step);
        range.min = String(value < min ? tidy(onStep - beyond) : min);
        range.max = String(value > max ? tidy(onStep + beyond) : max);
      }
      range.valueAsNumber = value;
    }),
  );
  return create("div", { className: "slider", title }, textBox(field), range);
}

/** @param {number} x A multiple of a decimal step, less its rounding. */
const tidy = (x) => Number(x.toPrecision(15));

/** @type {(good: number, bad: number, step: number, isAccepted: (x: number) => boolean) => number} */
function lastAccepted(good, bad, step, isAccepted) {
  for (;;) {
    const middle = tidy(Math.round((good + bad) / 2 / step) * step);
    if ((middle - good) * (bad - middle) <= 0) return good;
    if (isAccepted(middle)) good = middle;
    else bad = middle;
  }
}

/** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
export const button = (label, onclick) => create("button", { type: "button", onclick }, label);

/** @type {(changes: Changes, state: State) => boolean} */
export const holds = (changes, state) =>
  changes.every(([field, value]) => state.text(field) === String(value));

/**
 * A button that makes these changes, and shows as pressed while they hold.
 * @type {(label: string, changes: Changes) => HTMLButtonElement}
 */
export function preset(label, changes) {
  const element = button(label, () => change(changes));
  onEachState((state) => (element.ariaPressed = String(holds(changes, state))));
  return element;
}

/**
 * Makes `element` copy some text, and say beside itself what came of that. If the browser does not
 * allow it, the text is shown, ready to copy by hand.
 * @type {(element: HTMLElement, text: () => string) => void}
 */
export function bindCopy(element, text) {
  const status = create("span", { className: "note", role: "status" });
  const byHand = create("textarea", {
    className: "copy-by-hand",
    ariaLabel: "Text to copy",
    readOnly: true,
    hidden: true,
  });
  element.after(status, byHand);

  let copiedAt = "";
  /** @type {(message: string, offered?: string) => void} */
  function report(message, offered = "") {
    status.textContent = message;
    Object.assign(byHand, { value: offered, hidden: offered === "" });
  }
  onEachState((state) => state.address !== copiedAt && report(""));

  element.addEventListener("click", async () => {
    // This ends a spin, so that what is copied is what stays on show.
    change([]);
    copiedAt = state.address;
    let copied = "";
    const cause = refusal(() => (copied = text()));
    if (cause) return report(`Nothing was copied: ${cause.replace(/\.$/, "")}.`);
    try {
      await navigator.clipboard.writeText(copied);
      report("Copied.");
    } catch {
      report("The browser did not allow copying. Copy the selected text below.", copied);
      byHand.focus();
      byHand.select();
    }
  });
}
