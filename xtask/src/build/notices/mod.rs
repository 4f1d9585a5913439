//! The licences of other people's code in our libraries. The files are committed, so that a
//! package can be built with no more tools.

use crate::tools;
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

pub const FILE: &str = "THIRD-PARTY-NOTICES.txt";

/// For the C ABI, and so for every package but Python's and Godot's.
pub const CORE: &str = FILE;
pub const GODOT: &str = "bindings/godot/THIRD-PARTY-NOTICES.txt";

/// A library's manifest, and its notices.
const LIBRARIES: [(&str, &str); 3] = [
    ("bindings/c/Cargo.toml", CORE),
    ("bindings/godot/Cargo.toml", GODOT),
    ("bindings/python/Cargo.toml", "bindings/python/THIRD-PARTY-NOTICES.txt"),
];

/// One of each kind of system, since dependencies differ between them.
const TARGETS: [&str; 6] = [
    "--target=x86_64-unknown-linux-gnu",
    "--target=x86_64-pc-windows-msvc",
    "--target=aarch64-apple-darwin",
    "--target=aarch64-linux-android",
    "--target=wasm32-unknown-emscripten",
    "--target=wasm32-unknown-unknown",
];

pub fn write(sh: &Shell) -> Result<()> {
    const TOOL: &str = "cargo-about@0.9.3";
    let root = tools::folder(sh).join("cargo-about");
    tools::install_once(sh, &root, TOOL, || {
        Ok(cmd!(sh, "cargo install --locked --features cli --root {root} {TOOL}").run()?)
    })?;
    for (manifest, file) in LIBRARIES {
        cmd!(sh, "cargo fetch --quiet --locked --manifest-path {manifest}").run()?;
        cmd!(sh, "{root}/bin/cargo-about generate --frozen --fail {TARGETS...}")
            .args([
                "--config",
                "xtask/src/build/notices/about.toml",
                "xtask/src/build/notices/about.hbs",
            ])
            .args(["--manifest-path", manifest, "--output-file", file])
            .run()?;
        sh.write_file(file, sh.read_file(file)?.replace("\r\n", "\n"))?;
    }
    Ok(())
}

/// Each crate that Cargo would link has its notice.
pub fn check(sh: &Shell) -> Result<()> {
    for (manifest, file) in LIBRARIES {
        let notices = sh.read_file(file)?;
        let tree = cmd!(sh, "cargo tree --quiet --locked --manifest-path {manifest} {TARGETS...}")
            .args(["--edges=normal,no-proc-macro", "--prefix=none"])
            .read()?;
        // Our own crates have their folder after them, and a repeat has a star.
        let mut crates: Vec<_> =
            tree.lines().filter(|it| !it.is_empty() && !it.ends_with(')')).collect();
        crates.sort_unstable();
        crates.dedup();
        ensure!(!crates.is_empty(), "{manifest} has no dependencies");
        for name in &crates {
            let is_listed = notices.contains(&format!("\n{name}, "));
            ensure!(is_listed, "{file} lacks {name}: run `cargo xtask notices`");
        }
        println!("{file} has all {} crates.", crates.len());
    }
    Ok(())
}

/// Copies our own licences into a package, and one of the files of notices.
pub fn copy_with_licences(sh: &Shell, notices: &str, package: &Path) -> Result<()> {
    sh.create_dir(package)?;
    for file in ["LICENSE-APACHE", "LICENSE-MIT", notices] {
        sh.copy_file(file, package)?;
    }
    Ok(())
}
