//! The golden file on this machine, with only Rust and the machine's own C and C++ compiler.

use super::common::replay::{C_REPLAY, CPP_REPLAY};
use crate::build::cpp;
use crate::build::golden::GOLDEN;
use crate::host::Program;
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    // With the features of the suite `rust`, so that they share a build.
    let report = cmd!(sh, "cargo test --quiet --locked --features serde --test rust golden::");
    let report = report.ignore_status().read()?;
    println!("{report}");
    let has_passed = report.contains("test result: ok.") && !report.contains("ok. 0 passed");
    ensure!(has_passed, "Rust's replay failed, or did not run");
    for source in [C_REPLAY, CPP_REPLAY] {
        println!("{source}: {}", Program::build(cpp::program, source)?.run(&[GOLDEN])?);
    }
    Ok(())
}
