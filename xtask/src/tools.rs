//! Finds the programs that tasks need, and installs missing ones in an ignored folder.

mod debian;

pub use debian::{install_for_tests, system, system_package};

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

/// The program from PATH, or else from these conda-forge packages.
pub fn program(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    match find(sh, name) {
        Some(path) => Ok(path),
        None => inside(&conda(sh, name, packages)?, name),
    }
}

/// A program of a conda environment.
pub fn inside(prefix: &Path, name: &str) -> Result<PathBuf> {
    // The .NET SDK has a folder of its own.
    let folders: &[&str] = match cfg!(windows) {
        true => &["dotnet", "", "Library/bin", "bin"],
        false => &["lib/dotnet", "bin"],
    };
    let path = env::join_paths(folders.iter().map(|folder| prefix.join(folder)))?;
    which::which_in(name, Some(path), prefix)
        .with_context(|| format!("{} has no {name}", prefix.display()))
}

/// The prefix of an environment that holds these conda-forge packages.
pub fn conda(sh: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = folder(sh).join(name);
    install_once(sh, &prefix, &packages.join(" "), || {
        // Their usual set-up makes them shell functions, and names the program in a variable.
        let named = ["MAMBA_EXE", "CONDA_EXE"].into_iter().filter_map(|name| sh.var(name).ok());
        let mut names = ["micromamba", "mamba", "conda"].map(String::from).into_iter().chain(named);
        let Some(conda) = names.find_map(|name| find(sh, &name)) else {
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
            Err(_) => inside(&conda(sh, "python", &["python=3.11"])?, "python")?,
        };
        cmd!(sh, "{base} -m venv {venv}").run()?;
        Ok(cmd!(sh, "{python} -m pip install --quiet --requirement {REQUIREMENTS}").run()?)
    })?;
    Ok(python)
}

pub fn python_of(venv: &Path) -> PathBuf {
    venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

/// Copies all that is in one folder into another.
pub fn copy_folder(sh: &Shell, from: impl AsRef<Path>, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    for path in sh.read_dir(from)? {
        let copy = to.join(path.file_name().context("a file has no name")?);
        if path.is_dir() { copy_folder(sh, path, &copy)? } else { sh.copy_file(path, copy)? }
    }
    Ok(())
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
