import { camel, givesMany, pascal } from "../description.js";
import { argumentsOf, braced, eachPeriod, indented, paragraphs, quoted } from "./literals.js";
import { CHESTS, CHUNK, GROUND, RECIPE_FILE, SIDE } from "./program.js";

/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @type {Spelling} */
const SPELLING = {
  text: braced,
  infinity: "Infinity",
  list: (items) => `[${items.join(", ")}]`,
  real: String,
};

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  const args = argumentsOf(draw, SPELLING).join(", ");
  const value = call.isClass
    ? `new ${pascal(call.name)}(${args}).sample(rng)`
    : `rng.${camel(call.name)}(${args})`;
  const printed = givesMany(call) ? `${variable}.join(" ")` : `String(${variable})`;
  return `const ${variable} = ${value};\nconsole.log(${printed});`;
}

/** @type {Language} */
export const javascript = {
  extension: "js",

  draws({ seed, child, draws }) {
    const classes = draws.filter(({ call }) => call.isClass).map(({ call }) => pascal(call.name));
    return `import { ${[...classes, "Rng"].join(", ")} } from "sameseed";

const rng = new Rng(${braced(seed)})${child ? `.derive("${child}")` : ""};
${draws.map(statement).join("\n")}`;
  },

  engines: ({ seed, engines }) => `import { Rng } from "sameseed";

for (const engine of [${quoted(engines)}]) {
  const rng = new Rng(${braced(seed)}, engine);
  console.log(String(rng.raw()));
}`,

  loot: ({ seed, entries }) => `import { Loot, Rng } from "sameseed";

const loot = new Loot([
${indented(
  "  ",
  entries.map(([name, weight]) => `[${braced(name)}, ${weight}],`),
)}
]);
const chests = new Rng(${braced(seed)}).derive("chests");
for (let chest = 0; chest < ${CHESTS}; chest++) {
  console.log(loot.pick(chests.derive(chest)));
}`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(periods, (name, value) => `, ${camel(name)}: ${value}`);
    return `\
import { Rng } from "sameseed";
import { Cells, Noise, Scatter } from "sameseed/world";

const world = new Rng(${braced(seed)});
const height = new Noise(world.derive("height"), ${size}, {
  kind: "${o.kind}", octaves: ${o.octaves}, gain: ${o.gain}, lacunarity: ${o.lacunarity}, fold: "${o.fold}", warp: ${o.warp}${wraps},
});
const regions = new Cells(world.derive("regions"), ${cells.size}, { warp: ${cells.warp}${wraps} });
const trees = new Scatter(world.derive("trees"), ${radius}${wraps && `, { ${wraps.slice(2)} }`});
const sea = height.quantile(${sea});

const [x0, y0, columns, rows] = [${x0}, ${y0}, ${CHUNK.width}, ${CHUNK.height}];
const samples = regions.grid(x0, y0, columns, rows);
const tiles = Array.from(height.grid(x0, y0, columns, rows), (level, tile) =>
  level < sea ? "~" : "${GROUND}"[Math.floor(samples[3 * tile + 2] * ${GROUND.length})],
);
const points = trees.within(x0, y0, x0 + columns, y0 + rows);
for (let i = 0; i < points.length; i += 3) {
  const tile = (Math.floor(points[i + 1]) - y0) * columns + Math.floor(points[i]) - x0;
  if (points[i + 2] < ${kept} && tiles[tile] !== "~") tiles[tile] = "T";
}
for (let row = 0; row < rows; row++) {
  console.log(tiles.slice(row * columns, (row + 1) * columns).join(""));
}`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    paragraphs(
      `import { readFileSync } from "node:fs";
import { Rng } from "sameseed";
import { Recipe } from "sameseed/world";

// In a browser, get the text with fetch.
const text = readFileSync("${RECIPE_FILE}", "utf8");
const world = new Recipe(new Rng(${braced(seed)}), text);
console.log(\`fingerprint \${world.fingerprint()}\`);`,
      field &&
        `const chunk = world.grid("${field}", ${x0}, ${y0}, ${SIDE}, ${SIDE});
console.log(\`${field} \${chunk[0]}\`);`,
      scatter &&
        `// Each point is x, y and a value.
const points = world.within("${scatter}", ${x0}, ${y0}, ${x0 + SIDE}, ${y0 + SIDE});
console.log(\`${scatter} \${points.length / 3}\`);`,
    ),
};
