//! The Rust crates.

use crate::{cross, host, js, snapshot, tools};
use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// Builds the crate and the shared library as users get them, and returns their folder.
pub fn library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --quiet --release --locked").run()?;
    let folder = sh.current_dir().join("target").join("release");
    if cfg!(windows) {
        // That is where a program looks for the DLL.
        tools::add_to_path(sh, &folder)?;
    }
    Ok(folder)
}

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

pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let library = library(sh)?;
    let folder = sh.create_dir("target/rust-programs")?;
    let name = source.file_name().context("the source has no name")?;
    let program = folder.join(name).with_extension(EXE_EXTENSION);
    cmd!(sh, "rustc --edition 2024 --deny warnings -L {library}/deps --extern sameseed={library}/libsameseed.rlib {source} -o {program}").quiet().run()?;
    Ok(vec![program.into()])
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
    let built = Path::new(&sh.var("CARGO_TARGET_DIR")?).join("debug");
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
    let node = js::node(sh)?;
    cross::toolchain(sh)?;
    let scratch = sh.create_temp_dir()?;
    tools::copy_folder(sh, "tests/web", scratch.path())?;
    let root = sh.current_dir();
    sh.change_dir(scratch.path());
    cmd!(sh, "cargo add --quiet --path {root} --features wasm_js").run()?;
    cmd!(sh, "cargo build --quiet --lib --target {TARGET}").run()?;
    let module = Path::new(&sh.var("CARGO_TARGET_DIR")?).join(TARGET).join("debug/web.wasm");
    cmd!(sh, "cargo run --quiet -- {module}").run()?;

    let script = "const { seed } = require('./out/web.js'); console.log(seed() !== seed())";
    ensure!(cmd!(sh, "{node} --eval {script}").read()? == "true", "two seeds were the same");
    println!("Rust on the web: seeds itself with the feature wasm_js");
    Ok(())
}
