//! What CMake asks of Cargo for systems that cannot be linked for here. One clang stands in for
//! each one's compiler, so this only configures.

use crate::host::{self, in_parallel, job};
use crate::tools;
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

/// As the NDK's toolchain file sets them.
const ANDROID: &str = "SYSTEM_NAME=Android SYSTEM_VERSION=1 SYSROOT=/ndk";

/// Clang's target, CMake's variables less their prefix, and what the build's commands must hold.
#[rustfmt::skip]
const CASES: &[(&str, &str, &[&str])] = &[
    ("x86_64-pc-windows-msvc", "SYSTEM_NAME=Windows",
        &["--target x86_64-pc-windows-msvc ", "/sameseed.lib", "/sameseed.dll.lib"]),
    ("i686-pc-windows-msvc", "SYSTEM_NAME=Windows", &["--target i686-pc-windows-msvc "]),
    ("aarch64-pc-windows-msvc", "SYSTEM_NAME=Windows", &["--target aarch64-pc-windows-msvc "]),
    ("aarch64-none-linux-android21", ANDROID,
        &["--target aarch64-linux-android ", "=--target=aarch64-none-linux-android21", "=--sysroot=/ndk",
          "max-page-size=16384", "common-page-size=16384", "-soname,libsameseed.so\n"]),
    ("armv7-none-linux-androideabi21", ANDROID, &["--target armv7-linux-androideabi "]),
    ("x86_64-apple-macos11", "SYSTEM_NAME=Darwin OSX_ARCHITECTURES=arm64;x86_64",
        &["--target aarch64-apple-darwin ", "--target x86_64-apple-darwin ", "lipo -create",
          "sealed/aarch64-apple-darwin/release/libsameseed.a /"]),
    ("arm64-apple-ios14", "SYSTEM_NAME=Darwin", &["--target aarch64-apple-ios "]),
    ("arm64-apple-ios14-simulator", "SYSTEM_NAME=Darwin", &["--target aarch64-apple-ios-sim "]),
    ("x86_64-apple-ios14-simulator", "SYSTEM_NAME=Darwin", &["--target x86_64-apple-ios "]),
];

pub fn follow_the_compiler(sh: &Shell, cmake: &Path) -> Result<()> {
    tools::system(sh, "clang")?;
    let jobs = CASES.iter().map(|&(target, variables, expected)| {
        job(target, move |sh| {
            let commands = configure(sh, cmake, target, variables)?;
            for words in expected {
                ensure!(commands.contains(words), "`{words}` is not in:\n{commands}");
            }
            Ok("configured, not built".into())
        })
    });
    let unknown = job("an unknown target", |sh| {
        let refusal = configure(sh, cmake, "mips-unknown-netbsd", "SYSTEM_NAME=NetBSD").err();
        let asks = refusal.is_some_and(|it| it.to_string().contains("SAMESEED_RUST_TARGET"));
        ensure!(asks, "CMake did not ask for its name");
        Ok("refused".into())
    });
    in_parallel(sh, jobs.chain([unknown]).collect())
}

/// Gives the commands that would build the library.
fn configure(sh: &Shell, cmake: &Path, target: &str, variables: &str) -> Result<String> {
    let build = sh.create_temp_dir()?;
    let build = build.path();
    // There is nothing to link against, and none of these tools is run.
    let variables = format!(
        "{variables} C_COMPILER=clang C_COMPILER_TARGET={target} C_COMPILER_FORCED=ON \
         RC_COMPILER=true INSTALL_NAME_TOOL=true"
    );
    let configure = cmd!(sh, "{cmake} -S . -B {build} -G 'Unix Makefiles' -DSAMESEED_LIPO=lipo")
        .args(variables.split(' ').map(|variable| format!("-DCMAKE_{variable}")));
    host::run_silently(configure.quiet())?;
    Ok(sh.read_file(build.join("CMakeFiles/sameseed_cargo.dir/build.make"))?)
}
