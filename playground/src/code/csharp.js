// C# 9, which is all that Unity takes.

import { pascal } from "../description.js";
import { argumentsOf, eachPeriod, indented, padded, paragraphs, quoted, real } from "./literals.js";
import { CHESTS, CHUNK, GROUND, RECIPE_FILE, SIDE } from "./program.js";

/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @type {Spelling} */
const SPELLING = {
  text: (text) => padded(text),
  infinity: "double.PositiveInfinity",
  list: (items) => `new double[] { ${items.join(", ")} }`,
  single: (x) => `${x}f`,
};

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  const made = `${pascal(call.name)}(${argumentsOf(draw, SPELLING).join(", ")})`;
  const printed = call.isList ? `string.Join(" ", ${variable})` : variable;
  return `var ${variable} = ${call.isClass ? `new ${made}.Sample(rng)` : `rng.${made}`};
Console.WriteLine(${printed});`;
}

const USINGS = "using System;\nusing SameSeed;";

/** @type {Language} */
export const csharp = {
  extension: "cs",

  draws: ({ seed, child, draws }) => `${USINGS}

var rng = new Rng(${padded(seed)})${child ? `.Derive("${child}")` : ""};
${draws.map(statement).join("\n")}`,

  engines: ({ seed, engines }) => `${USINGS}

foreach (string engine in new[] { ${quoted(engines)} })
{
    var rng = new Rng(${padded(seed)}, engine);
    Console.WriteLine(rng.Raw());
}`,

  loot: ({ seed, entries }) => `${USINGS}

var loot = new Loot(new (string, double)[]
{
${indented(
  "    ",
  entries.map(([name, weight]) => `(${padded(name)}, ${real(weight)}),`),
)}
});
Rng chests = new Rng(${padded(seed)}).Derive("chests");
for (int chest = 0; chest < ${CHESTS}; chest++)
{
    Console.WriteLine(loot.Pick(chests.Derive(chest)));
}`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(periods, (name, value) => `, ${pascal(name)} = ${real(value)}`);
    return `${USINGS}

var world = new Rng(${padded(seed)});
var height = new SameSeed.Noise(world.Derive("height"), ${real(size)}, new()
{
    Kind = NoiseKind.${pascal(o.kind)}, Octaves = ${o.octaves}, Gain = ${real(o.gain)},
    Lacunarity = ${real(o.lacunarity)}, Fold = Fold.${pascal(o.fold)}, Warp = ${real(o.warp)}${wraps},
});
var regions = new Cells(world.Derive("regions"), ${real(cells.size)}, new() { Warp = ${real(cells.warp)}${wraps} });
var trees = new Scatter(world.Derive("trees"), ${real(radius)}${wraps && `, new() { ${wraps.slice(2)} }`});
float sea = height.Quantile(${real(sea)});

long x0 = ${x0}, y0 = ${y0};
int columns = ${CHUNK.width}, rows = ${CHUNK.height};
float[,] levels = height.Grid(x0, y0, columns, rows);
CellSample[,] samples = regions.Grid(x0, y0, columns, rows);
var tiles = new char[rows * columns];
for (int tile = 0; tile < tiles.Length; tile++)
{
    (int row, int column) = (tile / columns, tile % columns);
    tiles[tile] = levels[row, column] < sea ? '~' : "${GROUND}"[(int)(samples[row, column].Value * ${GROUND.length})];
}
foreach (var (x, y, value) in trees.Within(x0, y0, x0 + columns, y0 + rows))
{
    long tile = ((long)Math.Floor(y) - y0) * columns + (long)Math.Floor(x) - x0;
    if (value < ${real(kept)} && tiles[tile] != '~') tiles[tile] = 'T';
}
for (int row = 0; row < rows; row++)
{
    Console.WriteLine(tiles, row * columns, columns);
}`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    paragraphs(
      `using System;
using System.IO;
using SameSeed;

string text = File.ReadAllText("${RECIPE_FILE}");
var world = new Recipe(new Rng(${padded(seed)}), text);
Console.WriteLine($"fingerprint {world.Fingerprint()}");`,
      field &&
        `float[,] chunk = world.Grid("${field}", ${x0}, ${y0}, ${SIDE}, ${SIDE});
Console.WriteLine($"${field} {chunk[0, 0]}");`,
      scatter &&
        `ScatterPoint[] points = world.Within("${scatter}", ${x0}, ${y0}, ${x0 + SIDE}, ${y0 + SIDE});
Console.WriteLine($"${scatter} {points.Length}");`,
    ),
};
