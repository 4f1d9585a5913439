import { pascal } from "../description.js";
import {
  argumentsOf,
  braced,
  eachPeriod,
  float,
  indented,
  paragraphs,
  quoted,
} from "./literals.js";
import { CHESTS, CHUNK, GROUND, RECIPE_FILE, SIDE } from "./program.js";

/** @import { Spelling } from "./literals.js" */
/** @import { Draw, Language } from "./program.js" */

/** @type {Spelling} */
const SPELLING = {
  text: braced,
  infinity: "f64::INFINITY",
  list: (items) => `&[${items.join(", ")}]`,
  real: float,
};

/** @param {Draw} draw */
function statement(draw) {
  const { variable, call } = draw;
  const args = argumentsOf(draw, SPELLING).join(", ");
  const value = call.isClass
    ? `sameseed::${pascal(call.name)}::new(${args})?.sample(&mut rng)`
    : `rng.${call.name}(${args})`;
  // `between` takes its type from its bounds, which would otherwise have 32 bits.
  const type = call.gives === "signed" ? ": i64" : "";
  return `let ${variable}${type} = ${value}${call.canFail ? "?" : ""};\nprintln!("{${variable}:?}");`;
}

/** @type {Language} */
export const rust = {
  extension: "rs",

  draws({ seed, child, draws }) {
    return `use sameseed::{Result, Rng};

fn main() -> Result<()> {
    let mut rng = Rng::new(${braced(seed)})?${child ? `.derive("${child}")` : ""};
${indented("    ", draws.map(statement))}
    Ok(())
}`;
  },

  engines: ({ seed, engines }) => `use sameseed::{Result, Rng};

fn main() -> Result<()> {
    for engine in [${quoted(engines)}] {
        let mut rng = Rng::with_engine(${braced(seed)}, engine)?;
        println!("{}", rng.raw());
    }
    Ok(())
}`,

  loot: ({ seed, entries }) => `use sameseed::{Loot, Result, Rng};

fn main() -> Result<()> {
    let loot = Loot::new([
${indented(
  "        ",
  entries.map(([name, weight]) => `(${braced(name)}, ${float(weight)}),`),
)}
    ])?;
    let chests = Rng::new(${braced(seed)})?.derive("chests");
    for chest in 0..${CHESTS} {
        println!("{}", loot.pick(&mut chests.derive(chest)));
    }
    Ok(())
}`,

  world({ seed, noise: { size, options: o }, sea, cells, radius, kept, periods, x0, y0 }) {
    const wraps = eachPeriod(periods, (name, value) => `.${name}(${float(value)})`);
    const scatter = wraps
      ? `with_options(&world.derive("trees"), ${float(radius)}, sameseed::ScatterOptions::default()${wraps})`
      : `new(&world.derive("trees"), ${float(radius)})`;
    return `\
use sameseed::{Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Result, Rng, Scatter};

fn main() -> Result<()> {
    let world = Rng::new(${braced(seed)})?;
    let options = NoiseOptions::default()
        .kind(NoiseKind::${pascal(o.kind)})
        .octaves(${o.octaves})
        .gain(${float(o.gain)})
        .lacunarity(${float(o.lacunarity)})
        .fold(Fold::${pascal(o.fold)})
        .warp(${float(o.warp)})${wraps};
    let height = Noise::new(&world.derive("height"), ${float(size)}, options)?;
    let bent = CellsOptions::default().warp(${float(cells.warp)})${wraps};
    let regions = Cells::new(&world.derive("regions"), ${float(cells.size)}, bent)?;
    let trees = Scatter::${scatter}?;
    let sea = height.quantile(${float(sea)}, 2)?;

    let (x0, y0, columns, rows) = (${x0}, ${y0}, ${CHUNK.width}, ${CHUNK.height});
    let levels = height.grid(x0, y0, columns, rows, 1.0)?;
    let samples = regions.grid(x0, y0, columns, rows, 1.0)?;
    let mut tiles = Vec::new();
    for (level, [_, _, value]) in levels.into_iter().zip(samples) {
        tiles.push(if level < sea { b'~' } else { b"${GROUND}"[(value * ${float(GROUND.length)}) as usize] });
    }
    let (left, top) = (x0 as f64, y0 as f64);
    for [x, y, value] in trees.within(left, top, left + columns as f64, top + rows as f64)? {
        let tile = &mut tiles[(y.floor() - top) as usize * columns + (x.floor() - left) as usize];
        if value < ${float(kept)} && *tile != b'~' {
            *tile = b'T';
        }
    }
    for row in tiles.chunks(columns) {
        println!("{}", String::from_utf8_lossy(row));
    }
    Ok(())
}`;
  },

  recipe: ({ seed, field, scatter, x0, y0 }) =>
    `${paragraphs(
      `use sameseed::{Recipe, Rng};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string("${RECIPE_FILE}")?;
    let world = Recipe::new(&Rng::new(${braced(seed)})?, &text, &[])?;
    println!("fingerprint {}", world.fingerprint());`,
      field &&
        `    let chunk = world.grid("${field}", ${x0}, ${y0}, ${SIDE}, ${SIDE}, 1.0)?;
    println!("${field} {}", chunk[0]);`,
      scatter &&
        `    let points = world.within("${scatter}", ${[x0, y0, x0 + SIDE, y0 + SIDE].map(float).join(", ")})?;
    println!("${scatter} {}", points.len());`,
    )}
    Ok(())
}`,
};
