//! The Rust crates.

use super::common::snapshot;
use crate::host;
use crate::tools::{self, node, toolchain};
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    // The Python module's build asks an interpreter, and the machine may have none of its own.
    sh.set_var("PYO3_PYTHON", tools::python(sh)?);
    cmd!(
        sh,
        "cargo clippy --quiet --locked --workspace --all-targets --all-features -- -D warnings"
    )
    .run()?;
    cmd!(sh, "cargo test --quiet --locked --features serde").run()?;
    cmd!(sh, "cargo test --quiet --locked --package xtask --test layers").run()?;

    // A workspace of its own.
    let _peers = sh.push_dir("benches/rust/peers");
    cmd!(sh, "cargo fmt --check").run()?;
    cmd!(sh, "cargo clippy --quiet --locked -- -D warnings").run()?;
    Ok(())
}

/// It needs a nightly Rust with the components `miri` and `rust-src`.
pub fn miri(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo miri test --locked --package sameseed-c --test abi").run()?)
}

/// A project outside the checkout, which depends on it by git URL.
pub fn test_install(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let url = snapshot::git_url(sh, scratch.path())?;
    let project = scratch.path().join("game");
    cmd!(sh, "cargo new --quiet --vcs none {project}").run()?;
    sh.copy_file("examples/demo.rs", project.join("src/main.rs"))?;
    let _inside = sh.push_dir(&project);
    cmd!(sh, "cargo add --quiet --git {url} sameseed").run()?;
    let output = cmd!(sh, "cargo run --quiet -- raw sfc32 12345 2").read()?;
    ensure!(output == "235160590\n2967261163", "it printed {output}");

    host::linux_only("the check of a dependent's exports, which needs GNU nm")?;
    // A game's own shared library would export any unmangled function of ours.
    sh.write_file("src/lib.rs", "pub fn starts() -> bool { sameseed::Rng::new(1).is_ok() }")?;
    cmd!(sh, "cargo rustc --quiet --lib --crate-type cdylib").run()?;
    let built = host::cargo_folder(sh)?.join("debug");
    let exports = cmd!(sh, "nm --dynamic --defined-only {built}/libgame.so").read()?;
    ensure!(!exports.contains("sameseed_"), "a dependent exports our symbols:\n{exports}");
    let artifacts = cmd!(sh, "cargo build --quiet --message-format=json").read()?;
    for unwanted in ["staticlib", "cbindgen"] {
        ensure!(!artifacts.contains(unwanted), "a dependent's build has {unwanted}");
    }
    Ok(())
}

/// A dependent for the web seeds itself, through wasm-bindgen, in Node.
pub fn test_on_the_web(sh: &Shell) -> Result<()> {
    const TARGET: &str = "wasm32-unknown-unknown";
    let sh = &sh.clone();
    let node = node::program(sh)?;
    toolchain::activate_usual(sh)?;
    let scratch = sh.create_temp_dir()?;
    host::copy_folder(sh, "tests/web", scratch.path())?;
    let root = sh.current_dir();
    sh.change_dir(scratch.path());
    cmd!(sh, "cargo add --quiet --path {root} --features wasm_js").run()?;
    cmd!(sh, "cargo build --quiet --lib --target {TARGET}").run()?;
    let module = host::cargo_folder(sh)?.join(TARGET).join("debug/web.wasm");
    cmd!(sh, "cargo run --quiet -- {module}").run()?;

    let script = "const { seed } = require('./out/web.js'); console.log(seed() !== seed())";
    ensure!(cmd!(sh, "{node} --eval {script}").read()? == "true", "two seeds were the same");
    println!("Rust on the web: seeds itself with the feature wasm_js");
    Ok(())
}
