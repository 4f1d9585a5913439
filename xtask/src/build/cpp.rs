//! Builds C and C++ programs.

use super::rust;
use crate::host::files_under;
use crate::tools::Compiler::Host;
use anyhow::{Result, ensure};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use xshell::Shell;

/// Builds a C or C++ program against the shared library, and returns the command that runs it.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let library = rust::shared_library(sh)?;
    // The name changes with anything that is compiled in, so a program that exists is current.
    let mut hasher = DefaultHasher::new();
    let command = Host.command(sh, source, "".as_ref())?.to_string();
    (command, &library, sh.read_file(source)?).hash(&mut hasher);
    for header in sources(sh, &["include"])? {
        sh.read_file(header)?.hash(&mut hasher);
    }
    let program = folder(sh, "programs")?.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !program.exists() {
        Host.build(sh, source, &library, &program)?;
    }
    Ok(vec![program.into()])
}

pub fn folder(sh: &Shell, name: &str) -> Result<PathBuf> {
    Ok(sh.create_dir(Path::new("target/cpp").join(name))?)
}

/// The C and C++ files in these folders and below.
pub fn sources(sh: &Shell, folders: &[&str]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in folders {
        files.extend(files_under(sh, folder, &["c", "h", "cpp", "hpp"])?);
    }
    ensure!(!files.is_empty(), "there are no C or C++ files");
    Ok(files)
}
