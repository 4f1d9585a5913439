//! `cargo xtask`: builds, tests and measures sameseed in every language.

mod bench;
mod cli;
mod compat;
mod cpp;
mod cross;
mod csharp;
mod demo;
mod docs;
mod generate;
mod godot;
mod host;
mod island;
mod jobs;
mod js;
mod manual;
mod model;
mod notices;
mod package;
mod pictures;
mod playground;
mod python;
mod replay;
mod rust;
mod samples;
mod snapshot;
mod tools;
mod workflow;

use anyhow::{Context, Result, bail};
use clap::Parser;
use host::NotRun;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Runs the same programs in five languages, side by side
    Demo,
    /// Times sameseed beside its peers
    Bench,
    /// Runs every test and check, or only the named suites
    Test { suites: Vec<String> },
    /// Rewrites the generated files, or only those of the named emitters
    Generate { emitters: Vec<String> },
    /// Has the Python model write the golden file
    Golden,
    /// Rebuilds the committed WebAssembly module
    Wasm,
    /// Redraws the manual's pictures of worlds
    Pictures,
    /// Rewrites the notices of other people's code that the packages carry
    Notices,
    /// Tests on other CPUs, operating systems and runtimes, or runs only the named steps
    Cross { steps: Vec<String> },
    /// Checks the C ABI's unsafe code with Miri, on a nightly Rust
    Miri,
    /// Builds libraries, and lays out the packages for C and C++, NuGet, Unity, Unreal and Godot
    Package(package::Options),
    /// Builds the Python wheel for this machine
    Wheel,
    /// Writes the Godot add-on for this machine, inside an example project
    Godot,
    /// Serves the playground on this machine
    Playground,
    /// Builds the manual as a site, in target/manual
    Manual,
}

/// Builds a program of one file, and returns the command that runs it.
type Builder = fn(&Shell, &Path) -> Result<Vec<OsString>>;

type Suite = (&'static str, fn(&Shell) -> Result<()>);

const SUITES: &[Suite] = &[
    ("generated", generate::check),
    ("rust", rust::test),
    ("replay", replay::test),
    ("cpp", cpp::test),
    ("csharp", csharp::test),
    ("python", python::test),
    ("model", model::test),
    ("fit", model::test_fit),
    ("js", js::test),
    ("godot", godot::test),
    ("compat", compat::test),
    ("cli", cli::test),
    ("playground", playground::test),
    ("demo", demo::test),
    ("docs", docs::test),
    ("released", docs::test_released),
    ("manual", manual::test),
    ("pictures", pictures::check),
    ("rust-install", rust::test_install),
    ("cpp-install", cpp::test_install),
    ("csharp-install", csharp::test_install),
    ("python-install", python::test_install),
    ("js-install", js::test_install),
    ("package", package::test),
    ("notices", notices::check),
    ("workflow", workflow::check),
    ("cross", cross::test),
];

/// What `cargo xtask cross` runs. All but the first are too slow for every test run.
const CROSS_STEPS: &[Suite] = &[
    ("cpus", cross::test),
    ("simd-levels", cross::older_x86),
    ("x87", cross::x87_is_refused),
    ("windows-dll", cross::windows_dll),
    ("cmake-mingw", cross::with_mingw),
    ("cmake-m32", cross::with_m32),
    ("emscripten", cross::emscripten::test),
    ("other-systems", cross::others::test),
    ("packages", package::test_other_builds),
    ("rust-web", rust::test_on_the_web),
    ("js-runtimes", js::test_other_runtimes),
    ("free-threaded", python::test_free_threaded),
];

fn main() -> ExitCode {
    if let Err(error) = run(Task::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Demo => demo::run(&shell()?),
        Task::Bench => bench::run(&shell()?),
        Task::Test { suites } => test(&suites),
        Task::Golden => model::write_golden(&shell()?),
        Task::Wasm => js::build_module(&shell()?),
        Task::Pictures => pictures::write(&shell()?),
        Task::Notices => notices::write(&shell()?),
        Task::Cross { steps } => {
            host::linux_only("this task needs Linux")?;
            run_suites(chosen(CROSS_STEPS, &steps, "step")?)
        }
        Task::Miri => rust::miri(&shell()?),
        Task::Package(options) => package::run(&shell()?, &options),
        Task::Wheel => package::wheel(&shell()?).map(drop),
        Task::Godot => godot::write(&shell()?),
        Task::Playground => playground::serve(&shell()?),
        Task::Manual => manual::build(&shell()?),
        Task::Generate { emitters } => generate::write(&shell()?, &emitters),
    }
}

/// A shell at the root of the checkout. Each suite gets its own, so that settings do not leak.
fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    let xtask = sh.var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&xtask).parent().context("xtask has no parent folder")?);
    // Tasks look for what they built under `target`.
    sh.set_var("CARGO_TARGET_DIR", sh.current_dir().join("target"));
    Ok(sh)
}

/// The rows of `table` that are named, or all if none is.
fn chosen<'a, T>(
    table: &'a [(&str, T)],
    wanted: &[String],
    noun: &str,
) -> Result<Vec<&'a (&'a str, T)>> {
    let names: Vec<_> = table.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no {noun} {unknown}; there are {}", names.join(", "));
    }
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
    Ok(table.iter().filter(|(name, _)| is_wanted(name)).collect())
}

fn test(wanted: &[String]) -> Result<()> {
    if wanted.is_empty() {
        tools::install_for_tests(&shell()?)?;
        model::start_early(shell()?)?;
    }
    run_suites(chosen(SUITES, wanted, "suite")?)
}

fn run_suites(suites: Vec<&Suite>) -> Result<()> {
    let (mut passed, mut failed, mut left_out) = (0, Vec::new(), Vec::new());
    for (name, run) in suites {
        println!("\n== {name}");
        let start = Instant::now();
        match run(&shell()?) {
            Ok(()) => passed += 1,
            Err(error) if error.is::<NotRun>() => {
                left_out.push(format!("{name}: {}", error.root_cause()));
            }
            Err(error) => failed.push(format!("{name}: {error:#}")),
        }
        println!("== {name} took {} s", start.elapsed().as_secs());
    }
    if !left_out.is_empty() {
        println!("\nThis machine did not run:\n{}", left_out.join("\n"));
    }
    println!("\nsuites: {passed} passed, {} failed, {} skipped", failed.len(), left_out.len());
    if !failed.is_empty() {
        bail!("{}", failed.join("\n"));
    }
    Ok(())
}
