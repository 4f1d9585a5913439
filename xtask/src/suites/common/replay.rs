//! The programs that replay the golden file in C and C++.

use crate::build::cpp;
use crate::build::golden::GOLDEN;
use crate::host::run_with;
use crate::tools::Compiler;
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::Shell;

pub const C_REPLAY: &str = "tests/c/replay.c";
pub const HOSTS: &str = "tests/c/hosts.c";
pub const CPP_REPLAY: &str = "bindings/cpp/tests/replay.cpp";

pub fn build_replay(
    sh: &Shell,
    source: &str,
    compiler: Compiler,
    library: &Path,
    name: &str,
) -> Result<PathBuf> {
    let program = cpp::folder(sh, "cross")?.join(name);
    compiler.build(sh, source.as_ref(), library, &program)?;
    Ok(program)
}

pub fn replay(sh: &Shell, runner: &str, program: &Path) -> Result<String> {
    Ok(run_with(sh, runner, program).arg(GOLDEN).read()?)
}
