//! The programs that make the same voxel chunks from one recipe, in each language.

use crate::build::{csharp, godot, js, python, rust};
use crate::host::{Builder, shell};
use anyhow::{Context, Result};

const RECIPE: &str = "benches/continents.recipe";

pub const BLOCKS_IN_A_CHUNK: usize = 16 * 16 * 256;

/// How many chunks a program makes.
pub const CHUNKS: usize = 2048;

/// A language, how to build its program, and the program.
pub type Maker = (&'static str, Builder, &'static str);

pub const IN_RUST: Maker = ("Rust", rust::program, "benches/rust/chunks.rs");

/// Each has the share of Rust's speed that it should reach.
pub const IN_BINDINGS: [(Maker, f64); 4] = [
    (("GDScript", godot::program, "benches/godot/chunks.gd"), 0.9),
    (("C#", csharp::program, "benches/csharp/chunks.cs"), 0.9),
    (("Python", python::program, "benches/python/chunks.py"), 0.9),
    (("JavaScript", js::program, "benches/js/chunks.js"), 0.3),
];

pub struct Made {
    pub blocks: Vec<u8>,
    pub nanoseconds_a_block: f64,
}

/// Has `run` run a program, for the chunks that start at a corner.
pub fn make([x0, y0]: [&str; 2], run: impl FnOnce(&[&str]) -> Result<String>) -> Result<Made> {
    let sh = shell()?;
    let scratch = sh.create_temp_dir()?;
    let (recipe, out) = (sh.current_dir().join(RECIPE), scratch.path().join("blocks"));
    let printed = run(&[&recipe.to_string_lossy(), x0, y0, &out.to_string_lossy()])?;
    let nanoseconds_a_block = printed.parse().with_context(|| format!("it printed {printed:?}"))?;
    Ok(Made { blocks: sh.read_binary_file(out)?, nanoseconds_a_block })
}
