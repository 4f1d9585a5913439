//! `cargo xtask`: builds, tests and measures sameseed in every language.
//!
//! Its modules are in layers, which `tests/layers.rs` lists.

mod bench;
mod build;
mod chunks;
mod command_line;
mod demo;
mod host;
mod package;
mod suites;
mod tools;

use anyhow::Result;
use build::{generate, godot, golden, js, manual, notices, pictures, playground};
use clap::Parser;
use command_line::Task;
use host::shell;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(error) = run(Task::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: Task) -> Result<()> {
    generate::write_untracked(&shell()?)?;
    match task {
        Task::Demo => demo::run(),
        Task::Bench { parts } => bench::run(&parts),
        Task::BenchCalls { languages, only } => bench::print_calls(&languages, &only),
        Task::Test { suites } => suites::test(&suites),
        Task::Golden => golden::write(&shell()?),
        Task::Wasm => js::build_module(&shell()?),
        Task::Pictures => pictures::write(&shell()?),
        Task::Notices => notices::write(&shell()?),
        Task::Cross { steps } => suites::cross(&steps),
        Task::Miri => suites::miri(&shell()?),
        Task::Package(options) => package::task::run(&shell()?, &options),
        Task::Wheel => package::wheel::build(&shell()?).map(drop),
        Task::Godot => godot::write(&shell()?),
        Task::GodotScreenshots => godot::screenshots::write(&shell()?),
        Task::Playground => playground::serve(&shell()?),
        Task::Manual => manual::build(&shell()?),
        Task::Generate { emitters } => generate::write(&shell()?, &emitters),
    }
}
