//! Every block of a voxel world, in every language and on another CPU.

use super::cpus::AARCH64;
use crate::build::cpp;
use crate::chunks::{self, BLOCKS_IN_A_CHUNK, CHUNKS, IN_BINDINGS, IN_RUST, Maker};
use crate::host::{Program, run_with};
use crate::suites::common::fast_math;
use crate::tools::toolchain;
use anyhow::{Context, Result, ensure};
use xshell::Shell;

const CORNERS: [[&str; 2]; 2] = [["-2048", "-1024"], ["1000000000", "-1000000000"]];

const IN_C: Maker = ("C", cpp::program, "benches/cpp/chunks.c");
const IN_CPP: Maker = ("C++ with -ffast-math", fast_math::program, "benches/cpp/chunks.cpp");

pub fn test(sh: &Shell) -> Result<()> {
    AARCH64.find_tools(sh)?;
    let in_rust = Program::build(IN_RUST.1, IN_RUST.2)?;
    let expected = blocks(|args| in_rust.run(args))?;
    for half in &expected {
        ensure!(half.len() == CHUNKS * BLOCKS_IN_A_CHUNK, "Rust made {} blocks", half.len());
        ensure!((0..4).all(|kind| half.contains(&kind)), "the chunks lack a kind of block");
    }
    let others = IN_BINDINGS.map(|(maker, _)| maker).into_iter().chain([IN_C, IN_CPP]);
    for (language, builder, source) in others {
        let program = Program::build(builder, source)?;
        compare(language, &expected, |args| program.run(args))?;
    }
    let sh = &sh.clone();
    toolchain::activate_usual(sh)?;
    let program = AARCH64.build(sh, &AARCH64.library(sh)?, IN_C.2)?;
    let emulated =
        |args: &[&str]| Ok(run_with(sh, &AARCH64.runner(), &program).args(args).read()?);
    compare("C on AArch64", &expected, emulated)
}

fn blocks(run: impl Fn(&[&str]) -> Result<String>) -> Result<Vec<Vec<u8>>> {
    CORNERS.iter().map(|&corner| Ok(chunks::make(corner, &run)?.blocks)).collect()
}

fn compare(
    language: &str,
    expected: &[Vec<u8>],
    run: impl Fn(&[&str]) -> Result<String>,
) -> Result<()> {
    let found = blocks(run).with_context(|| format!("in {language}"))?;
    for ((found, expected), corner) in found.iter().zip(expected).zip(CORNERS) {
        ensure!(
            found == expected,
            "from {corner:?}, {language} made {} blocks, and {} differ from Rust's",
            found.len(),
            found.iter().zip(expected).filter(|(a, b)| a != b).count()
        );
    }
    println!("{language} has Rust's blocks in all {} chunks.", CHUNKS * CORNERS.len());
    Ok(())
}
