//! Other CPUs, under QEMU.

use crate::build::rust;
use crate::host::{self, in_parallel, job, run_with};
use crate::suites::common::island;
use crate::suites::common::replay::{HOSTS, build_replay, replay};
use crate::tools::toolchain::{self, BUILD_STD};
use crate::tools::{self, Compiler};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

/// A CPU that QEMU emulates.
pub struct Cpu {
    /// As in the names of its Rust target and its gcc.
    name: &'static str,
    qemu: &'static str,
    has_prebuilt_std: bool,
}

pub const AARCH64: Cpu = Cpu { name: "aarch64", qemu: "qemu-aarch64", has_prebuilt_std: true };

/// The longest jobs come first.
const CPUS: [Cpu; 3] = [
    AARCH64,
    Cpu { name: "s390x", qemu: "qemu-s390x", has_prebuilt_std: false },
    Cpu { name: "i686", qemu: "qemu-i386", has_prebuilt_std: false },
];

/// A model of x86-64, less the features that QEMU would warn of, and the SIMD levels that it has.
const X86_MODELS: [(&str, &str, &str); 2] = [
    ("SSE2", "qemu64,-sse3", "[Baseline]"),
    ("AVX2", "Haswell-noTSX,-pcid,-x2apic,-tsc-deadline,-invpcid", "[Baseline, Avx2]"),
];

const EMULATED: [&str; 2] = ["--config=xtask/src/suites/cross/emulated.toml", "--profile=emulated"];

impl Cpu {
    fn target(&self) -> String {
        format!("{}-unknown-linux-gnu", self.name)
    }

    fn gcc(&self) -> String {
        format!("{}-linux-gnu-gcc", self.name)
    }

    /// Fails unless its compiler and its emulator are there.
    pub fn find_tools(&self, sh: &Shell) -> Result<()> {
        tools::system(sh, &self.gcc())?;
        tools::system(sh, self.qemu).map(drop)
    }

    pub fn runner(&self) -> String {
        format!("{} -L /usr/{}-linux-gnu", self.qemu, self.name)
    }

    /// Builds the static library, in a shell that has the usual toolchain.
    pub fn library(&self, sh: &Shell) -> Result<PathBuf> {
        let build = cargo_for(sh, "rustc --package sameseed-c --crate-type staticlib", [self]);
        build.args((!self.has_prebuilt_std).then_some(BUILD_STD)).run()?;
        Ok(host::cargo_folder(sh)?.join(self.target()).join("emulated/libsameseed.a"))
    }

    /// Builds a program in C, in place of the last one.
    pub fn build(&self, sh: &Shell, library: &Path, source: &str) -> Result<PathBuf> {
        let gcc = format!("{} -O2", self.gcc());
        build_replay(sh, source, Compiler::Named(&gcc), library, self.name)
    }

    fn replay(&self, sh: &Shell, islands: &island::Reference) -> Result<String> {
        let (library, qemu) = (self.library(sh)?, self.runner());
        let build = |source| self.build(sh, &library, source);
        let program = build(island::IN_C)?;
        islands.compare(|args| Ok(run_with(sh, &qemu, &program).args(args).read()?))?;
        replay(sh, &qemu, &build(HOSTS)?)
    }
}

/// The part that every test run includes: NEON, 32 bits and big-endian.
pub fn test(sh: &Shell) -> Result<()> {
    host::linux_only("all of it, which needs Linux, for QEMU and Debian's cross compilers")?;
    CPUS.iter().try_for_each(|cpu| cpu.find_tools(sh))?;
    let (sh, islands) = (&sh.clone(), &island::Reference::new()?);
    toolchain::activate_usual(sh)?;
    // One command, so that Cargo builds the standard libraries side by side.
    let without_std = CPUS.iter().filter(|cpu| !cpu.has_prebuilt_std);
    cargo_for(sh, "build --package sameseed --features capi", without_std).arg(BUILD_STD).run()?;
    in_parallel(sh, CPUS.iter().map(|cpu| job(cpu.name, |sh| cpu.replay(sh, islands))).collect())
}

pub fn older_x86(sh: &Shell) -> Result<()> {
    tools::system(sh, "qemu-x86_64")?;
    let native = &build_replay(sh, HOSTS, Compiler::Host, &rust::shared_library(sh)?, "x86_64")?;
    let probe = &rust::program(sh, "xtask/src/suites/cross/levels.rs".as_ref())?[0];
    let jobs = X86_MODELS.map(|(name, model, levels)| {
        job(format!("x86-64 with {name}"), move |sh| {
            let qemu = format!("qemu-x86_64 -cpu {model}");
            let found = run_with(sh, &qemu, probe.as_ref()).read()?;
            ensure!(found == levels, "the library finds {found}, not {levels}");
            replay(sh, &qemu, native)
        })
    });
    in_parallel(sh, jobs.into())
}

fn cargo_for<'a, 'b>(
    sh: &'a Shell,
    task: &str,
    cpus: impl IntoIterator<Item = &'b Cpu>,
) -> Cmd<'a> {
    let (task, targets) = (task.split(' '), cpus.into_iter().map(|cpu| cpu.target()));
    let targets = targets.map(|target| format!("--target={target}"));
    cmd!(sh, "cargo {task...} --quiet --locked {EMULATED...} {targets...}")
        .env("RUSTC_BOOTSTRAP", "1")
}

pub fn x87_is_refused(sh: &Shell) -> Result<()> {
    toolchain::activate_usual(sh)?;
    let errors = cmd!(sh, "cargo check --quiet --locked --package sameseed {EMULATED...}")
        .args([BUILD_STD, "--target=i586-unknown-linux-gnu"])
        .env("RUSTC_BOOTSTRAP", "1")
        .quiet()
        .ignore_status()
        .read_stderr()?;
    ensure!(errors.contains("error: sameseed needs SSE2"), "it was not refused:\n{errors}");
    Ok(())
}
