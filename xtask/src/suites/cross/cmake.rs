//! The CMake project under other compilers. None of them is told Rust's name for its target.

use crate::build::cpp;
use crate::host;
use crate::suites::cpp::consumer::{CONSUMER, expect_consumer_outputs};
use crate::suites::cpp::neighbours;
use crate::tools::{self, toolchain, wine};
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub fn with_mingw(sh: &Shell) -> Result<()> {
    tools::system(sh, "x86_64-w64-mingw32-g++")?;
    wine::prepare(sh)?;
    let options = [
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc",
        "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++",
        // MinGW's own DLLs are not where Wine looks.
        "-DCMAKE_EXE_LINKER_FLAGS=-static-libgcc -static-libstdc++",
    ];
    let build = build_consumer(sh, "mingw", &options)?;
    sh.copy_file(build.join("sameseed/lib/sameseed.dll"), &build)?;
    expect_consumer_outputs(sh, "wine", &build, ".exe")?;
    println!("C++, static C and shared C run under Wine.");
    Ok(())
}

pub fn with_m32(sh: &Shell) -> Result<()> {
    // Debian's package that links the kernel's headers for -m32 would remove its cross compilers.
    const FLAGS: &str = "-m32 -idirafter /usr/i686-linux-gnu/include";
    tools::system(sh, "i686-linux-gnu-gcc")?;
    tools::system(sh, "g++")?;
    let version = cmd!(sh, "g++ -dumpversion").read()?;
    tools::system_package(sh, &format!("g++-{version}-multilib"))?;
    let options = ["C", "CXX"].map(|language| format!("-DCMAKE_{language}_FLAGS={FLAGS}"));
    let build = build_consumer(sh, "m32", &options.each_ref().map(String::as_str))?;
    expect_consumer_outputs(sh, "", &build, "")?;
    println!("C++, static C and shared C run.");
    Ok(())
}

/// Builds a user's project, for a target whose standard library has to be built too.
fn build_consumer(sh: &Shell, name: &str, options: &[&str]) -> Result<PathBuf> {
    toolchain::activate_usual(sh)?;
    toolchain::add_llvm_to_path(sh)?;
    sh.set_var("RUSTC_BOOTSTRAP", "1");
    sh.set_var("CARGO_UNSTABLE_BUILD_STD", "std,panic_unwind");
    sh.set_var("CMAKE_BUILD_TYPE", "Release");
    let build = configure_consumer(sh, name, "env", options)?;
    compile(sh, &build, "all")?;
    neighbours::defines_only_our_names(sh, "llvm-nm", &build.join("sameseed/lib/libsameseed.a"))?;
    Ok(build)
}

/// Configures a user's project in an empty folder, with CMake started by `launcher`. Cargo's work is
/// kept from one run to the next.
pub fn configure_consumer(
    sh: &Shell,
    name: &str,
    launcher: &str,
    options: &[&str],
) -> Result<PathBuf> {
    let cmake = tools::cmake(sh)?;
    let (root, folder) = (sh.current_dir(), cpp::folder(sh, "cmake")?.join(name));
    let build = folder.join("build");
    sh.remove_path(&build)?;
    let configure = cmd!(sh, "{launcher} {cmake} -S {CONSUMER} -B {build} {options...}")
        .args(["-DWAY=add_subdirectory", &format!("-DFROM={}", root.display())])
        .arg(format!("-DSAMESEED_CARGO_DIR={}", folder.join("cargo").display()));
    host::run_silently(configure)?;
    Ok(build)
}

pub fn compile(sh: &Shell, build: &Path, target: &str) -> Result<()> {
    let cmake = tools::cmake(sh)?;
    tools::system(sh, "make")?;
    host::run_silently(cmd!(sh, "{cmake} --build {build} --target {target}"))
}
