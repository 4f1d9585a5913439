import { givesMany, pascal } from "../description.js";
import { argumentsOf, eachPeriod, indented, padded, paragraphs, quoted, real } from "./literals.js";
import { CHESTS, CHUNK, GROUND, RECIPE_FILE, SIDE } from "./program.js";

/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @type {Spelling} */
const SPELLING = {
  text: (text) => padded(text),
  infinity: 'float("inf")',
  list: (items) => `[${items.join(", ")}]`,
  named: ({ name, byKeyword }, value) => (byKeyword ? `${name}=${value}` : value),
};

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  const args = argumentsOf(draw, SPELLING).join(", ");
  const value = call.isClass
    ? `${pascal(call.name)}(${args}).sample(rng)`
    : `rng.${call.name}(${args})`;
  return `${variable} = ${value}\nprint(${givesMany(call) ? "*" : ""}${variable})`;
}

/** @type {Language} */
export const python = {
  extension: "py",

  draws({ seed, child, draws }) {
    const classes = draws.filter(({ call }) => call.isClass).map(({ call }) => pascal(call.name));
    return `from sameseed import ${[...classes, "Rng"].join(", ")}

rng = Rng(${padded(seed)})${child ? `.derive("${child}")` : ""}
${draws.map(statement).join("\n")}`;
  },

  engines: ({ seed, engines }) => `from sameseed import Rng

for engine in [${quoted(engines)}]:
    rng = Rng(${padded(seed)}, engine)
    print(rng.raw())`,

  loot: ({ seed, entries }) => `from sameseed import Loot, Rng

loot = Loot({
${indented(
  "    ",
  entries.map(([name, weight]) => `${padded(name)}: ${real(weight)},`),
)}
})
chests = Rng(${padded(seed)}).derive("chests")
for chest in range(${CHESTS}):
    print(loot.pick(chests.derive(chest)))`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(periods, (name, value) => `, ${name}=${real(value)}`);
    return `\
from math import floor

from sameseed import Cells, Noise, Rng, Scatter

world = Rng(${padded(seed)})
height = Noise(
    world.derive("height"), ${real(size)}, kind="${o.kind}", octaves=${o.octaves}, gain=${real(o.gain)},
    lacunarity=${real(o.lacunarity)}, fold="${o.fold}", warp=${real(o.warp)}${wraps},
)
regions = Cells(world.derive("regions"), ${real(cells.size)}, warp=${real(cells.warp)}${wraps})
trees = Scatter(world.derive("trees"), ${real(radius)}${wraps})
sea = height.quantile(${real(sea)})

x0, y0, columns, rows = ${x0}, ${y0}, ${CHUNK.width}, ${CHUNK.height}
levels = height.grid(x0, y0, columns, rows)
values = regions.grid(x0, y0, columns, rows)[..., 2]
tiles = [
    ["~" if level < sea else "${GROUND}"[int(value * ${GROUND.length})] for level, value in zip(*row)]
    for row in zip(levels, values)
]
for x, y, value in trees.within(x0, y0, x0 + columns, y0 + rows):
    row, column = floor(y) - y0, floor(x) - x0
    if value < ${real(kept)} and tiles[row][column] != "~":
        tiles[row][column] = "T"
for row in tiles:
    print("".join(row))`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    paragraphs(
      `from pathlib import Path

from sameseed import Recipe, Rng

text = Path("${RECIPE_FILE}").read_text(encoding="utf-8")
world = Recipe(Rng(${padded(seed)}), text)
print("fingerprint", world.fingerprint())`,
      field &&
        `chunk = world.grid("${field}", ${x0}, ${y0}, ${SIDE}, ${SIDE})
print("${field}", chunk[0, 0])`,
      scatter &&
        `points = world.within("${scatter}", ${x0}, ${y0}, ${x0 + SIDE}, ${y0 + SIDE})
print("${scatter}", len(points))`,
    ),
};
