//! A task.

use anyhow::{Result, bail};
use xshell::Shell;

pub fn test(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}

pub fn write_golden(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}

pub fn test_fit(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}
