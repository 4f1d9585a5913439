// The programs that the page offers, apart from the language that they are written in.

import { Loot, Rng } from "sameseed";
import { sampler } from "../description.js";

/** @import { Argument, Call } from "../description.js" */
/** @import { Entries } from "../loot/table.js" */
/** @import { Settings } from "../world/settings.js" */

/**
 * @typedef {{ variable: string, call: Call, args: Argument[] }} Draw
 * @typedef {{ seed: string, child?: string, draws: Draw[] }} Draws
 * @typedef {{ seed: string, engines: string[] }} Engines
 * @typedef {{ seed: string, entries: Entries }} Chests
 * @typedef {Settings & { x0: number, y0: number }} Chunk
 * @typedef {{ seed: string, field?: string, scatter?: string, x0: number, y0: number }} Loading
 *
 * @typedef {object} Language Each function writes a whole program.
 * @property {string} extension
 * @property {(draws: Draws) => string} draws
 * @property {(engines: Engines) => string} engines
 * @property {(chests: Chests) => string} loot
 * @property {(chunk: Chunk) => string} world
 * @property {(loading: Loading) => string} recipe
 *
 * @typedef {{ write: (language: Language) => string, output: string }} Program
 */

export const CHESTS = 100;
export const CHUNK = { width: 64, height: 24 };

export const RECIPE_FILE = "world.recipe";

/** The side of the chunk that is read from a recipe. */
export const SIDE = 16;

/** A tile of land, in each kind of region. */
export const GROUND = ".,:;";

/** @type {(draws: Draws) => Program} */
export function drawProgram(draws) {
  const root = new Rng(draws.seed);
  const rng = draws.child ? root.derive(draws.child) : root;
  const lines = draws.draws.map(({ call, args }) => {
    const drawn = sampler(call, args)(rng);
    return typeof drawn === "object" ? Array.from(drawn).join(" ") : String(drawn);
  });
  return { write: (language) => language.draws(draws), output: lines.join("\n") };
}

/** @type {(engines: Engines) => Program} The first raw output of each. */
export const enginesProgram = ({ seed, engines }) => ({
  write: (language) => language.engines({ seed, engines }),
  output: engines.map((engine) => new Rng(seed, engine).raw()).join("\n"),
});

/** @type {(seed: string, loot: Loot) => string[]} */
export function chestsOf(seed, loot) {
  const chests = new Rng(seed).derive("chests");
  return Array.from({ length: CHESTS }, (_, chest) => loot.pick(chests.derive(chest)));
}

/** @type {(chests: Chests) => Program} */
export const lootProgram = (chests) => ({
  write: (language) => language.loot(chests),
  output: chestsOf(chests.seed, new Loot(chests.entries)).join("\n"),
});
