// What the page asks a worker about a recipe.

import { float } from "../code/literals.js";
import { SIDE } from "../code/program.js";
import { decimal } from "../format.js";
import { refusal } from "../state.js";
import { outlineOf, recipeOf } from "./outline.js";

/** @import { Loading } from "../code/program.js" */
/** @import { Outline, Source } from "./outline.js" */

/** @type {(source: Source) => { source: Source, mistake: string, outline?: Outline }} */
export function load(source) {
  let outline;
  const mistake = refusal(() => (outline = outlineOf(source)));
  return { source, mistake, outline };
}

/** @type {(source: Source, point: number[]) => { point: number[], values: [string, number][] }} */
export function valuesAt(source, point) {
  const [recipe, [x, y, z]] = [recipeOf(source), point];
  const { names } = recipe;
  const values = names.length > 0 ? recipe.points(names, [x], [y], [z]) : [];
  return { point, values: names.map((name, i) => [name, values[i]]) };
}

/**
 * What the code for a recipe prints, or the error that it ends with.
 * @type {(source: Source, loading: Loading) => { output: string }}
 */
export function run(source, { field, scatter, x0, y0 }) {
  const recipe = recipeOf(source);
  const lines = [`fingerprint ${recipe.fingerprint()}`];
  const error = refusal(() => {
    if (field) lines.push(`${field} ${float(Number(decimal(recipe.at(field, x0, y0), 7)))}`);
    if (!scatter) return;
    lines.push(`${scatter} ${recipe.within(scatter, x0, y0, x0 + SIDE, y0 + SIDE).length / 3}`);
  });
  return { output: error || lines.join("\n") };
}
