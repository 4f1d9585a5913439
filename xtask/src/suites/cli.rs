//! The `sameseed` command, and the fuzz targets.

use super::common::snapshot;
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo test --quiet --locked --package sameseed-cli").run()?;
    check_fuzz_targets(sh)?;
    install(sh)
}

/// They are outside the workspace, so its checks miss them.
fn check_fuzz_targets(sh: &Shell) -> Result<()> {
    // From the workspace's lock file, so that they build with the same versions.
    sh.copy_file("Cargo.lock", "fuzz/Cargo.lock")?;
    let manifest = ["--manifest-path", "fuzz/Cargo.toml"];
    cmd!(sh, "cargo fmt {manifest...} --check").run()?;
    Ok(cmd!(sh, "cargo clippy --quiet {manifest...} -- -D warnings").run()?)
}

fn install(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let root = scratch.path();
    let url = snapshot::git_url(sh, root)?;
    let _outside = sh.push_dir(root);
    cmd!(sh, "cargo install --quiet --debug --locked --root {root} --git {url} sameseed-cli")
        .run()?;
    let sameseed = root.join("bin/sameseed");
    let numbers = cmd!(sh, "{sameseed} gen --seed 12345 -n 3").read()?;
    ensure!(numbers == "235160590\n2967261163\n116171463", "the installed tool gave {numbers}");
    Ok(())
}
