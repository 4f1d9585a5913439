import { pascal } from "../description.js";
import { argumentsOf, braced, float, indented, quoted } from "./literals.js";
import { CHESTS, CHUNK, GROUND } from "./program.js";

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

  world: ({ seed, noise: { size, options: o }, sea, cells, radius, kept, x0, y0 }) => `\
use sameseed::{Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Result, Rng, Scatter};

fn main() -> Result<()> {
    let world = Rng::new(${braced(seed)})?;
    let options = NoiseOptions::default()
        .kind(NoiseKind::${pascal(o.kind)})
        .octaves(${o.octaves})
        .gain(${float(o.gain)})
        .lacunarity(${float(o.lacunarity)})
        .fold(Fold::${pascal(o.fold)})
        .warp(${float(o.warp)});
    let height = Noise::new(&world.derive("height"), ${float(size)}, options)?;
    let bent = CellsOptions::default().warp(${float(cells.warp)});
    let regions = Cells::new(&world.derive("regions"), ${float(cells.size)}, bent)?;
    let trees = Scatter::new(&world.derive("trees"), ${float(radius)})?;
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
}`,
};
