//! The command that CMake runs.

use anyhow::{Result, bail};
use std::path::PathBuf;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [built, sealed] = &args[..] else { bail!("usage: sameseed-seal BUILT SEALED") };
    sameseed_seal::seal(&xshell::Shell::new()?, built, sealed)
}
