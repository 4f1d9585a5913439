//! Other CPUs and operating systems.

mod toolchain;

use anyhow::{Result, bail};
use xshell::Shell;

pub use toolchain::{toolchain, windows_dll};

pub fn test(sh: &Shell) -> Result<()> {
    toolchain(sh)?;
    bail!("not written yet")
}

pub fn all(sh: &Shell) -> Result<()> {
    println!("{}", windows_dll(sh)?.display());
    bail!("not written yet")
}
