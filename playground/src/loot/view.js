// Which of a hundred seeded chests a patch to a loot table changes.

import { CHESTS, chestsOf, lootProgram } from "../code/program.js";
import { button, onEachState, textArea } from "../controls.js";
import { create, find, pen, setChildren, setText, table } from "../dom.js";
import { SEED } from "../fields.js";
import { percent } from "../format.js";
import { refusal } from "../state.js";
import { change, state } from "../store.js";
import { shortLabels } from "./labels.js";
import { AFTER, BEFORE, edit } from "./patch.js";

/** @import { View } from "../main.js" */
/** @import { Field, State } from "../state.js" */
/** @import { Table } from "./table.js" */

/**
 * A box for a table, and under it what the reader left out or made of it.
 * @type {(field: Field<Table | undefined>, rows: number) => HTMLElement}
 */
function tableBox(field, rows) {
  const notes = create("div", { className: "note reading", role: "status" });
  onEachState((state) => {
    let sentences = /** @type {string[]} */ ([]);
    refusal(() => (sentences = state.get(field)?.notes ?? []));
    setChildren(notes, ...sentences.map((sentence) => create("p", {}, sentence)));
  });
  const box = textArea(field, rows, (text) => edit(state, field, text));
  return create("div", {}, box, notes);
}

/**
 * A button that copies one box to the other, if it holds a table.
 * @type {(label: string, from: Field, to: Field) => HTMLElement}
 */
function copyButton(label, from, to) {
  const element = button(label, () => change([[to, state.text(from)]]));
  onEachState((state) => {
    element.disabled = refusal(() => state.get(from)) !== "" || !state.get(from);
  });
  return element;
}

find("#loot .controls", HTMLElement).append(
  tableBox(AFTER, 8),
  create(
    "div",
    { className: "row" },
    copyButton("Accept the patch", AFTER, BEFORE),
    copyButton("Undo the patch", BEFORE, AFTER),
  ),
  tableBox(BEFORE, 6),
);

/** @type {(element: HTMLElement, index: number) => HTMLElement} */
function tinted(element, index) {
  // Steps of the golden angle keep any number of hues apart.
  element.style.setProperty("--hue", `${(45 + 137.5 * index) % 360}`);
  element.classList.add("tinted");
  return element;
}

const chests = find("#chests", HTMLElement);
const ruler = pen(create("canvas", {}));

/** @param {string[]} names Each one's label fits in a chest, even in bold. */
function labelsOf(names) {
  const { fontSize, fontFamily, gridTemplateColumns } = getComputedStyle(chests);
  const room = parseFloat(gridTemplateColumns);
  ruler.font = `bold ${fontSize} ${fontFamily}`;
  return shortLabels(names, (label) => ruler.measureText(label).width < room);
}

/** @type {(now: string, was: string, index: number, labels: Map<string, string>) => HTMLElement} */
function chest(now, was, index, labels) {
  const [label, oldLabel] = [now, was].map((name) => labels.get(name) ?? name);
  const note = now === was ? [] : [" ", create("small", {}, `was ${oldLabel}`)];
  const title = `Chest ${index}: ${now}${now === was ? "" : `, was ${was}`}`;
  const className = now === was ? "" : "changed";
  return create("li", { title, ariaLabel: title, className }, label, ...note);
}

/** @type {(name: string, index: number, label?: string) => HTMLElement} */
function legend(name, index, label = name) {
  const swatch = tinted(create("bdi", {}, label), index);
  return label === name ? swatch : create("span", {}, swatch, " ", create("bdi", {}, name));
}

/** @type {(state: State, changed: number) => string} */
function summary(state, changed) {
  if (!state.get(BEFORE)) return "Accept this table, and then edit it to see which chests change.";
  if (state.text(BEFORE) === state.text(AFTER)) return "Edit the table to see which chests change.";
  return `The patch changes ${changed} of ${CHESTS} chests.`;
}

/** @type {View} */
export const loot = {
  title: "Loot",
  fields: () => [BEFORE, AFTER],
  program: (state) => lootProgram({ seed: state.get(SEED), entries: state.get(AFTER).entries }),

  show(state) {
    const [before, after] = [state.get(BEFORE), state.get(AFTER)];
    const tables = [before ?? after, after];
    const names = [...new Set(tables.flatMap(({ entries }) => entries.map(([name]) => name)))];
    const [was, now] = tables.map(({ loot }) => chestsOf(state.get(SEED), loot));
    const labels = labelsOf(names.filter((name) => was.includes(name) || now.includes(name)));
    chests.replaceChildren(
      ...now.map((name, i) => tinted(chest(name, was[i], i, labels), names.indexOf(name))),
    );
    const changed = now.filter((name, i) => name !== was[i]).length;
    setText("#changed", summary(state, changed));

    const chances = tables.map(
      ({ entries, loot }) => new Map(entries.map(([name]) => [name, percent(loot.chance(name))])),
    );
    const rows = names.map((name, index) => [
      legend(name, index, labels.get(name)),
      ...chances.map((of) => of.get(name) ?? "absent"),
      ...[was, now].map((found) => `${found.filter((it) => it === name).length}`),
    ]);
    const columns = ["name", "chance before", "chance after", "chests before", "chests after"];
    setChildren(find("#loot .details", HTMLElement), table("Each item", columns, rows));
  },
};
