//! C++ with the flags that change a program's own arithmetic the most.

use crate::build::{cpp, rust};
use crate::tools::Compiler;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;
use xshell::Shell;

pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let name = source.file_stem().context("the source has no name")?;
    let program = cpp::folder(sh, "fast-math")?.join(name);
    let compiler = Compiler::Named("g++ -O3 -march=native -ffast-math");
    compiler.build(sh, source, &rust::shared_library(sh)?, &program)?;
    Ok(vec![program.into()])
}
