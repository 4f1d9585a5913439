//! Builds the Python package.

use crate::{host, tools};
use anyhow::Result;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub const SOURCE: &str = "bindings/python/python";

const MODULE: &str = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };

fn built_module() -> String {
    format!("target/python/{DLL_PREFIX}_native{DLL_SUFFIX}")
}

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
    sh.hard_link(built_module(), site.join("sameseed").join(MODULE))?;
    sh.set_var("PYTHONPATH", site);
    Ok(python)
}

/// Builds the native module of an earlier commit, once, and returns its path.
pub fn module_at(sh: &Shell, commit: &str) -> Result<PathBuf> {
    let copy = sh.create_dir(format!("target/python-{commit}"))?;
    let module = copy.join(MODULE);
    if !module.exists() {
        let python = tools::python(sh)?;
        cmd!(sh, "git archive -o {copy}/source.tar {commit}").run()?;
        let _inside = sh.push_dir(&copy);
        let _apart = sh.push_env("CARGO_TARGET_DIR", copy.join("target"));
        cmd!(sh, "tar -xf source.tar").run()?;
        build(sh, &python)?;
        sh.copy_file(built_module(), &module)?;
    }
    Ok(module)
}

/// The command that runs a script with the package importable.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    // Arguments and output are UTF-8, as in the other languages, whatever the locale.
    sh.set_var("PYTHONUTF8", "1");
    Ok(vec![interpreter(sh)?.into(), sh.current_dir().join(source).into()])
}
