//! The compiler for other targets. It is the oldest Rust that sameseed supports, so it proves that too.

use super::conda::conda_on_path;
use super::path::add_to_path;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

const VERSION: &str = "1.93.1";

/// For targets whose standard library conda-forge lacks. It needs `RUSTC_BOOTSTRAP`.
pub const BUILD_STD: &str = "-Zbuild-std=std,panic_unwind";

/// Puts on PATH a Rust with the standard libraries of WebAssembly and AArch64 Linux, and the source
/// to build others. Its output goes to the folder that `CARGO_TARGET_DIR` then names.
pub fn activate_usual(sh: &Shell) -> Result<()> {
    let parts =
        ["rust-src", "rust-std-wasm32-unknown-unknown", "rust-std-aarch64-unknown-linux-gnu"];
    activate(sh, "rust", &parts)
}

/// Installs the compiler with these further conda-forge packages, and puts it on PATH.
pub fn activate(sh: &Shell, name: &str, parts: &[impl AsRef<str>]) -> Result<()> {
    let parts = ["rust"].into_iter().chain(parts.iter().map(AsRef::as_ref));
    let packages: Vec<_> = parts.map(|part| format!("{part}={VERSION}")).collect();
    let packages: Vec<_> = packages.iter().map(String::as_str).collect();
    let name = format!("{name}-{VERSION}");
    conda_on_path(sh, &name, &packages)?;
    sh.set_var("CARGO_TARGET_DIR", sh.current_dir().join("target").join(name));
    Ok(())
}

/// Puts on PATH the linkers and other tools of LLVM that come with the active toolchain.
pub fn add_llvm_to_path(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir").read()?;
    let programs = Path::new(&libraries).with_file_name("bin");
    add_to_path(sh, &programs.join("gcc-ld"))?;
    add_to_path(sh, &programs)
}
