//! The ignored folder that missing tools are installed in.

use anyhow::{Context, Result};
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use xshell::Shell;

/// Where tools are installed. Set `SAMESEED_TOOLS` to share them between checkouts.
pub fn folder(sh: &Shell) -> PathBuf {
    env::var_os("SAMESEED_TOOLS").map_or_else(|| sh.current_dir().join(".tools"), PathBuf::from)
}

/// Runs `install` unless it has already filled `directory` from the same `recipe`.
pub fn install_once(
    sh: &Shell,
    directory: &Path,
    recipe: &str,
    install: impl FnOnce() -> Result<()>,
) -> Result<()> {
    // Suites run side by side, and two may need the same tool.
    let locks = sh.create_dir(folder(sh).join("locks"))?;
    let lock = File::create(locks.join(directory.file_name().context("a tool has no name")?))?;
    lock.lock()?;
    let stamp = directory.join(".recipe");
    if sh.read_file(&stamp).ok().as_deref() != Some(recipe) {
        sh.remove_path(directory)?;
        install()?;
        sh.write_file(stamp, recipe)?;
    }
    Ok(())
}
