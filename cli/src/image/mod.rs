//! `sameseed image`: a picture of a recipe, or of noise, cells or scatter.

mod colour;
mod generated;
mod paint;
mod picture;
mod recipe;
mod slice;

use crate::start::Start;
use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use generated::{CellsArguments, NoiseArguments, ScatterArguments};
use paint::CellPart;
use picture::{Format, Picture, Pixel};
use recipe::RecipeArguments;
use sameseed::Rng;
use sameseed::picture::View;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

const MAX_SIDE: i64 = 8192;

#[derive(clap::Args)]
#[command(subcommand_value_name = "LAYER", subcommand_help_heading = "Layers")]
pub struct Arguments {
    #[command(flatten)]
    start: Start,
    /// The file to write [default: standard output]
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The first column's index. Its place in the world is x0 * step
    #[arg(long, global = true, default_value_t = 0, allow_negative_numbers = true)]
    x0: i64,
    /// The first row's index
    #[arg(long, global = true, default_value_t = 0, allow_negative_numbers = true)]
    y0: i64,
    /// Pixels across
    #[arg(long, global = true, default_value_t = 512, value_parser = value_parser!(u32).range(1..=MAX_SIDE))]
    width: u32,
    /// Pixels down
    #[arg(long, global = true, default_value_t = 512, value_parser = value_parser!(u32).range(1..=MAX_SIDE))]
    height: u32,
    /// The width of a pixel, in world units
    #[arg(long, global = true, default_value_t = 1.0, allow_hyphen_values = true)]
    step: f64,
    #[command(flatten)]
    recipe: RecipeArguments,
    #[command(subcommand)]
    layer: Option<Layer>,
}

#[derive(clap::Subcommand)]
enum Layer {
    /// Noise, from black at -1 to white at 1
    Noise {
        #[command(flatten)]
        noise: NoiseArguments,
        #[command(flatten)]
        depth: Depth,
        /// Use all the greys: the lowest 0.1% of values are black, and the highest 0.1% are white
        #[arg(long)]
        stretch: bool,
    },
    /// Voronoi regions
    Cells {
        #[command(flatten)]
        cells: CellsArguments,
        #[command(flatten)]
        depth: Depth,
        /// What the grey shows
        #[arg(long, value_enum, ignore_case = true, default_value_t = CellPart::Value)]
        show: CellPart,
    },
    /// Evenly spread points, each as bright as its value
    Scatter(ScatterArguments),
}

#[derive(clap::Args)]
struct Depth {
    /// Draw a slice of the 3D field, at this index along z
    #[arg(long, allow_negative_numbers = true)]
    z0: Option<i64>,
}

impl Layer {
    fn draw(&self, rng: &Rng, view: &View) -> Result<Picture> {
        let bytes = match self {
            Layer::Noise { noise, depth, stretch } => {
                paint::noise(view, &noise.make(rng)?, depth.z0, *stretch)
            }
            Layer::Cells { cells, depth, show } => {
                paint::cells(view, &cells.make(rng)?, cells.size, depth.z0, *show)
            }
            Layer::Scatter(scatter) => Ok(view.scatter(&scatter.make(rng)?)?),
        }?;
        Ok(Picture { pixel: Pixel::Grey, bytes })
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let &Arguments { x0, y0, width, height, step, ref recipe, ref start, .. } = arguments;
    let has_reader = arguments.output.is_some() || !std::io::stdout().is_terminal();
    ensure!(has_reader, "a terminal cannot show a PNG: name a file with --output");
    let format = Format::of(arguments.output.as_deref(), recipe.heightmap)?;
    let view = View { x0, y0, width: width as usize, height: height as usize, step };
    let picture = match (&recipe.file, &arguments.layer) {
        (Some(file), None) => recipe.draw(file, &start.generator()?, &view)?,
        (None, Some(layer)) => layer.draw(&start.generator()?, &view)?,
        _ => bail!("name one thing to draw: a recipe's file, or noise, cells or scatter"),
    };
    let bytes = picture.encode(format, width, height)?;
    match &arguments.output {
        Some(path) => {
            std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
        }
        None => Ok(out.write_all(&bytes)?),
    }
}
