//! A task.

use anyhow::{Result, bail};
use xshell::Shell;

pub fn test(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}

pub fn serve(_sh: &Shell) -> Result<()> {
    bail!("not written yet")
}
