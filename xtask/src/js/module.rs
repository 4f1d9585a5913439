//! The WebAssembly module: as small as it can be, and the same bytes wherever it is built.

use crate::{cross, tools};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";

const FLAGS: [&str; 5] = [
    "--cfg=sameseed_js",
    // With no panic messages and no locations, no path of this machine gets into the module.
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    "-Zlocation-detail=none",
    // Data follows the stack, and addresses below 2^20 take a byte less.
    "-Clink-arg=-zstack-size=262144",
];

/// Checks that a Rust program for the browser, which has no host imports, can use the crate too.
pub fn check_plain_crate(sh: &Shell) -> Result<()> {
    let sh = &sh.clone();
    cross::toolchain(sh)?;
    Ok(cmd!(sh, "cargo check --quiet --locked --package sameseed --target {TARGET}").run()?)
}

pub fn compile(sh: &Shell) -> Result<Vec<u8>> {
    let sh = &sh.clone();
    let wasm_opt = tools::conda(sh, "binaryen", &["binaryen=121"])?.join("bin/wasm-opt");
    cross::toolchain(sh)?;
    let built = Path::new(&sh.var("CARGO_TARGET_DIR")?).join(TARGET).join("wasm");
    sh.change_dir(source_without_forced_inlining(sh)?);
    cmd!(sh, "cargo build --quiet --locked --package sameseed-wasm --profile wasm")
        .args(["--target", TARGET, "-Zbuild-std=std,panic_abort"])
        .arg("-Zbuild-std-features=optimize_for_size")
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"))
        .env("RUSTC_BOOTSTRAP", "1")
        .run()?;

    let small = built.join("small.wasm");
    cmd!(sh, "{wasm_opt} {built}/sameseed_wasm.wasm --low-memory-unused --gufa -Oz -Oz -o {small}")
        .args(["--strip-debug", "--strip-producers", "--strip-target-features"])
        .run()?;
    let module = sh.read_binary_file(small)?;
    ensure!(!String::from_utf8_lossy(&module).contains("src/"), "the module holds a path");
    Ok(module)
}

/// Where forced inlining earns its size: on the way from the default engine to a word or integer.
const HOT: [&str; 3] = ["src/engine/sfc.rs", "src/rng/", "src/sample/integer.rs"];

/// A copy of the workspace in which `inline(always)` is only a hint outside [`HOT`]. The core uses
/// it for its SIMD kernels, which this module has not, and no compiler flag overrules it.
fn source_without_forced_inlining(sh: &Shell) -> Result<PathBuf> {
    let copy = sh.current_dir().join("target/js/source");
    let patterns = ["*.rs", "*Cargo.toml", "Cargo.lock"];
    let files = cmd!(sh, "git ls-files --cached --others --exclude-standard {patterns...}");
    for file in files.quiet().read()?.lines().filter(|file| sh.path_exists(file)) {
        let mut text = sh.read_file(file)?;
        if !HOT.iter().any(|hot| file.starts_with(hot)) {
            text = text.replace("#[inline(always)]", "#[inline]");
        }
        // An untouched file keeps its time, and so causes no rebuild.
        if sh.read_file(copy.join(file)).ok().as_ref() != Some(&text) {
            sh.write_file(copy.join(file), text)?;
        }
    }
    Ok(copy)
}

/// One character for each byte. Under gzip that costs a twentieth more, where base64 costs a quarter.
pub fn as_javascript(module: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'"' | b'\\' | b'\n' | b'\r' => byte.escape_ascii().to_string(),
        _ => char::from(byte).to_string(),
    };
    let characters: String = module.iter().map(escape).collect();
    format!("// Built by `cargo xtask wasm`. Do not edit.\nexport default \"{characters}\";\n")
}
