// The recipe, and how the map looks at it.

import continents from "../../../examples/recipes/continents.recipe?raw";
import { choiceField } from "../fields.js";
import { coordinateField, zoomField } from "../map/place.js";
import { remembered } from "../state.js";
import { pack, unpack } from "./packing.js";
import { AXES, PLANES } from "./planes.js";

/** @import { Field } from "../state.js" */

/** @type {Field<string>} */
export const RECIPE = {
  key: "recipe",
  label: "Recipe",
  initial: pack(continents),
  read: remembered(unpack),
};

/** The name of the field that is shown alone, or "" for the whole map. @type {Field<string>} */
export const SHOWN = { key: "recipe.show", label: "Show", initial: "", read: (name) => name };

export const PLANE = choiceField("recipe.axes", "Axes", Object.keys(PLANES));

export const COORDINATES = AXES.map((axis) =>
  coordinateField(`recipe.${axis}`, axis, [-100, 100, 1]),
);

export const ZOOM = zoomField("recipe.zoom", -1, 8);
