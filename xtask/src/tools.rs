//! Finds the programs that tasks need, and installs missing ones in an ignored folder.

use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// Where tools are installed. Set `SAMESEED_TOOLS` to share them between checkouts.
pub fn folder(sh: &Shell) -> PathBuf {
    env::var_os("SAMESEED_TOOLS").map_or_else(|| sh.current_dir().join(".tools"), PathBuf::from)
}

/// Where `program` is on the shell's PATH.
pub fn find(sh: &Shell, program: &str) -> Option<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir()).ok()
}

pub fn add_to_path(sh: &Shell, directory: &Path) -> Result<()> {
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var(
        "PATH",
        env::join_paths([directory.to_owned()].into_iter().chain(env::split_paths(&path)))?,
    );
    Ok(())
}

/// The program from PATH, or else from these conda-forge packages.
pub fn program(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    match find(sh, name) {
        Some(path) => Ok(path),
        None => Ok(conda(sh, name, packages)?.join("bin").join(name)),
    }
}

/// The prefix of an environment that holds these conda-forge packages.
pub fn conda(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = folder(sh).join(name);
    install_once(sh, &prefix, &packages.join(" "), || {
        let Some(conda) = ["micromamba", "mamba", "conda"].iter().find_map(|name| find(sh, name))
        else {
            bail!(
                "{name} is missing. Put it on PATH (the conda-forge packages are: {}), or install \
                 micromamba, mamba or conda, and this command will fetch it.",
                packages.join(" ")
            );
        };
        let channel = ["--override-channels", "--channel", "conda-forge"];
        Ok(cmd!(sh, "{conda} create --yes --quiet --prefix {prefix} {channel...} {packages...}")
            .run()?)
    })?;
    Ok(prefix)
}

/// Checks for a program that only the system's package manager supplies.
pub fn system(sh: &Shell, name: &str, debian_packages: &str) -> Result<PathBuf> {
    find(sh, name).with_context(|| {
        format!("{name} is missing. On Debian or Ubuntu: apt-get install {debian_packages}")
    })
}

/// The interpreter of a virtual environment that holds `xtask/requirements.txt`.
pub fn python(sh: &Shell) -> Result<PathBuf> {
    const REQUIREMENTS: &str = "xtask/requirements.txt";
    let venv = folder(sh).join("venv");
    let python = venv.join("bin/python");
    install_once(sh, &venv, &sh.read_file(REQUIREMENTS)?, || {
        let fit = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
        let base = match cmd!(sh, "python3 -c {fit}").quiet().ignore_stderr().run() {
            Ok(()) => PathBuf::from("python3"),
            Err(_) => conda(sh, "python", &["python=3.11"])?.join("bin/python"),
        };
        cmd!(sh, "{base} -m venv {venv}").run()?;
        Ok(cmd!(sh, "{python} -m pip install --quiet --requirement {REQUIREMENTS}").run()?)
    })?;
    Ok(python)
}

/// Runs `install` unless it has already filled `directory` from the same `recipe`.
pub fn install_once(
    sh: &Shell,
    directory: &Path,
    recipe: &str,
    install: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let stamp = directory.join(".recipe");
    if sh.read_file(&stamp).ok().as_deref() != Some(recipe) {
        sh.remove_path(directory)?;
        install()?;
        sh.write_file(stamp, recipe)?;
    }
    Ok(())
}
