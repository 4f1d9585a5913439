//! Builds and serves the browser playground.

use crate::tools::{self, node};
use anyhow::Result;
use xshell::{Shell, cmd};

const CONFIG: &str = "playground/vite.config.js";

/// Writes the static site to `target/playground`.
pub fn build(sh: &Shell) -> Result<()> {
    node::install_tools(sh)?;
    let vite = tools::located(sh, "vite")?;
    Ok(cmd!(sh, "{vite} build --config {CONFIG} --logLevel warn").run()?)
}

pub fn serve(sh: &Shell) -> Result<()> {
    build(sh)?;
    let vite = tools::located(sh, "vite")?;
    Ok(cmd!(sh, "{vite} preview --config {CONFIG}").run()?)
}
