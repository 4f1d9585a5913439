//! Shells, and the commands that start programs.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell};

/// A shell at the root of the checkout. Each suite gets its own, so that settings do not leak.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    let xtask = sh.var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&xtask).parent().context("xtask has no parent folder")?);
    // Tasks look for what they built under `target`.
    sh.set_var("CARGO_TARGET_DIR", sh.current_dir().join("target"));
    Ok(sh)
}

/// The command that runs `program` under `runner`, which may be empty.
pub fn run_with<'a>(sh: &'a Shell, runner: &str, program: &Path) -> Cmd<'a> {
    let mut words: Vec<OsString> = runner.split_whitespace().map(Into::into).collect();
    words.push(program.into());
    command(sh, &words).quiet()
}

/// A program followed by its arguments.
pub fn command<'a>(sh: &'a Shell, words: &[OsString]) -> Cmd<'a> {
    sh.cmd(&words[0]).args(&words[1..])
}

/// Where Cargo leaves what it builds, which depends on the active toolchain.
pub fn cargo_folder(sh: &Shell) -> Result<PathBuf> {
    Ok(sh.var("CARGO_TARGET_DIR")?.into())
}

/// What the command complains of becomes the error.
pub fn run_silently(command: Cmd) -> Result<()> {
    let output = command.ignore_status().output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
