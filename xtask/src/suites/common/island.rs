//! The island example, which must be the same wherever it runs.

use crate::build::{island, rust};
use crate::host::Program;
use anyhow::{Result, ensure};
use std::sync::Mutex;

pub const IN_C: &str = "bindings/cpp/examples/island.c";

/// A million tiles around the origin, and a million at 10^9.
const COMPARED: [[&str; 5]; 2] = [
    ["Moria", "-500", "-500", "1000", "1000"],
    ["Moria", "1000000000", "-1000000000", "1000", "1000"],
];

/// What Rust makes of the compared regions.
#[derive(Clone)]
pub struct Reference(Vec<String>);

impl Reference {
    /// It is made once, since suites that run side by side would build the same file.
    pub fn new() -> Result<Reference> {
        static MADE: Mutex<Option<Reference>> = Mutex::new(None);
        let mut made = MADE.lock().expect("nothing panics under the lock");
        let reference = made.take().map_or_else(Reference::make, Ok)?;
        Ok(made.insert(reference).clone())
    }

    fn make() -> Result<Reference> {
        let program = Program::build(rust::program, "examples/island.rs")?;
        let maps = COMPARED.iter().map(|view| island::run(view, |args| program.run(args)));
        let maps = maps.collect::<Result<Vec<_>>>()?;
        for map in &maps {
            ensure!(map.lines().map(str::len).eq([1000; 1000]), "the island has the wrong size");
            ensure!(
                "~.,'`;^TABCD".chars().all(|tile| map.contains(tile)),
                "the island lacks a kind of tile"
            );
        }
        Ok(Reference(maps))
    }

    /// Fails unless `run` prints the same tiles.
    pub fn compare(&self, run: impl Fn(&[&str]) -> Result<String>) -> Result<()> {
        for (view, expected) in COMPARED.iter().zip(&self.0) {
            ensure!(
                island::run(view, &run)?.lines().eq(expected.lines()),
                "the island differs from Rust's at {view:?}"
            );
        }
        Ok(())
    }
}
