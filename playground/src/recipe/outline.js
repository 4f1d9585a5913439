// Loads a recipe, and finds what it defines. Loading can take seconds, so only workers do it.

import { Rng } from "sameseed";
import { Recipe } from "sameseed/world";
import { refusal, remembered } from "../state.js";
import { definitionsOf, nesting } from "./tokens.js";

/** @import { Token } from "./tokens.js" */

/**
 * @typedef {{ seed: string, text: string }} Source
 * @typedef {{ name: string, radius: number }} Scattering
 *
 * @typedef {object} Outline
 * @property {Source} source
 * @property {number} fingerprint
 * @property {string[]} fields
 * @property {string[]} ground What the whole map shows: `color` and `height`, or else the last field.
 * @property {Scattering[]} scatters
 */

export const recipeOf = remembered(
  (/** @type {Source} */ { seed, text }) => new Recipe(new Rng(seed), text),
);

/** @param {Token[]} scatter The tokens of its definition. */
function radiusFormulaOf(scatter) {
  const label = scatter.findIndex(
    ({ text }, i) => i > 0 && text === "radius" && scatter[i + 1].text === "=",
  );
  let [end, depth] = [label + 2, 0];
  while (depth > 0 || ![",", ")"].includes(scatter[end].text))
    depth += nesting(scatter[end++].text);
  return scatter
    .slice(label + 2, end)
    .map(({ text }) => text)
    .join(" ");
}

/** @type {(source: Source) => Scattering[]} */
function scattersOf(source) {
  const { seed, text } = source;
  const recipe = recipeOf(source);
  const definitions = definitionsOf(text);
  const scatters = definitions.filter(
    ([name]) => !refusal(() => recipe.within(name.text, 0, 0, 0, 0)),
  );
  if (scatters.length === 0) return [];

  // A radius can be any constant formula. So the library works it out, under a name that is free.
  const taken = new Set(definitions.map(([name]) => name.text));
  const candidates = Array.from({ length: taken.size + scatters.length }, (_, i) => `radius_${i}`);
  const free = candidates.filter((name) => !taken.has(name));
  const lines = scatters.map((tokens, i) => `${free[i]} = ${radiusFormulaOf(tokens)}`);
  const withRadii = new Recipe(new Rng(seed), [text, ...lines].join("\n"));
  return scatters.map(([name], i) => ({ name: name.text, radius: withRadii.at(free[i], 0, 0) }));
}

/** @type {(source: Source) => Outline} */
export function outlineOf(source) {
  const recipe = recipeOf(source);
  const [fingerprint, fields] = [recipe.fingerprint(), recipe.names];
  // Either of these may be a plain number, which is not among the fields.
  const usual = ["color", "height"].filter((name) => !refusal(() => recipe.at(name, 0, 0)));
  const ground = usual.length > 0 ? usual : fields.slice(-1);
  return { source, fingerprint, fields, ground, scatters: scattersOf(source) };
}
