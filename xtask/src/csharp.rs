//! A binding.

use anyhow::{Result, bail};
use std::ffi::OsString;
use std::path::Path;
use xshell::Shell;

pub fn test(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}

pub fn test_install(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}

pub fn program(_sh: &Shell, _source: &Path) -> Result<Vec<OsString>> {
    bail!("not written yet")
}

pub fn bench(_sh: &Shell) -> Result<String> {
    bail!("not written yet")
}

pub fn pack(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}

pub fn unity(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}
