//! A static library shares a program with other people's code, and must leave that alone.

use crate::host::run_with;
use crate::tools::Compiler;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const SOURCES: &str = "bindings/cpp/tests/neighbours";

/// A program that uses sameseed and [`other_library`]. It succeeds if both work.
pub const BESIDE_RUST: &str = "bindings/cpp/tests/neighbours/rust.c";

/// Every check, on a static library for this machine. The shell is at the root of the checkout.
pub fn test(sh: &Shell, archive: &Path) -> Result<String> {
    let scratch = sh.create_temp_dir()?;
    let (folder, program) = (scratch.path(), &scratch.path().join("program"));
    let run = |compiler: &str, source: &str, libraries: &[&Path]| -> Result<String> {
        let compile = Compiler::Named(compiler).command(sh, source.as_ref(), program)?;
        compile
            .args(["-O2", "-Iinclude"])
            .args(libraries)
            .args(["-lpthread", "-ldl", "-lm"])
            .run()?;
        Ok(run_with(sh, "", program).read()?)
    };

    let math = format!("{SOURCES}/math.c");
    let (alone, with_us) = (run("cc", &math, &[])?, run("cc -DWITH_SAMESEED", &math, &[archive])?);
    ensure!(alone == with_us, "without sameseed, {alone}. With it, {with_us}");

    for lto in ["-Clto=off", "-Clto=fat"] {
        let other = &other_library(sh, "other", &[lto], folder)?;
        run("cc", BESIDE_RUST, &[archive, other])?;
        run("cc", BESIDE_RUST, &[other, archive])?;
    }
    let count = defines_only_our_names(sh, "nm", archive)?;
    Ok(format!("{count} names, all ours. It changes no maths, and links beside other Rust"))
}

/// A panic in a sealed library still reaches the code that catches it.
pub fn unwinding_survives_sealing(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let (folder, program) = (scratch.path(), &scratch.path().join("program"));
    let ours = other_library(sh, "sameseed", &["-Clto=fat"], folder)?;
    sameseed_seal::seal(sh, &ours, &ours)?;
    let other = other_library(sh, "other", &[], folder)?;
    let source = Path::new(SOURCES).join("unwinding.c");
    let compile = Compiler::Named("cc -O2").command(sh, &source, program)?;
    compile.args([other, ours]).args(["-lpthread", "-ldl"]).run()?;
    Ok(run_with(sh, "", program).run()?)
}

/// Builds somebody else's Rust library, whose one function starts with `name`.
pub fn other_library(sh: &Shell, name: &str, flags: &[&str], folder: &Path) -> Result<PathBuf> {
    let library = folder.join(format!("lib{name}.a"));
    cmd!(sh, "rustc --edition=2024 -O --crate-type=staticlib {flags...} {SOURCES}/other.rs")
        .args(["-o".as_ref(), library.as_os_str()])
        .env("FUNCTION", format!("{name}_catches_a_panic"))
        .quiet()
        .run()?;
    Ok(library)
}

/// Returns how many names the archive defines. `nm` is one that can read its objects.
pub fn defines_only_our_names(sh: &Shell, nm: &str, archive: &Path) -> Result<usize> {
    let listing = cmd!(sh, "{nm} --extern-only --defined-only --print-file-name {archive}");
    let listing = listing.quiet().ignore_stderr().read()?;
    // On Windows, members that are named after a DLL only say what to import from it.
    let lines = listing.lines().filter(|line| !line.contains(".dll"));
    let names: Vec<_> = lines.filter_map(|line| line.rsplit(' ').next()).collect();
    let is_ours = |name: &&str| name.trim_start_matches('_').starts_with("sameseed_");
    let foreign: Vec<_> = names.iter().copied().filter(|name| !is_ours(name)).collect();
    ensure!(foreign.is_empty(), "{} also defines {}", archive.display(), foreign.join(" "));
    names.iter().find(|name| name.ends_with("sameseed_new")).context("it lacks sameseed_new")?;
    Ok(names.len())
}
