// The controls of the recipe view, around its map.

import { RECIPE_FILE } from "../code/program.js";
import { menu, onEachState, slider } from "../controls.js";
import { create, find } from "../dom.js";
import { refusal, remembered } from "../state.js";
import { change } from "../store.js";
import { Editor } from "./editor.js";
import { galleryButtons } from "./gallery.js";
import { pack } from "./packing.js";
import { PLANES } from "./planes.js";
import { COORDINATES, PLANE, RECIPE, SHOWN, ZOOM } from "./settings.js";
import { slidersIn } from "./sliders.js";

const host = find("#editor", HTMLElement);
const showSliders = remembered(slidersIn(find("#numbers", HTMLElement)));

/** What the editor holds. It is not given its own text back, since half an emoji cannot be packed. */
let inEditor = "";

export const editor = new Editor(host, (text) => {
  inEditor = pack(text);
  change([[RECIPE, inEditor]], host);
});

onEachState((state) =>
  refusal(() => {
    const text = state.get(RECIPE);
    if (state.text(RECIPE) !== inEditor) [editor.text, inEditor] = [text, state.text(RECIPE)];
    showSliders(text);
  }),
);

find("#gallery", HTMLElement).append(...galleryButtons(find("#recipe canvas", HTMLElement)));

find("#download", HTMLElement).onclick = () => {
  const href = URL.createObjectURL(new Blob([editor.text], { type: "application/octet-stream" }));
  create("a", { href, download: RECIPE_FILE }).click();
  URL.revokeObjectURL(href);
};

const wholeMap = new Option("whole map", "");
const fieldMenu = create("select", { name: SHOWN.key, autocomplete: "off" }, wholeMap);
fieldMenu.addEventListener("change", () => change([[SHOWN, fieldMenu.value]]));

/** @type {(fields: string[], chosen?: string) => void} */
export function offerFields(fields, chosen = "") {
  const offered = Array.from(fieldMenu.options, ({ value }) => value).slice(1);
  if (offered.join() !== fields.join()) {
    fieldMenu.replaceChildren(wholeMap, ...fields.map((name) => new Option(name)));
  }
  fieldMenu.value = chosen;
}

// Each coordinate has a box. Only the one that goes through the map also has its slider.
const coordinates = COORDINATES.map((field) => slider(field));
onEachState((state) =>
  refusal(() => {
    const { through } = PLANES[state.get(PLANE)];
    coordinates.forEach((it, axis) => it.classList.toggle("slice", axis === through));
  }),
);

find("#looking", HTMLElement).append(
  create("label", {}, SHOWN.label, fieldMenu),
  menu(PLANE),
  slider(ZOOM),
);
find("#coordinates", HTMLElement).append(...coordinates);
