//! Builds the extension, and lays out the add-on.

use crate::build::notices;
use crate::host;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub const MANIFEST: &str = "bindings/godot/Cargo.toml";

/// The part of the add-on that is GDScript.
const SCRIPTS: &str = "bindings/godot/addon";

const SO: &str = "libsameseed_godot.so";
const DYLIB: &str = "libsameseed_godot.dylib";
const DLL: &str = "sameseed_godot.dll";

/// Godot's feature tags for a platform, and Cargo's name for the library there.
const PLATFORMS: [(&str, &str); 12] = [
    ("linux.x86_64", SO),
    ("linux.arm64", SO),
    ("windows.x86_64", DLL),
    ("windows.x86_32", DLL),
    ("windows.arm64", DLL),
    ("macos.x86_64", DYLIB),
    ("macos.arm64", DYLIB),
    ("android.x86_64", SO),
    ("android.x86_32", SO),
    ("android.arm64", SO),
    ("android.arm32", SO),
    ("ios.arm64", DYLIB),
];

/// Builds the extension for a Rust target, or else for this machine, and returns it.
pub fn build(sh: &Shell, target: Option<&str>) -> Result<PathBuf> {
    let (_, file) = platform(target.unwrap_or(&host::target(sh)?))?;
    let flag = target.map(|target| format!("--target={target}"));
    cmd!(sh, "cargo build --quiet --release --locked --manifest-path {MANIFEST} {flag...}")
        .quiet()
        .run()?;
    Ok(Path::new("target").join(target.unwrap_or_default()).join("release").join(file))
}

pub fn platform(target: &str) -> Result<(&'static str, &'static str)> {
    let cpu = match target.split('-').next().unwrap_or_default() {
        "aarch64" => "arm64",
        "armv7" => "arm32",
        "i686" => "x86_32",
        cpu => cpu,
    };
    // Android comes first, since its targets also say Linux.
    let systems = ["android", "ios", "macos", "windows", "linux"];
    let system = systems.into_iter().find(|name| target.replace("darwin", "macos").contains(name));
    let tags = format!("{}.{cpu}", system.unwrap_or_default());
    let found =
        PLATFORMS.into_iter().find(|platform| platform.0 == tags && !target.ends_with("-sim"));
    found.with_context(|| format!("the Godot add-on has no place for {target}"))
}

/// Writes `addons/sameseed` into a project, with these targets' libraries, and returns it.
pub fn lay_out(sh: &Shell, project: &Path, libraries: &[(String, PathBuf)]) -> Result<PathBuf> {
    let addon = project.join("addons/sameseed");
    sh.remove_path(&addon)?;
    host::copy_folder(sh, SCRIPTS, &addon)?;
    let mut manifest = "[configuration]\nentry_symbol = \"sameseed_godot_init\"\n\
                        compatibility_minimum = \"4.3\"\n\n[libraries]\n"
        .to_owned();
    // The exporter gives up on a library that is listed and missing. Of two for one platform, the
    // later is taken.
    let mut found = BTreeMap::new();
    for (target, library) in libraries {
        found.insert(platform(target)?, library);
    }
    for ((tags, file), library) in found {
        // An app for both kinds of Mac has their libraries in one folder.
        let file = match tags.strip_prefix("macos.") {
            Some(cpu) => file.replace(".dylib", &format!(".{cpu}.dylib")),
            None => file.to_owned(),
        };
        sh.copy_file(library, sh.create_dir(addon.join("bin").join(tags))?.join(&file))?;
        writeln!(manifest, "{tags} = \"bin/{tags}/{file}\"")?;
    }
    sh.write_file(addon.join("sameseed.gdextension"), manifest)?;
    notices::copy_with_licences(sh, notices::GODOT, &addon)?;
    Ok(addon)
}
