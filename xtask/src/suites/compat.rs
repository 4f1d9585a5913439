//! The classes of `compat`, against the runtimes that they copy.

use super::common::lint;
use super::common::replay::C_REPLAY;
use crate::build::cpp;
use crate::host;
use crate::tools::dotnet::{self, Framework, Sdk};
use crate::tools::{self, godot_engine, node};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const DRIVERS: &str = "tests/compat/drivers";
const BUILT: &str = "target/compat";
const VECTORS: &str = "tests/vectors/runtimes.txt";

/// Lints and builds a driver, and returns the command that runs it.
type Driver = fn(&Shell) -> Result<Vec<OsString>>;

/// Each runtime with its driver. Those that some machines lack come last.
const RUNTIMES: [(&str, Driver); 8] = [
    ("Python", cpython),
    ("NumPy", cpython),
    ("Java", java),
    ("DotNet", dotnet),
    ("Seedrandom", seedrandom),
    ("Godot", godot),
    ("Mono", mono),
    ("C", glibc),
];

pub fn test(sh: &Shell) -> Result<()> {
    lint::python(sh, &["tests/compat"])?;
    let (python, folder) = (tools::python(sh)?, sh.create_dir(BUILT)?);
    let replay = &cpp::program(sh, C_REPLAY.as_ref())?[0];
    let vectors = folder.join("vectors.txt");
    sh.copy_file(VECTORS, &vectors)?;
    println!("{VECTORS}: {}", check(sh, replay.as_ref(), &vectors)?);
    for (name, driver) in RUNTIMES {
        let (driver, file) = (driver(sh)?, folder.join(format!("{name}.txt")));
        let ask = cmd!(sh, "{python} -m compat {name} {file} {driver...}");
        let version = ask.env("PYTHONPATH", "tests").read()?;
        let report = check(sh, replay.as_ref(), &file).with_context(|| version.clone())?;
        println!("{version}: {report}");
    }
    Ok(())
}

/// The library must pass the file's steps, and fail them once their last result is changed.
fn check(sh: &Shell, replay: &Path, file: &Path) -> Result<String> {
    let run = |file: &Path, steps: &str| -> Result<_> {
        // The replay insists on a draw from sfc32.
        sh.write_file(file, format!("{steps}Rng.new \"sfc32\" 1\nRng.u32\n"))?;
        let output = cmd!(sh, "{replay} {file}").quiet().ignore_status().output()?;
        Ok((output.status.success(), String::from_utf8(output.stderr)?))
    };
    let steps = sh.read_file(file)?;
    let (passed, complaint) = run(file, &steps)?;
    ensure!(passed, "the library departs from {}:\n{complaint}", file.display());

    let (wrong, line) = doctored(&steps).context("there are no results")?;
    let (passed, complaint) = run(&file.with_extension("wrong"), &wrong)?;
    let is_caught = !passed && complaint.contains(&format!("line {line}: expected"));
    ensure!(is_caught, "a wrong result in line {line} of {} is not caught", file.display());
    let count = steps.lines().filter(|step| !step.is_empty() && !step.starts_with('#')).count();
    Ok(format!("{count} steps match, and a wrong one is caught"))
}

/// The steps with another last digit in their last result, and the number of its line.
fn doctored(steps: &str) -> Option<(String, usize)> {
    let sign = steps.rfind(" = ")?;
    let (before, rest) = steps.split_at(sign + steps[sign..].find('\n')? - 1);
    let digit = if rest.starts_with('1') { '2' } else { '1' };
    Some((format!("{before}{digit}{}", &rest[1..]), before.lines().count()))
}

fn source(name: &str) -> PathBuf {
    Path::new(DRIVERS).join(name)
}

fn cpython(sh: &Shell) -> Result<Vec<OsString>> {
    Ok(vec![tools::python(sh)?.into(), source("cpython.py").into()])
}

fn java(sh: &Shell) -> Result<Vec<OsString>> {
    // Java 17 brought `nextInt(origin, bound)`.
    let fit = cmd!(sh, "javac --release 17 --version").quiet().ignore_stderr().read();
    let tool = |name| match fit.is_ok() {
        true => tools::located(sh, name),
        false => tools::inside(&tools::conda(sh, "openjdk", &["openjdk=25"])?, name),
    };
    let (javac, source) = (tool("javac")?, source("Driver.java"));
    cmd!(sh, "{javac} --release 17 -Xlint:all -Werror -d {BUILT} {source}").run()?;
    Ok(vec![tool("java")?.into(), "-cp".into(), BUILT.into(), "Driver".into()])
}

fn csharp(sh: &Shell, sdk: &Sdk, framework: Framework, name: &str) -> Result<PathBuf> {
    let program = Path::new(BUILT).join(name);
    let define = match framework {
        Framework::Net8 => "-define:NET8_0_OR_GREATER",
        Framework::Standard => "-define:NETSTANDARD",
    };
    let options = ["-nullable", "-warn:9999", define];
    sdk.compile(sh, framework, &program, &options, &[source("driver.cs")])?;
    Ok(program)
}

fn dotnet(sh: &Shell) -> Result<Vec<OsString>> {
    let sdk = Sdk::new(sh)?;
    let program = csharp(sh, &sdk, Framework::Net8, "driver.dll")?;
    let dotnet = sdk.dotnet;
    cmd!(sh, "{dotnet} format whitespace {DRIVERS} --folder --verify-no-changes").run()?;
    Ok(vec![dotnet.into(), program.into()])
}

fn mono(sh: &Shell) -> Result<Vec<OsString>> {
    let mono = dotnet::mono(sh)?;
    Ok(vec![mono.into(), csharp(sh, &Sdk::new(sh)?, Framework::Standard, "mono.exe")?.into()])
}

fn seedrandom(sh: &Shell) -> Result<Vec<OsString>> {
    node::install_tools(sh)?;
    lint::javascript(sh, &[DRIVERS])?;
    Ok(vec![node::program(sh)?.into(), source("driver.js").into()])
}

fn godot(sh: &Shell) -> Result<Vec<OsString>> {
    lint::gdscript(sh, &[source("driver.gd")])?;
    let mut command = godot_engine::command(sh)?;
    // Godot would run on for ever after an error in the script.
    command.extend(["--headless", "--no-header", "--quit-after", "1"].map(OsString::from));
    command.extend(["--script".into(), source("driver.gd").into(), "--".into()]);
    Ok(command)
}

fn glibc(sh: &Shell) -> Result<Vec<OsString>> {
    host::linux_only("the comparison with glibc")?;
    let (source, program) = (source("glibc.c"), Path::new(BUILT).join("glibc"));
    let clang_format = tools::clang_format(sh)?;
    cmd!(sh, "{clang_format} --dry-run --Werror {source}").quiet().run()?;
    cmd!(sh, "cc -std=c99 -Wall -Wextra -Wpedantic -Wconversion -Werror {source} -o {program}")
        .run()?;
    Ok(vec![program.into()])
}
