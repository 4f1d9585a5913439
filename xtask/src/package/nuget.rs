//! The NuGet package.

use super::libraries::Libraries;
use super::target::Target;
use crate::build::csharp;
use crate::tools::dotnet::Sdk;
use anyhow::Result;
use std::path::Path;
use xshell::Shell;

/// .NET's folder for each target. A later row replaces an earlier one's library.
const RUNTIMES: [(&str, &str); 11] = [
    ("x86_64-unknown-linux-gnu", "linux-x64/native"),
    ("aarch64-unknown-linux-gnu", "linux-arm64/native"),
    ("x86_64-pc-windows-gnu", "win-x64/native"),
    ("x86_64-pc-windows-msvc", "win-x64/native"),
    ("i686-pc-windows-msvc", "win-x86/native"),
    ("aarch64-pc-windows-msvc", "win-arm64/native"),
    ("x86_64-apple-darwin", "osx-x64/native"),
    ("aarch64-apple-darwin", "osx-arm64/native"),
    ("aarch64-linux-android", "android-arm64/native"),
    ("armv7-linux-androideabi", "android-arm/native"),
    ("x86_64-linux-android", "android-x64/native"),
];

pub fn lay_out(sh: &Shell, libraries: &Libraries, feed: &Path) -> Result<Vec<String>> {
    let runtimes = sh.create_temp_dir()?;
    let targets = libraries.place(sh, &RUNTIMES, Target::shared_name, runtimes.path())?;
    if !targets.is_empty() {
        let runtimes = format!("-p:Runtimes={}", runtimes.path().display());
        let args = ["SameSeed", "--output", &feed.to_string_lossy(), &runtimes];
        csharp::run_sdk(sh, &Sdk::new(sh)?, "pack", &args)?;
    }
    Ok(targets)
}
