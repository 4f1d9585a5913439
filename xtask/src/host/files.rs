//! Whole folders of files.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::Shell;

/// The files directly inside a folder.
pub fn files_in(sh: &Shell, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    Ok(sh.read_dir(folder)?.into_iter().filter(|path| path.is_file()).collect())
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

/// The files with one of these extensions in a folder and all below it.
pub fn files_under(
    sh: &Shell,
    folder: impl AsRef<Path>,
    extensions: &[&str],
) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in sh.read_dir(folder)? {
        if path.is_dir() {
            found.extend(files_under(sh, &path, extensions)?);
        } else if path.extension().is_some_and(|actual| extensions.iter().any(|it| actual == *it)) {
            found.push(path);
        }
    }
    Ok(found)
}
