//! The formatters and linters that several suites run.

use crate::tools;
use crate::tools::node::TOOLS;
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub fn javascript(sh: &Shell, folders: &[&str]) -> Result<()> {
    let (prettier, eslint) = (tools::located(sh, "prettier")?, tools::located(sh, "eslint")?);
    cmd!(sh, "{prettier} --check --log-level=warn {folders...}").run()?;
    Ok(cmd!(sh, "{eslint} --max-warnings=0 --config {TOOLS}/eslint.config.js {folders...}")
        .run()?)
}

pub fn python(sh: &Shell, folders: &[&str]) -> Result<()> {
    let python = tools::python(sh)?;
    cmd!(sh, "{python} -m ruff check --quiet {folders...}").run()?;
    cmd!(sh, "{python} -m ruff format --check --quiet {folders...}").run()?;
    Ok(cmd!(sh, "{python} -m mypy --config-file tests/model/mypy.ini {folders...}").run()?)
}

pub fn gdscript(sh: &Shell, paths: &[PathBuf]) -> Result<()> {
    let python = tools::python(sh)?;
    cmd!(sh, "{python} -m gdtoolkit.formatter --check {paths...}").quiet().run()?;
    Ok(cmd!(sh, "{python} -m gdtoolkit.linter {paths...}").quiet().run()?)
}
