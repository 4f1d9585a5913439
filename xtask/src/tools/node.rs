//! Node, and the development tools that come from npm.

use super::conda::{conda, inside};
use super::install::install_once;
use super::path::{add_to_path, find, located};
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// Holds the development dependencies, so that installing the package from git pulls in none.
pub const TOOLS: &str = "bindings/js/tools";

/// Puts Node and npm on PATH, and returns Node.
pub fn program(sh: &Shell) -> Result<PathBuf> {
    // Vite needs Node 20.19 or 22.12, which brought this feature. Debian 12 has Node 18.
    let fit = cmd!(sh, "node --print process.features.require_module").ignore_stderr().read();
    if !fit.is_ok_and(|answer| answer == "true") || find(sh, "npm").is_none() {
        let node = inside(&conda(sh, "npm", &["nodejs=22"])?, "node")?;
        add_to_path(sh, node.parent().context("Node has no folder")?)?;
    }
    located(sh, "node")
}

/// Also puts the development tools on PATH.
pub fn install_tools(sh: &Shell) -> Result<()> {
    program(sh)?;
    let modules = sh.current_dir().join(TOOLS).join("node_modules");
    install_once(sh, &modules, &sh.read_file(format!("{TOOLS}/package-lock.json"))?, || {
        let _inside = sh.push_dir(TOOLS);
        let npm = located(sh, "npm")?;
        Ok(cmd!(sh, "{npm} ci --ignore-scripts --no-audit --no-fund --loglevel=error").run()?)
    })?;
    add_to_path(sh, &modules.join(".bin"))
}
