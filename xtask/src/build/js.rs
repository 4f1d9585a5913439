//! Builds the npm package, and JavaScript programs.

use super::wasm;
use crate::tools::node::{self, TOOLS};
use anyhow::{Context, Result};
use sameseed_generator::npm;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// What users load. It is committed, so that they need no Rust.
pub const DIST: &str = "bindings/js/dist";

/// Under `target`, a program is inside the package, and so can import it by name.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let name = source.file_name().context("the program has no name")?;
    let copy = sh.create_dir("target/js/programs")?.join(name).with_extension("mjs");
    sh.copy_file(source, &copy)?;
    Ok(vec![node::program(sh)?.into(), copy.into()])
}

pub fn build_module(sh: &Shell) -> Result<()> {
    node::install_tools(sh)?;
    let fresh = build(sh)?;
    sh.remove_path(DIST)?;
    Ok(std::fs::rename(fresh, sh.current_dir().join(DIST))?)
}

/// Builds what belongs in [`DIST`], and returns its folder. Emitting the types also checks them.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let out = sh.current_dir().join("target/js/dist");
    sh.remove_path(&out)?;
    cmd!(sh, "tsc --project bindings/js --outDir {out}/types").run()?;
    let library = wasm::Library::compile(sh)?;
    for package in npm::all() {
        let (entry, binary) = (npm::entry(package), npm::binary(package));
        cmd!(sh, "node {TOOLS}/bundle.js {out} {entry} {binary}").run()?;
        let script = sh.read_file(out.join(format!("{entry}.js")))?;
        sh.write_file(out.join(binary), library.link(&entry, &script, &npm::parts(package))?)?;
    }
    cmd!(sh, "node {TOOLS}/bundle.js {out}").arg(npm::WORLD_INDEX).run()?;
    Ok(out)
}
