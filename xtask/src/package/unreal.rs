//! A third-party module for Unreal.

use super::libraries::Libraries;
use super::target::Target;
use crate::build::notices;
use crate::host;
use anyhow::Result;
use std::path::Path;
use xshell::Shell;

/// Unreal's names for a target's platform and architecture, by which the module's rules find it.
const PLACES: [(&str, &str); 10] = [
    ("x86_64-unknown-linux-gnu", "Linux/x64"),
    ("aarch64-unknown-linux-gnu", "LinuxArm64/arm64"),
    ("x86_64-pc-windows-msvc", "Win64/x64"),
    ("aarch64-pc-windows-msvc", "Win64/arm64"),
    ("x86_64-apple-darwin", "Mac/x64"),
    ("aarch64-apple-darwin", "Mac/arm64"),
    ("aarch64-linux-android", "Android/arm64"),
    ("x86_64-linux-android", "Android/x64"),
    ("aarch64-apple-ios", "IOS/arm64"),
    ("aarch64-apple-ios-sim", "IOS/iossimulator"),
];

pub fn lay_out(sh: &Shell, libraries: &Libraries, folder: &Path) -> Result<Vec<String>> {
    let module = folder.join("SameSeed");
    let targets = libraries.place(sh, &PLACES, Target::static_name, &module.join("lib"))?;
    if !targets.is_empty() {
        notices::copy_with_licences(sh, notices::CORE, &module)?;
        sh.copy_file("bindings/unreal/SameSeed.Build.cs", &module)?;
        host::copy_folder(sh, "include", &module.join("include"))?;
    }
    Ok(targets)
}
