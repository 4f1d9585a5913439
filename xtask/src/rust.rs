//! The Rust crates.

use anyhow::Result;
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// Builds the shared and static libraries as users get them, and returns their folder.
pub fn library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --quiet --release --locked --package sameseed").run()?;
    Ok(sh.current_dir().join("target/release"))
}

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(
        sh,
        "cargo clippy --quiet --locked --workspace --all-targets --all-features -- -D warnings"
    )
    .run()?;
    cmd!(sh, "cargo test --quiet --locked --all-features").run()?;
    Ok(())
}
