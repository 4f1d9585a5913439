// Which of a hundred seeded chests a patch to a loot table changes.

import { chestsOf, lootProgram } from "../code/program.js";
import { button, textArea } from "../controls.js";
import { create, find, setText, table } from "../dom.js";
import { SEED } from "../fields.js";
import { percent } from "../format.js";
import { remembered } from "../state.js";
import { change, state } from "../store.js";
import { readTable } from "./table.js";

/** @import { View } from "../main.js" */
/** @import { Field } from "../state.js" */

/** @type {(key: string, label: string, initial: string) => Field<ReturnType<typeof readTable>>} */
const tableField = (key, label, initial) => ({
  key,
  label,
  initial,
  read: remembered((/** @type {string} */ text) => readTable(text, `“${label}”`)),
});

const RELEASED = "coins 50\npotion 25\nscroll 15\nsword 10";
const BEFORE = tableField("loot.before", "Before the patch", RELEASED);
const AFTER = tableField("loot.after", "After the patch", `${RELEASED}\ncrown 5`);

find("#loot .controls", HTMLElement).append(
  textArea(AFTER, 8),
  create(
    "div",
    { className: "row" },
    button("Accept the patch", () => change([[BEFORE, state.text(AFTER)]])),
    button("Undo the patch", () => change([[AFTER, state.text(BEFORE)]])),
  ),
  textArea(BEFORE, 6),
);

/** @type {(element: HTMLElement, index: number) => HTMLElement} */
function tinted(element, index) {
  // Steps of the golden angle keep any number of hues apart.
  element.style.setProperty("--hue", `${(45 + 137.5 * index) % 360}`);
  element.classList.add("tinted");
  return element;
}

/** @type {(now: string, was: string, index: number) => HTMLElement} */
function chest(now, was, index) {
  const note = now === was ? [] : [" ", create("small", {}, `was ${was}`)];
  const title = `Chest ${index}: ${now}${now === was ? "" : `, was ${was}`}`;
  return create("li", { title, className: now === was ? "" : "changed" }, now, ...note);
}

/** @type {View} */
export const loot = {
  title: "Loot",
  fields: () => [BEFORE, AFTER],
  program: (state) => lootProgram({ seed: state.get(SEED), entries: state.get(AFTER).entries }),

  show(state) {
    const tables = [state.get(BEFORE), state.get(AFTER)];
    const names = [...new Set(tables.flatMap(({ entries }) => entries.map(([name]) => name)))];
    const [was, now] = tables.map(({ loot }) => chestsOf(state.get(SEED), loot));
    const chests = now.map((name, i) => tinted(chest(name, was[i], i), names.indexOf(name)));
    find("#chests", HTMLElement).replaceChildren(...chests);
    const changed = now.filter((name, i) => name !== was[i]).length;
    setText("#changed", `The patch changes ${changed} of ${now.length} chests.`);

    const chances = tables.map(
      ({ entries, loot }) => new Map(entries.map(([name]) => [name, percent(loot.chance(name))])),
    );
    const rows = names.map((name, index) => [
      tinted(create("bdi", {}, name), index),
      ...chances.map((of) => of.get(name) ?? "absent"),
      ...[was, now].map((found) => `${found.filter((it) => it === name).length}`),
    ]);
    const columns = ["name", "chance before", "chance after", "chests before", "chests after"];
    find("#loot .details", HTMLElement).replaceChildren(table("Each entry", columns, rows));
  },
};
