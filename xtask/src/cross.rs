//! Other CPUs and operating systems. The C replay is what runs there, as it needs only the library.

mod cmake;
mod toolchain;
mod wine;

use crate::cpp::{self, C_REPLAY, Compiler, GOLDEN, HOSTS};
use crate::jobs::{in_parallel, job};
use crate::{host, island, package, rust, tools};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

use toolchain::BUILD_STD;
pub use toolchain::toolchain;

/// A CPU that QEMU emulates.
struct Cpu {
    /// As in the names of its Rust target and its gcc.
    name: &'static str,
    qemu: &'static str,
    has_prebuilt_std: bool,
}

/// The longest jobs come first.
const CPUS: [Cpu; 3] = [
    Cpu { name: "aarch64", qemu: "qemu-aarch64", has_prebuilt_std: true },
    Cpu { name: "s390x", qemu: "qemu-s390x", has_prebuilt_std: false },
    Cpu { name: "i686", qemu: "qemu-i386", has_prebuilt_std: false },
];

/// A model of x86-64, less the features that QEMU would warn of, and the SIMD levels that it has.
const X86_MODELS: [(&str, &str, &str); 2] = [
    ("SSE2", "qemu64,-sse3", "[Baseline]"),
    ("AVX2", "Haswell-noTSX,-pcid,-x2apic,-tsc-deadline,-invpcid", "[Baseline, Avx2]"),
];

const COMPILED_ONLY: [&str; 4] = [
    "aarch64-apple-darwin",
    "aarch64-apple-ios",
    "aarch64-linux-android",
    "x86_64-pc-windows-msvc",
];

const EMULATED: [&str; 2] = ["--config=xtask/src/cross/emulated.toml", "--profile=emulated"];

impl Cpu {
    fn target(&self) -> String {
        format!("{}-unknown-linux-gnu", self.name)
    }

    fn gcc(&self) -> String {
        format!("{}-linux-gnu-gcc", self.name)
    }

    fn replay(&self, sh: &Shell, islands: &island::Reference) -> Result<String> {
        if self.has_prebuilt_std {
            build_for(sh, [self]).run()?;
        }
        let library = toolchain::output(sh, &self.target(), "emulated")?.join("libsameseed.a");
        let qemu = format!("{} -L /usr/{}-linux-gnu", self.qemu, self.name);
        let gcc = format!("{} -O2", self.gcc());
        let build = |source| build_replay(sh, source, Compiler::Named(&gcc), &library, self.name);
        let program = build(island::IN_C)?;
        islands.compare(|args| Ok(cpp::run_with(sh, &qemu, &program).args(args).read()?))?;
        replay(sh, &qemu, &build(HOSTS)?)
    }
}

/// The part that every test run includes: NEON, 32 bits and big-endian.
pub fn test(sh: &Shell) -> Result<()> {
    host::linux_only("all of it, which needs Linux, for QEMU and Debian's cross compilers")?;
    for cpu in &CPUS {
        tools::system(sh, &cpu.gcc())?;
        tools::system(sh, cpu.qemu)?;
    }
    let (sh, islands) = (&sh.clone(), &island::Reference::new()?);
    toolchain(sh)?;
    // One command, so that Cargo builds the standard libraries side by side.
    build_for(sh, CPUS.iter().filter(|cpu| !cpu.has_prebuilt_std)).arg(BUILD_STD).run()?;
    in_parallel(sh, CPUS.iter().map(|cpu| job(cpu.name, |sh| cpu.replay(sh, islands))).collect())
}

pub fn all(sh: &Shell) -> Result<()> {
    test(sh)?;
    tools::system(sh, "qemu-x86_64")?;
    let dll = package::windows_dll(sh)?;
    let native = &build_replay(sh, HOSTS, Compiler::Host, &cpp::shared_library(sh)?, "x86_64")?;
    let probe = &rust::program(sh, "xtask/src/cross/levels.rs".as_ref())?[0];
    let mut jobs = vec![job("Windows under Wine", |sh| replay_on_windows(sh, &dll))];
    jobs.extend(X86_MODELS.map(|(name, model, levels)| {
        job(format!("x86-64 with {name}"), move |sh| {
            let qemu = format!("qemu-x86_64 -cpu {model}");
            let found = cpp::run_with(sh, &qemu, probe.as_ref()).read()?;
            ensure!(found == levels, "the library finds {found}, not {levels}");
            replay(sh, &qemu, native)
        })
    }));
    jobs.push(job("Emscripten", cmake::replay_under_emscripten));
    jobs.push(job("CMake with MinGW", cmake::with_mingw));
    jobs.push(job("CMake with -m32", cmake::with_m32));
    jobs.push(job("x87", x87_is_refused));
    in_parallel(sh, jobs)?;
    package::test_other_builds(sh)?;
    rust::test_on_the_web(sh)?;
    compile_for_other_systems(sh)
}

fn build_for<'a, 'b>(sh: &'a Shell, cpus: impl IntoIterator<Item = &'b Cpu>) -> Cmd<'a> {
    let build = cmd!(sh, "cargo build --quiet --locked --package sameseed-c {EMULATED...}");
    cpus.into_iter().fold(build.env("RUSTC_BOOTSTRAP", "1"), |build, cpu| {
        let linker = format!("--config=target.{}.linker='{}'", cpu.target(), cpu.gcc());
        build.args(["--target", &cpu.target(), &linker])
    })
}

fn build_replay(
    sh: &Shell,
    source: &str,
    compiler: Compiler,
    library: &Path,
    name: &str,
) -> Result<PathBuf> {
    let program = cpp::folder(sh, "cross")?.join(name);
    compiler.build(sh, source.as_ref(), library, &program)?;
    Ok(program)
}

fn replay(sh: &Shell, runner: &str, program: &Path) -> Result<String> {
    Ok(cpp::run_with(sh, runner, program).arg(GOLDEN).read()?)
}

fn replay_on_windows(sh: &Shell, dll: &Path) -> Result<String> {
    let gcc = Compiler::Named("x86_64-w64-mingw32-gcc -O2");
    let program = build_replay(sh, C_REPLAY, gcc, dll, "windows.exe")?;
    sh.copy_file(dll, program.with_file_name("sameseed.dll"))?;
    wine::prepare(sh)?;
    replay(sh, "wine", &program)
}

fn x87_is_refused(sh: &Shell) -> Result<String> {
    toolchain(sh)?;
    let errors = cmd!(sh, "cargo check --quiet --locked --package sameseed {EMULATED...}")
        .args([BUILD_STD, "--target=i586-unknown-linux-gnu"])
        .env("RUSTC_BOOTSTRAP", "1")
        .quiet()
        .ignore_status()
        .read_stderr()?;
    ensure!(errors.contains("error: sameseed needs SSE2"), "it was not refused:\n{errors}");
    Ok("refused at compile time".into())
}

fn compile_for_other_systems(sh: &Shell) -> Result<()> {
    toolchain::activate(sh, "rust-others", &COMPILED_ONLY.map(|name| format!("rust-std-{name}")))?;
    for target in COMPILED_ONLY {
        cmd!(sh, "cargo rustc --quiet --release --locked --package sameseed-c --target {target}")
            .arg("--crate-type=staticlib")
            .run()?;
        let name = if target.ends_with("msvc") { "sameseed.lib" } else { "libsameseed.a" };
        let library = toolchain::output(sh, target, "release")?.join(name);
        ensure!(library.exists(), "{} was not built", library.display());
        println!("{target}: compiled, not run: {}", library.display());
    }
    Ok(())
}
