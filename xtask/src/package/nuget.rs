//! The NuGet package.

use super::libraries::Libraries;
use super::target::Target;
use crate::build::csharp;
use crate::tools::dotnet::Sdk;
use anyhow::Result;
use std::path::Path;
use xshell::Shell;

/// .NET's names for targets. A later row replaces an earlier one's library.
const RUNTIMES: [(&str, &str); 11] = [
    ("x86_64-unknown-linux-gnu", "linux-x64"),
    ("aarch64-unknown-linux-gnu", "linux-arm64"),
    ("x86_64-pc-windows-gnu", "win-x64"),
    ("x86_64-pc-windows-msvc", "win-x64"),
    ("i686-pc-windows-msvc", "win-x86"),
    ("aarch64-pc-windows-msvc", "win-arm64"),
    ("x86_64-apple-darwin", "osx-x64"),
    ("aarch64-apple-darwin", "osx-arm64"),
    ("aarch64-linux-android", "android-arm64"),
    ("armv7-linux-androideabi", "android-arm"),
    ("x86_64-linux-android", "android-x64"),
];

pub fn lay_out(sh: &Shell, libraries: &Libraries, feed: &Path) -> Result<Vec<String>> {
    let (runtimes, mut targets) = (sh.create_temp_dir()?, Vec::new());
    for (name, runtime) in RUNTIMES {
        if let Some(library) = libraries.file(Target(name), Target(name).shared_name()) {
            sh.copy_file(library, sh.create_dir(runtimes.path().join(runtime).join("native"))?)?;
            targets.push(name.to_owned());
        }
    }
    if !targets.is_empty() {
        let runtimes = format!("-p:Runtimes={}", runtimes.path().display());
        let args = ["SameSeed", "--output", &feed.to_string_lossy(), &runtimes];
        csharp::run_sdk(sh, &Sdk::new(sh)?, "pack", &args)?;
    }
    Ok(targets)
}
