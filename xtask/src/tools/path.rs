//! The programs on a shell's PATH.

use anyhow::{Context, Result};
use std::env;
use std::path::{Path, PathBuf};
use xshell::Shell;

/// Where `program` is on the shell's PATH.
pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// A program that must be on PATH. Windows would not by itself start one that is a `.cmd` file.
pub fn located(sh: &Shell, program: &str) -> Result<PathBuf> {
    find(sh, program).with_context(|| format!("{program} is missing. Put it on PATH."))
}

pub fn add_to_path(sh: &Shell, directory: &Path) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var(
        "PATH",
        env::join_paths([directory.to_owned()].into_iter().chain(env::split_paths(&path)))?,
    );
    Ok(())
}

/// A shell whose PATH has no Rust, and that does not look for libraries where Cargo builds them.
pub fn without_rust(sh: &Shell) -> Result<Shell> {
    let sh = sh.clone();
    let has_rust = |folder: &PathBuf| which::which_in("rustc", Some(folder), folder).is_ok();
    let path = sh.var_os("PATH").unwrap_or_default();
    // A distribution's own Rust is beside the C compiler, and so has to stay.
    let folders = env::split_paths(&path).filter(|it| !has_rust(it) || it.join("cc").exists());
    sh.set_var("PATH", env::join_paths(folders)?);
    sh.set_var("LD_LIBRARY_PATH", "");
    Ok(sh)
}
