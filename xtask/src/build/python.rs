//! Builds the Python package.

use crate::{host, tools};
use anyhow::Result;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub const SOURCE: &str = "bindings/python/python";

/// Builds the native module, and returns Cargo's messages.
pub fn build(sh: &Shell, python: &Path) -> Result<String> {
    let messages = "--message-format=json-render-diagnostics";
    Ok(cmd!(
        sh,
        "cargo build --quiet --profile python --locked --package sameseed-python {messages}"
    )
    .env("PYO3_PYTHON", python)
    .env("PYO3_BUILD_EXTENSION_MODULE", "1")
    .read()?)
}

/// Builds the package, puts it on the shell's `PYTHONPATH`, and returns an interpreter.
pub fn interpreter(sh: &Shell) -> Result<PathBuf> {
    let python = tools::python(sh)?;
    build(sh, &python)?;

    let site = sh.current_dir().join("target/python-site");
    sh.remove_path(&site)?;
    host::copy_folder(sh, SOURCE, &site)?;
    let module = format!("target/python/{DLL_PREFIX}_native{DLL_SUFFIX}");
    let name = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    sh.hard_link(module, site.join("sameseed").join(name))?;
    sh.set_var("PYTHONPATH", site);
    Ok(python)
}

/// The command that runs a script with the package importable.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    // Arguments and output are UTF-8, as in the other languages, whatever the locale.
    sh.set_var("PYTHONUTF8", "1");
    Ok(vec![interpreter(sh)?.into(), sh.current_dir().join(source).into()])
}
