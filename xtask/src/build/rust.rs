//! Builds the crate, its library for C, and Rust programs.

use crate::tools;
use anyhow::{Context, Result};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_EXTENSION};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// Builds the crate and the shared library as users get them, and returns their folder.
fn library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --quiet --release --locked").run()?;
    let folder = sh.current_dir().join("target").join("release");
    if cfg!(windows) {
        // That is where a program looks for the DLL.
        tools::add_to_path(sh, &folder)?;
    }
    Ok(folder)
}

/// Cargo gives it no soname, so a program that links it by this path also loads it from there.
pub fn shared_library(sh: &Shell) -> Result<PathBuf> {
    Ok(library(sh)?.join(format!("{DLL_PREFIX}sameseed{DLL_SUFFIX}")))
}

pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    compile(sh, source, "-Copt-level=0")
}

pub fn optimised_program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    compile(sh, source, "-Copt-level=3")
}

fn compile(sh: &Shell, source: &Path, level: &str) -> Result<Vec<OsString>> {
    let library = library(sh)?;
    let folder = sh.create_dir("target/rust-programs")?;
    let name = source.file_name().context("the source has no name")?;
    let program = folder.join(name).with_extension(EXE_EXTENSION);
    cmd!(sh, "rustc --edition 2024 --deny warnings {level} -L {library}/deps --extern sameseed={library}/libsameseed.rlib {source} -o {program}").quiet().run()?;
    Ok(vec![program.into()])
}
