//! Python, and its virtual environments.

use super::conda::pinned;
use super::install::{folder, install_once};
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The interpreter of a virtual environment that holds `xtask/requirements.txt`.
pub fn python(sh: &Shell) -> Result<PathBuf> {
    const REQUIREMENTS: &str = "xtask/requirements.txt";
    let venv = folder(sh).join("venv");
    let python = python_of(&venv);
    install_once(sh, &venv, &sh.read_file(REQUIREMENTS)?, || {
        let fit = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
        let usual = if cfg!(windows) { "python" } else { "python3" };
        let base = match cmd!(sh, "{usual} -c {fit}").quiet().ignore_stderr().run() {
            Ok(()) => PathBuf::from(usual),
            Err(_) => pinned(sh, "python", "python=3.11")?,
        };
        new_venv(sh, &base, &venv)?;
        Ok(cmd!(sh, "{python} -m pip install --quiet --requirement {REQUIREMENTS}").run()?)
    })?;
    Ok(python)
}

/// Makes a virtual environment, and returns its interpreter.
pub fn new_venv(sh: &Shell, base: &Path, venv: &Path) -> Result<PathBuf> {
    cmd!(sh, "{base} -m venv {venv}").run()?;
    Ok(python_of(venv))
}

fn python_of(venv: &Path) -> PathBuf {
    venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}
