//! A user's CMake project, and what its programs print.

use crate::host::run_with;
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::Shell;

pub const CONSUMER: &str = "bindings/cpp/tests/consumer";

/// sfc32's first two outputs for seed 12345, and MINSTD's first for seed 23455264.
const EXPECTED: &str = "235160590 2967261163 485166575";

/// Runs a program of `bindings/cpp/tests/consumer`, under `runner` if that is not empty.
pub fn expect_consumer_output(sh: &Shell, runner: &str, program: &Path) -> Result<()> {
    let printed = run_with(sh, runner, program).read()?;
    ensure!(printed == EXPECTED, "{} printed {printed}, not {EXPECTED}", program.display());
    Ok(())
}

/// Runs all its programs, whose names end in `suffix`.
pub fn expect_consumer_outputs(sh: &Shell, runner: &str, build: &Path, suffix: &str) -> Result<()> {
    let programs = ["from_cpp", "from_c_static", "from_c_shared"].map(|it| format!("{it}{suffix}"));
    programs.iter().try_for_each(|it| expect_consumer_output(sh, runner, &build.join(it)))
}
