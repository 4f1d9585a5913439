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

/** @import { Scalar } from "../description.js" */
/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @param {string} it As two arguments: the text and its length. */
const text = (it) => `${octal(it)}, ${new TextEncoder().encode(it).length}`;

/** @type {Spelling} */
const SPELLING = {
  text,
  infinity: "INFINITY",
  list: (items) => `(double[]){${items.join(", ")}}, ${items.length}`,
  single: (x) => `${float(x)}f`,
};

/** @type {Record<Scalar, [type: string, format: string]>} */
const TYPES = {
  bool: ["uint8_t", '"%d'],
  f32: ["float", '"%.9g'],
  f64: ["double", '"%.17g'],
  signed: ["int64_t", '"%" PRId64 "'],
  unsigned: ["uint64_t", '"%" PRIu64 "'],
};

/** @param {Draw} draw */
function listStatement(draw) {
  const { variable, call } = draw;
  const [type, format] = TYPES[call.gives];
  const [name, args] = [`sameseed_${call.name}`, argumentsOf(draw, SPELLING).join(", ")];
  const make = call.isClass
    ? `${name} *distribution;
check(${name}_new(${args}, &distribution));
check(${name}_sample(distribution, rng, &${variable}));
${name}_free(distribution);`
    : `check(${name}(rng, ${args}, &${variable}));`;
  return `sameseed_list ${variable};
${make}
for (size_t i = 0; i < ${variable}.len; i++) printf(${format} ", ((${type} *)${variable}.items)[i]);
puts("");
sameseed_list_free(&${variable});`;
}

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  if (call.isList) return listStatement(draw);
  const [type, format] = TYPES[call.gives];
  const start = `sameseed_${call.name}(${["rng", ...argumentsOf(draw, SPELLING)].join(", ")}`;
  if (call.parts.length > 0) {
    const [formats, parts] = [
      call.parts.map(() => format.slice(1)),
      call.parts.map((_, i) => `${variable}[${i}]`),
    ];
    return `${type} ${variable}[${parts.length}];
check(${start}, ${variable}));
printf("${formats.join(" ")}\\n", ${parts.join(", ")});`;
  }
  const make = call.canFail ? `;\ncheck(${start}, &${variable}));` : ` = ${start});`;
  const print =
    call.gives === "bool"
      ? `puts(${variable} ? "true" : "false");`
      : `printf(${format}\\n", ${variable});`;
  return `${type} ${variable}${make}\n${print}`;
}

/** @type {(...headers: string[]) => string} */
const start = (...headers) => `#include <sameseed.h>

${[...headers, "stdio", "stdlib"].map((header) => `#include <${header}.h>`).join("\n")}

static void check(sameseed_status status) {
  if (status != SAMESEED_OK) {
    fprintf(stderr, "%s\\n", sameseed_last_error());
    exit(EXIT_FAILURE);
  }
}

int main(void) {`;

/** @type {Language} */
export const c = {
  extension: "c",

  draws({ seed, child, draws }) {
    const seeded = `check(sameseed_from_text("sfc32", ${text(seed)}, &${child ? "world" : "rng"}));`;
    const made = child
      ? [
          "sameseed_rng *world, *rng;",
          seeded,
          `check(sameseed_derive_text(world, ${text(child)}, &rng));`,
          "sameseed_free(world);",
        ]
      : ["sameseed_rng *rng;", seeded];
    return `${start("inttypes", ...(usesInfinity(draws) ? ["math"] : []))}
${indented("  ", [...made, ...draws.map(statement)])}
  sameseed_free(rng);
}`;
  },

  engines: ({ seed, engines }) => `${start("inttypes")}
  const char *engines[] = {${quoted(engines)}};
  for (int i = 0; i < ${engines.length}; i++) {
    sameseed_rng *rng;
    check(sameseed_from_text(engines[i], ${text(seed)}, &rng));
    printf("%" PRIu64 "\\n", sameseed_raw(rng));
    sameseed_free(rng);
  }
}`,

  loot: ({ seed, entries }) => `${start()}
  const sameseed_entry entries[] = {
${indented(
  "      ",
  entries.map(([name, weight]) => `{${text(name)}, ${real(weight)}},`),
)}
  };
  sameseed_loot *loot;
  sameseed_rng *world, *chests;
  check(sameseed_loot_new(entries, sizeof entries / sizeof *entries, &loot));
  check(sameseed_from_text("sfc32", ${text(seed)}, &world));
  check(sameseed_derive_text(world, ${text("chests")}, &chests));
  for (uint64_t chest = 0; chest < ${CHESTS}; chest++) {
    sameseed_rng *rng;
    uint64_t id;
    sameseed_text name;
    check(sameseed_derive(chests, chest, &rng));
    check(sameseed_loot_pick_id(loot, rng, &id));
    check(sameseed_loot_name(loot, id, &name));
    puts(name.data);
    sameseed_free(rng);
  }
  sameseed_free(chests);
  sameseed_free(world);
  sameseed_loot_free(loot);
}`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(
      periods,
      (name, value) => `\n  options.${name} = bent.${name} = wrapped.${name} = ${real(value)};`,
    );
    const scatter = wraps
      ? `new_with_options(layers[2], ${real(radius)}, &wrapped, &trees)`
      : `new(layers[2], ${real(radius)}, &trees)`;
    return `\
${start("math")}
  sameseed_rng *world, *layers[3];
  check(sameseed_from_text("sfc32", ${text(seed)}, &world));
  check(sameseed_derive_text(world, ${text("height")}, &layers[0]));
  check(sameseed_derive_text(world, ${text("regions")}, &layers[1]));
  check(sameseed_derive_text(world, ${text("trees")}, &layers[2]));

  sameseed_noise_options options = SAMESEED_NOISE_OPTIONS;
  options.kind = SAMESEED_NOISE_KIND_${o.kind.toUpperCase()};
  options.octaves = ${o.octaves};
  options.gain = ${real(o.gain)};
  options.lacunarity = ${real(o.lacunarity)};
  options.fold = SAMESEED_FOLD_${o.fold.toUpperCase()};
  options.warp = ${real(o.warp)};
  sameseed_cells_options bent = SAMESEED_CELLS_OPTIONS;
  bent.warp = ${real(cells.warp)};${wraps && `\n  sameseed_scatter_options wrapped = SAMESEED_SCATTER_OPTIONS;${wraps}`}
  sameseed_noise *height;
  sameseed_cells *regions;
  sameseed_scatter *trees;
  float sea;
  check(sameseed_noise_new(layers[0], ${real(size)}, &options, &height));
  check(sameseed_cells_new(layers[1], ${real(cells.size)}, &bent, &regions));
  check(sameseed_scatter_${scatter});
  check(sameseed_noise_quantile(height, ${real(sea)}, 2, &sea));

  enum { COLUMNS = ${CHUNK.width}, ROWS = ${CHUNK.height}, TILES = COLUMNS * ROWS };
  const int64_t left = ${x0}, top = ${y0};
  float levels[TILES], samples[3 * TILES];
  char tiles[TILES];
  sameseed_list points;
  check(sameseed_noise_fill_grid(height, left, top, COLUMNS, ROWS, 1, levels, TILES));
  check(sameseed_cells_fill_grid(regions, left, top, COLUMNS, ROWS, 1, samples, TILES));
  check(sameseed_scatter_within(trees, left, top, left + COLUMNS, top + ROWS, &points));
  for (int tile = 0; tile < TILES; tile++) {
    tiles[tile] = levels[tile] < sea ? '~' : "${GROUND}"[(int)(samples[3 * tile + 2] * ${GROUND.length})];
  }
  for (size_t i = 0; i < points.len; i++) {
    const double *point = (const double *)points.items + 3 * i;
    char *tile = &tiles[(int)(floor(point[1]) - top) * COLUMNS + (int)(floor(point[0]) - left)];
    if (point[2] < ${real(kept)} && *tile != '~') *tile = 'T';
  }
  for (int row = 0; row < ROWS; row++) printf("%.*s\\n", COLUMNS, tiles + row * COLUMNS);

  sameseed_list_free(&points);
  sameseed_scatter_free(trees);
  sameseed_cells_free(regions);
  sameseed_noise_free(height);
  for (int layer = 0; layer < 3; layer++) sameseed_free(layers[layer]);
  sameseed_free(world);
}`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    paragraphs(
      `${start("inttypes")}
  static char text[(1 << 20) + 1]; // With one byte to spare, a file that is too long is an error.
  FILE *file = fopen("${RECIPE_FILE}", "rb");
  if (!file) {
    perror("cannot open the recipe");
    return EXIT_FAILURE;
  }
  const size_t length = fread(text, 1, sizeof text, file);
  fclose(file);

  sameseed_rng *rng;
  sameseed_recipe *world;
  check(sameseed_from_text("sfc32", ${text(seed)}, &rng));
  check(sameseed_recipe_new(rng, text, length, NULL, 0, &world));
  printf("fingerprint %" PRIu32 "\\n", sameseed_recipe_fingerprint(world));`,
      field &&
        `  const sameseed_text name = {${text(field)}};
  float chunk[${SIDE} * ${SIDE}];
  check(sameseed_recipe_fill_grid(world, &name, 1, ${x0}, ${y0}, ${SIDE}, ${SIDE}, 1, chunk, ${SIDE} * ${SIDE}));
  printf("${field} %.9g\\n", chunk[0]);`,
      scatter &&
        `  sameseed_list points;
  check(sameseed_recipe_within(world, ${text(scatter)}, ${[x0, y0, x0 + SIDE, y0 + SIDE].map(real).join(", ")}, &points));
  printf("${scatter} %zu\\n", points.len);
  sameseed_list_free(&points);`,
      `  sameseed_recipe_free(world);
  sameseed_free(rng);
}`,
    ),
};
