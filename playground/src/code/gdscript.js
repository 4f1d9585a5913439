import { pascal } from "../description.js";
import { argumentsOf, eachPeriod, indented, padded, paragraphs, quoted, real } from "./literals.js";
import { CHESTS, CHUNK, GROUND, RECIPE_FILE, SIDE } from "./program.js";

/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @param {string} it */
function text(it) {
  if (it.includes("\0")) throw new RangeError("a Godot String cannot contain U+0000");
  return padded(it, 6);
}

/** @type {Spelling} */
const SPELLING = { text, infinity: "INF", list: (items) => `[${items.join(", ")}]` };

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  const args = argumentsOf(draw, SPELLING).join(", ");
  const value = call.isClass
    ? `SameSeed${pascal(call.name)}.create(${args}).sample(rng)`
    : `rng.${call.name}(${args})`;
  return `var ${variable} := ${value}\nprint(${variable})`;
}

const START = "extends Node\n\n\nfunc _ready() -> void:";

/** @type {Language} */
export const gdscript = {
  extension: "gd",

  draws: ({ seed, child, draws }) => `${START}
\tvar rng := SameSeedRng.create(${text(seed)})${child ? `.derive("${child}")` : ""}
${indented("\t", draws.map(statement))}`,

  engines: ({ seed, engines }) => `${START}
\tfor engine: String in [${quoted(engines)}]:
\t\tvar rng := SameSeedRng.create(${text(seed)}, engine)
\t\tprint(String.num_uint64(rng.raw()))`,

  loot: ({ seed, entries }) => `${START}
\tvar loot := SameSeedLoot.create({
${indented(
  "\t\t",
  entries.map(([name, weight]) => `${text(name)}: ${real(weight)},`),
)}
\t})
\tvar chests := SameSeedRng.create(${text(seed)}).derive("chests")
\tfor chest in ${CHESTS}:
\t\tprint(loot.pick(chests.derive(chest)))`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(periods, (name, value) => `, ${name} = ${real(value)}`);
    return `${START}
\tvar world := SameSeedRng.create(${text(seed)})
\tvar height := SameSeedNoise.create(world.derive("height"), ${real(size)}, {
\t\tkind = "${o.kind}", octaves = ${o.octaves}, gain = ${real(o.gain)}, lacunarity = ${real(o.lacunarity)}, fold = "${o.fold}", warp = ${real(o.warp)}${wraps},
\t})
\tvar regions := SameSeedCells.create(world.derive("regions"), ${real(cells.size)}, {warp = ${real(cells.warp)}${wraps}})
\tvar trees := SameSeedScatter.create(world.derive("trees"), ${real(radius)}${wraps && `, {${wraps.slice(2)}}`})
\tvar sea := height.quantile(${real(sea)})

\tvar x0 := ${x0}
\tvar y0 := ${y0}
\tvar columns := ${CHUNK.width}
\tvar rows := ${CHUNK.height}
\tvar levels := height.grid(x0, y0, columns, rows)
\tvar samples := regions.grid(x0, y0, columns, rows)
\tvar tiles := PackedStringArray()
\tfor tile in levels.size():
\t\ttiles.append("~" if levels[tile] < sea else "${GROUND}"[int(samples[tile].z * ${GROUND.length})])
\t# A Vector3 would round the points, far from the origin.
\tvar points := trees.within_f64(x0, y0, x0 + columns, y0 + rows)
\tfor i in range(0, points.size(), 3):
\t\tvar tile := (floori(points[i + 1]) - y0) * columns + floori(points[i]) - x0
\t\tif points[i + 2] < ${real(kept)} and tiles[tile] != "~":
\t\t\ttiles[tile] = "T"
\tfor row in rows:
\t\tprint("".join(tiles.slice(row * columns, (row + 1) * columns)))`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    paragraphs(
      `${START}
\tvar world: SameSeedRecipe = load("res://${RECIPE_FILE}").clone()
\tworld.seed = ${text(seed)}
\tprint("fingerprint ", world.fingerprint())`,
      field &&
        `\tvar chunk := world.grid("${field}", ${x0}, ${y0}, ${SIDE}, ${SIDE})
\tprint("${field} ", chunk[0])`,
      scatter &&
        `\tvar points := world.within("${scatter}", ${x0}, ${y0}, ${x0 + SIDE}, ${y0 + SIDE})
\tprint("${scatter} ", points.size())`,
    ),
};
