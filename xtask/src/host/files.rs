//! Whole folders of files.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::Shell;

/// Copies all that is in one folder into another.
pub fn copy_folder(sh: &Shell, from: impl AsRef<Path>, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    for path in sh.read_dir(from)? {
        let copy = to.join(path.file_name().context("a file has no name")?);
        if path.is_dir() { copy_folder(sh, path, &copy)? } else { sh.copy_file(path, copy)? }
    }
    Ok(())
}

/// The files with this extension in a folder and all below it.
pub fn files_under(sh: &Shell, folder: impl AsRef<Path>, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in sh.read_dir(folder)? {
        if path.is_dir() {
            found.extend(files_under(sh, &path, extension)?);
        } else if path.extension().is_some_and(|actual| actual == extension) {
            found.push(path);
        }
    }
    Ok(found)
}
