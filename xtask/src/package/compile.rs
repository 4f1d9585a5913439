//! Builds one target's libraries, as they are shipped.

use super::libraries::Libraries;
use super::target::System::*;
use super::target::Target;
use crate::build::godot::addon;
use crate::host;
use crate::tools::{self, toolchain};
use anyhow::{Result, ensure};
use std::env::consts::{EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The oldest that Rust supports.
const GLIBC: &str = "2.17";
const ANDROID_API: u32 = 21;
const ANDROID_PAGE: u32 = 16384;

/// The static library needs no linker. The others are built if this machine has one for the target.
pub fn libraries(sh: &Shell, target: Target, into: &Libraries, with_godot: bool) -> Result<()> {
    let (sh, name) = (&sh.clone(), target.0);
    println!("Building for {name}");
    let has_std =
        Path::new(&cmd!(sh, "rustc --print target-libdir --target {name}").read()?).exists();
    if !has_std {
        ensure!(cfg!(target_os = "linux"), "Rust lacks {name}. Run: rustup target add {name}");
        toolchain::activate_usual(sh)?;
        sh.set_var("RUSTC_BOOTSTRAP", "1");
        sh.set_var("CARGO_UNSTABLE_BUILD_STD", "std,panic_unwind,panic_abort");
    }
    if target.system() == Web {
        // Many engines' web builds have no WebAssembly exceptions.
        sh.set_var("CARGO_PROFILE_SHIPPED_PANIC", "abort");
    }
    let links = set_linker(sh, target)?;
    let with_shared = links && target.system() != Ios;
    let built = compile(sh, target, with_shared)?;
    let (folder, archive) = (into.start(sh, target)?, target.static_name());
    sameseed_seal::seal(sh, &built.join(archive), &folder.join(archive))?;
    if with_shared {
        for file in [target.shared_name(), target.link_name()] {
            sh.copy_file(built.join(file), &folder)?;
        }
    }

    if !links {
        println!("{name} has only its static library: this machine does not link for it.");
    } else if with_godot && addon::platform(name).is_ok() {
        match has_std {
            true => sh.copy_file(addon::build(sh, Some(name))?, &folder)?,
            false => println!("{name} has no Godot library, which needs: rustup target add {name}"),
        }
    }
    sh.read_dir(folder)?.iter().try_for_each(|file| check(sh, target, file))
}

/// Returns the folder that Cargo built in.
fn compile(sh: &Shell, target: Target, with_shared: bool) -> Result<PathBuf> {
    let name = target.0;
    let cargo = |kinds: &str| {
        cmd!(sh, "cargo rustc --quiet --locked --package sameseed-c --profile shipped")
            .args(["--target", name, "--crate-type", kinds])
            .quiet()
    };
    match target.system() {
        _ if !with_shared => cargo("staticlib").run()?,
        Msvc => {
            cargo("cdylib").run()?;
            // It joins a program that has the usual C runtime, and so must not bring another.
            cargo("staticlib").env_remove("CARGO_ENCODED_RUSTFLAGS").run()?;
        }
        Mingw => cargo("staticlib,cdylib").run()?,
        system => {
            let option = if system == Mac { "-install_name" } else { "-soname" };
            let flag = format!("-Clink-arg=-Wl,{option},{}", target.soname());
            cargo("staticlib,cdylib").args(["--", &flag]).run()?;
        }
    }
    Ok(host::cargo_folder(sh)?.join(name).join("shipped"))
}

/// Sets the shell up to link for the target, and tells whether this machine can.
pub fn set_linker(sh: &Shell, target: Target) -> Result<bool> {
    let (is_host, cpu) = (target.0 == host::target(sh)?, target.cpu());
    let (linker, link_args) = match (target.system(), OS) {
        (Unix, "linux") if has_sysroot(target) => {
            let gcc = if is_host { "cc".into() } else { format!("{cpu}-linux-gnu-gcc") };
            (tools::system(sh, &gcc)?, old_glibc(sh, cpu)?)
        }
        (Mingw, "linux") => (tools::system(sh, &format!("{cpu}-w64-mingw32-gcc"))?, Vec::new()),
        (Android, _) => {
            let Some(clang) = from_ndk(sh, "clang") else { return Ok(false) };
            let target = format!("--target={}{ANDROID_API}", target.0.replace("armv7", "armv7a"));
            let pages = ["max", "common"].map(|it| format!("-Wl,-z,{it}-page-size={ANDROID_PAGE}"));
            (clang, [target].into_iter().chain(pages).collect())
        }
        (Msvc, "windows") => {
            // Players may not have Visual C++'s runtime.
            sh.set_var("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+crt-static");
            return Ok(true);
        }
        (Mac | Ios, "macos") => return Ok(true),
        _ => return Ok(is_host),
    };
    let mut flags = vec![format!("-Clinker={}", linker.display())];
    flags.extend(link_args.iter().map(|arg| format!("-Clink-arg={arg}")));
    sh.set_var("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    Ok(true)
}

fn has_sysroot(target: Target) -> bool {
    ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"].contains(&target.0)
}

/// Has gcc link against an old glibc. With `--sysroot` alone, it would find the system's first.
fn old_glibc(sh: &Shell, cpu: &str) -> Result<Vec<String>> {
    let package = format!("sysroot_linux-{}={GLIBC}", cpu.trim_start_matches("x86_"));
    let prefix = tools::conda(sh, &format!("sysroot-{cpu}"), &[&package])?;
    let root = prefix.join(format!("{cpu}-conda-linux-gnu/sysroot")).display().to_string();
    Ok(vec![
        format!("--sysroot={root}"),
        format!("-B{root}/usr/lib64"),
        format!("-L{root}/usr/lib64"),
    ])
}

fn from_ndk(sh: &Shell, program: &str) -> Option<PathBuf> {
    let ndk = PathBuf::from(sh.var_os("ANDROID_NDK_HOME")?);
    // It has this name on Apple silicon too.
    let host = format!("{}-x86_64", OS.replace("macos", "darwin"));
    Some(ndk.join(format!("toolchains/llvm/prebuilt/{host}/bin/{program}{EXE_SUFFIX}")))
}

/// Refuses a shared library that some players' machines would not load.
fn check(sh: &Shell, target: Target, file: &Path) -> Result<()> {
    if !file.extension().is_some_and(|it| it == "so" || it == "dll") {
        return Ok(());
    }
    let name = file.display();
    if has_sysroot(target) {
        let minor = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let versions = cmd!(sh, "readelf --version-info {file}").read()?;
        let newest: Option<u32> = versions.split("GLIBC_2.").skip(1).filter_map(minor).max();
        ensure!(
            newest.is_some() && newest <= minor(&GLIBC[2..]),
            "{name} needs a glibc after {GLIBC}"
        );
    } else if let (Android, Some(readelf)) = (target.system(), from_ndk(sh, "llvm-readelf")) {
        let headers = cmd!(sh, "{readelf} --program-headers --wide {file}").read()?;
        let loads: Vec<_> = headers.lines().filter(|line| line.contains(" LOAD ")).collect();
        let is_aligned = |load: &&str| load.ends_with(&format!(" {ANDROID_PAGE:#x}"));
        ensure!(
            !loads.is_empty() && loads.iter().all(is_aligned),
            "{name} has other pages:\n{headers}"
        );
    } else if let (Mingw, "linux") = (target.system(), OS) {
        let objdump = format!("{}-w64-mingw32-objdump", target.cpu());
        let headers = cmd!(sh, "{objdump} --private-headers {file}").read()?;
        ensure!(!headers.contains("DLL Name: lib"), "{name} needs one of MinGW's DLLs");
    }
    Ok(())
}

/// Builds a target's libraries as they are packaged, and returns their folder.
pub fn libraries_for_tests(sh: &Shell, target: &str) -> Result<PathBuf> {
    let into = Libraries::at(sh, "target/package-test");
    libraries(sh, Target(target), &into, false)?;
    Ok(into.folder(Target(target)))
}
