//! The programs that come from conda-forge.

use super::install::{folder, install_once};
use super::path::{add_to_path, find};
use anyhow::{Context, Result, bail};
use std::env;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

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

/// A program from this conda-forge package, whatever is on PATH.
pub fn pinned(sh: &Shell, name: &str, package: &str) -> Result<PathBuf> {
    inside(&conda(sh, name, &[package])?, name)
}

/// The program from PATH, or else from this conda-forge package.
pub fn program(sh: &Shell, name: &str, package: &str) -> Result<PathBuf> {
    find(sh, name).map_or_else(|| pinned(sh, name, package), Ok)
}

/// Puts the programs of these conda-forge packages first on PATH.
pub fn conda_on_path(sh: &Shell, name: &str, packages: &[&str]) -> Result<()> {
    add_to_path(sh, &conda(sh, name, packages)?.join("bin"))
}

pub fn cmake(sh: &Shell) -> Result<PathBuf> {
    program(sh, "cmake", "cmake")
}

/// Always the same release, because each one formats a little differently.
pub fn clang_format(sh: &Shell) -> Result<PathBuf> {
    pinned(sh, "clang-format", "clang-format=22.1.6")
}
