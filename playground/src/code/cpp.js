import { pascal } from "../description.js";
import {
  argumentsOf,
  eachPeriod,
  float,
  indented,
  octal,
  paragraphs,
  quoted,
  real,
  usesInfinity,
} from "./literals.js";
import { CHESTS, CHUNK, GROUND, RECIPE_FILE, SIDE } from "./program.js";

/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @param {string} it A bare literal would end at its first zero. */
const text = (it) =>
  it.includes("\0")
    ? `std::string(${octal(it)}, ${new TextEncoder().encode(it).length})`
    : octal(it);

/** @type {Spelling} */
const SPELLING = {
  text,
  infinity: "INFINITY",
  list: (items) => `std::vector<double>{${items.join(", ")}}`,
  single: (x) => `${float(x)}f`,
};

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  const args = argumentsOf(draw, SPELLING).join(", ");
  const value = call.isClass
    ? `sameseed::${pascal(call.name)}(${args}).sample(rng)`
    : `rng.${call.name}(${args})`;
  // A point is a struct, and a pair an array.
  const member = call.parts[0] === "x" ? call.parts.map((it) => `.${it}`) : ["[0]", "[1]"];
  const parts = call.parts.map((_, i) => variable + member[i]).join(" << ' ' << ") || variable;
  const print = call.isList
    ? `for (const auto item : ${variable}) std::cout << item << ' ';\nstd::cout << '\\n';`
    : `std::cout << ${call.gives === "bool" ? "std::boolalpha << " : ""}${parts} << '\\n';`;
  return `const auto ${variable} = ${value};\n${print}`;
}

/** @type {(...headers: string[]) => string} */
const start = (...headers) => `#include <sameseed.hpp>

${headers.map((header) => `#include <${header}>`).join("\n")}

int main() {`;

/** @type {Language} */
export const cpp = {
  extension: "cpp",

  draws: ({ seed, child, draws }) => `\
${start(...(usesInfinity(draws) ? ["cmath"] : []), "iostream")}
  auto rng = sameseed::Rng(${text(seed)})${child ? `.derive("${child}")` : ""};
${indented("  ", draws.map(statement))}
}`,

  engines: ({ seed, engines }) => `${start("iostream")}
  for (const char *engine : {${quoted(engines)}}) {
    sameseed::Rng rng(${text(seed)}, engine);
    std::cout << rng.raw() << '\\n';
  }
}`,

  loot: ({ seed, entries }) => `${start("iostream")}
  const sameseed::Loot loot{
${indented(
  "      ",
  entries.map(([name, weight]) => `{${text(name)}, ${real(weight)}},`),
)}
  };
  const auto chests = sameseed::Rng(${text(seed)}).derive("chests");
  for (int chest = 0; chest < ${CHESTS}; chest++) {
    auto rng = chests.derive(chest);
    std::cout << loot.pick(rng) << '\\n';
  }
}`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(
      periods,
      (name, value) => `\n  options.${name} = bent.${name} = wrapped.${name} = ${real(value)};`,
    );
    return `\
${start("cmath", "iostream", "string")}
  const sameseed::Rng world(${text(seed)});
  sameseed::NoiseOptions options;
  options.kind = sameseed::NoiseKind::${o.kind};
  options.octaves = ${o.octaves};
  options.gain = ${real(o.gain)};
  options.lacunarity = ${real(o.lacunarity)};
  options.fold = sameseed::Fold::${o.fold};
  options.warp = ${real(o.warp)};
  sameseed::CellsOptions bent;
  bent.warp = ${real(cells.warp)};${wraps && `\n  sameseed::ScatterOptions wrapped;${wraps}`}
  const sameseed::Noise height(world.derive("height"), ${real(size)}, options);
  const sameseed::Cells regions(world.derive("regions"), ${real(cells.size)}, bent);
  const sameseed::Scatter trees(world.derive("trees"), ${real(radius)}${wraps && ", wrapped"});
  const float sea = height.quantile(${real(sea)});

  const long long x0 = ${x0}, y0 = ${y0}, columns = ${CHUNK.width}, rows = ${CHUNK.height};
  const auto samples = regions.grid(x0, y0, columns, rows);
  std::string tiles;
  for (const float level : height.grid(x0, y0, columns, rows)) {
    tiles += level < sea ? '~' : "${GROUND}"[int(samples[tiles.size()].value * ${GROUND.length})];
  }
  for (const auto [x, y, value] : trees.within(x0, y0, x0 + columns, y0 + rows)) {
    char &tile = tiles[std::size_t((std::floor(y) - y0) * columns + (std::floor(x) - x0))];
    if (value < ${real(kept)} && tile != '~') tile = 'T';
  }
  for (int row = 0; row < rows; row++) {
    std::cout << tiles.substr(row * columns, columns) << '\\n';
  }
}`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    `${paragraphs(
      `${start("fstream", "iostream", "iterator", "string")}
  std::ifstream file("${RECIPE_FILE}", std::ios::binary);
  if (!file) {
    std::cerr << "cannot open the recipe\\n";
    return 1;
  }
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const sameseed::Recipe world(sameseed::Rng(${text(seed)}), text);
  std::cout << "fingerprint " << world.fingerprint() << '\\n';`,
      field &&
        `  const auto chunk = world.grid("${field}", ${x0}, ${y0}, ${SIDE}, ${SIDE});
  std::cout << "${field} " << chunk[0] << '\\n';`,
      scatter &&
        `  const auto points = world.within("${scatter}", ${[x0, y0, x0 + SIDE, y0 + SIDE].map(real).join(", ")});
  std::cout << "${scatter} " << points.size() << '\\n';`,
    )}
}`,
};
