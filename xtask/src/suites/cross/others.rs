//! The packaged libraries for systems whose own compilers and SDKs are not here.

use crate::build::cpp;
use crate::host::run_with;
use crate::package::compile;
use crate::suites::common::replay::{C_REPLAY, build_replay, replay};
use crate::suites::cpp::neighbours::{self, BESIDE_RUST};
use crate::tools::{self, Compiler, toolchain, wine};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const ANDROID: &str = "aarch64-linux-android";
const MSVC: &str = "x86_64-pc-windows-msvc";

/// Rust's name for a target, and the name of its platform for clang and the linker.
const APPLE: [(&str, &str); 2] = [("aarch64-apple-darwin", "macos"), ("aarch64-apple-ios", "ios")];

pub fn test(sh: &Shell) -> Result<()> {
    let targets = [APPLE[0].0, APPLE[1].0, ANDROID, MSVC];
    toolchain::activate(sh, "rust-others", &targets.map(|name| format!("rust-std-{name}")))?;
    toolchain::add_llvm_to_path(sh)?;
    tools::system(sh, "clang")?;

    checked_library(sh, ANDROID, "libsameseed.a")?;
    for (target, platform) in APPLE {
        link_for_apple(sh, target, platform)?;
    }
    run_for_msvc(sh)
}

fn checked_library(sh: &Shell, target: &str, file: &str) -> Result<PathBuf> {
    let library = compile::libraries_for_tests(sh, target)?.join(file);
    let count = neighbours::defines_only_our_names(sh, "llvm-nm", &library)?;
    println!("{target}: {count} names, all ours");
    Ok(library)
}

fn other_library(sh: &Shell, target: &str) -> Result<PathBuf> {
    neighbours::other_library(sh, "other", &["--target", target], &cpp::folder(sh, "cross")?)
}

/// With no SDK, the system's functions stay undefined. None of Rust's or ours may.
fn link_for_apple(sh: &Shell, target: &str, platform: &str) -> Result<()> {
    let (ours, other) = (checked_library(sh, target, "libsameseed.a")?, other_library(sh, target)?);
    let program = cpp::folder(sh, "cross")?.join(platform);
    let object = program.with_extension("o");
    let clang = format!("clang -c -O2 --target=arm64-apple-{platform}14");
    Compiler::Named(&clang).command(sh, BESIDE_RUST.as_ref(), &object)?.run()?;
    cmd!(sh, "ld64.lld -arch arm64 -platform_version {platform} 14 14 -undefined dynamic_lookup")
        .args([&object, &ours, &other, Path::new("-o"), &program])
        .quiet()
        .run()?;
    let undefined = cmd!(sh, "llvm-nm --undefined-only {program}").read()?;
    let is_rusts = ["sameseed", "rust", "__ZN"].iter().any(|word| undefined.contains(word));
    ensure!(!is_rusts, "for {target}, these are undefined:\n{undefined}");
    println!("{target}: LLVM's linker links it beside other Rust. It was not run");
    Ok(())
}

/// LLVM's linker takes MSVC's objects, and MinGW's C runtime stands in for Microsoft's.
fn run_for_msvc(sh: &Shell) -> Result<()> {
    const LIBRARIES: &str = "-lntdll -luserenv -lws2_32 -ldbghelp -lmsvcrt -lucrtbase";
    let (ours, other) = (checked_library(sh, MSVC, "sameseed.lib")?, other_library(sh, MSVC)?);
    wine::prepare(sh)?;
    let libgcc = PathBuf::from(cmd!(sh, "x86_64-w64-mingw32-gcc -print-libgcc-file-name").read()?);
    let program = &cpp::folder(sh, "cross")?.join("msvc.exe");
    let link = |source: &str, libraries: &[&Path]| -> Result<()> {
        let clang = Compiler::Named("clang -O2 --target=x86_64-w64-mingw32 -Iinclude");
        let command =
            clang.command(sh, source.as_ref(), program)?.arg("xtask/src/suites/cross/msvc.c");
        let linker = format!("--ld-path={}", tools::located(sh, "ld.lld")?.display());
        let command = command.arg(linker).arg("-L").arg(libgcc.with_file_name(""));
        Ok(command.args(libraries).args(LIBRARIES.split(' ')).run()?)
    };
    link(BESIDE_RUST, &[&ours, &other])?;
    run_with(sh, "wine", program).run()?;
    link(C_REPLAY, &[&ours])?;
    println!("{MSVC}: it runs beside other Rust under Wine, and {}", replay(sh, "wine", program)?);
    Ok(())
}

pub fn windows_dll(sh: &Shell) -> Result<()> {
    let dll = compile::libraries_for_tests(sh, "x86_64-pc-windows-gnu")?.join("sameseed.dll");
    let gcc = Compiler::Named("x86_64-w64-mingw32-gcc -O2");
    let program = build_replay(sh, C_REPLAY, gcc, &dll, "windows.exe")?;
    sh.copy_file(dll, program.with_file_name("sameseed.dll"))?;
    wine::prepare(sh)?;
    println!("{}", replay(sh, "wine", &program)?);
    Ok(())
}
