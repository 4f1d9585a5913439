//! The suites of `cargo xtask test`, and the steps of `cargo xtask cross`.

mod cli;
mod common;
mod compat;
mod cpp;
mod cross;
mod csharp;
mod demo;
mod docs;
mod godot;
mod js;
mod manual;
mod model;
mod package;
mod playground;
mod python;
mod recipes;
mod replay;
mod runner;
mod rust;
mod workflow;

pub use rust::miri;

use crate::build::{generate, notices, pictures};
use crate::host::{self, chosen, shell};
use crate::tools;
use anyhow::Result;
use runner::{Suite, run_suites};

const SUITES: &[Suite] = &[
    ("generated", generate::check),
    ("rust", rust::test),
    ("replay", replay::test),
    ("cpp", cpp::test),
    ("csharp", csharp::test),
    ("python", python::test),
    ("model", model::test),
    ("fit", model::test_fit),
    ("recipes", recipes::test),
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
    ("cpp-install", cpp::install::test),
    ("csharp-install", csharp::test_install),
    ("python-install", python::test_install),
    ("js-install", js::test_install),
    ("package", package::test),
    ("notices", notices::check),
    ("workflow", |sh| workflow::check(sh, SUITES)),
    ("cross", cross::cpus::test),
];

/// These change no file that another suite uses, so they run beside the rest.
const APART: &[&str] =
    &["model", "fit", "rust-install", "cpp-install", "python-install", "js-install", "cross"];

/// What `cargo xtask cross` runs. All but the first are too slow for every test run.
const CROSS_STEPS: &[Suite] = &[
    ("cpus", cross::cpus::test),
    ("simd-levels", cross::cpus::older_x86),
    ("voxels", cross::voxels::test),
    ("x87", cross::cpus::x87_is_refused),
    ("windows-dll", cross::others::windows_dll),
    ("cmake-mingw", cross::cmake::with_mingw),
    ("cmake-m32", cross::cmake::with_m32),
    ("emscripten", cross::emscripten::test),
    ("other-systems", cross::others::test),
    ("packages", package::test_other_builds),
    ("rust-web", rust::test_on_the_web),
    ("js-runtimes", js::test_other_runtimes),
    ("free-threaded", python::test_free_threaded),
];

pub fn test(wanted: &[String]) -> Result<()> {
    if wanted.is_empty() {
        tools::install_for_tests(&shell()?)?;
    }
    let (apart, in_turn) =
        chosen(SUITES, wanted, "suite")?.into_iter().partition(|suite| APART.contains(&suite.0));
    run_suites(in_turn, apart)
}

pub fn cross(wanted: &[String]) -> Result<()> {
    host::linux_only("this task needs Linux")?;
    run_suites(chosen(CROSS_STEPS, wanted, "step")?, Vec::new())
}
