// The manual's gallery, one click away.

import caves from "../../../examples/recipes/caves.recipe?raw";
import cobbles from "../../../examples/recipes/cobbles.recipe?raw";
import continents from "../../../examples/recipes/continents.recipe?raw";
import planet from "../../../examples/recipes/planet.recipe?raw";
import provinces from "../../../examples/recipes/provinces.recipe?raw";
import { button, onEachState } from "../controls.js";
import { change } from "../store.js";
import { pack } from "./packing.js";
import { COORDINATES, PLANE, RECIPE, SHOWN, ZOOM } from "./settings.js";

/** `span` is how many world units the shorter side of the map shows at first. */
const GALLERY = [
  { title: "Continents", text: continents, span: 1000 },
  { title: "Provinces", text: provinces, span: 800 },
  { title: "Planet", text: planet, span: 450 },
  { title: "Caves", text: caves, span: 130, y: -10, axes: "x right, y up" },
  { title: "Cobbles", text: cobbles, span: 400 },
];

/** @param {HTMLElement} map */
export const galleryButtons = (map) =>
  GALLERY.map(({ title, text, span, y = 0, axes = PLANE.initial }) => {
    const packed = pack(text);
    const element = button(title, () => {
      const zoom = Math.log2(Math.min(map.clientWidth, map.clientHeight) / span);
      change([
        [RECIPE, packed],
        [SHOWN, ""],
        [PLANE, axes],
        [COORDINATES[0], 0],
        [COORDINATES[1], y],
        [COORDINATES[2], 0],
        [ZOOM, Math.floor(4 * zoom) / 4],
      ]);
    });
    onEachState((state) => (element.ariaPressed = String(state.text(RECIPE) === packed)));
    return element;
  });
