//! The add-on's tests, in real Godot.

mod editor;
mod export;

use super::common::{homing, island, lint};
use crate::build::godot::addon::MANIFEST;
use crate::build::godot::{self, BINDING};
use crate::build::{python, rust};
use crate::host::{self, Program};
use crate::tools::godot_engine;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    lint(sh)?;
    let golden = sh.current_dir().join("tests/golden");
    check(sh, "replay", &[&golden.to_string_lossy()])?;
    let scratch = sh.create_temp_dir()?;
    for name in
        ["api", "errors", "math", "properties", "recipes", "recipe_files", "saving", "threads"]
    {
        check(sh, name, &[&scratch.path().to_string_lossy()])?;
    }
    check(sh, "released", &[&sh.current_dir().join("tests/released").to_string_lossy()])?;
    relay()?;
    let ours = Program::build(godot::program, "bindings/godot/examples/island.gd")?;
    island::Reference::new()?.compare(|args| ours.run(args))?;
    println!("Two million tiles of islands are the same as Rust's.");
    let units = Program::build(godot::program, "bindings/godot/examples/homing.gd")?;
    homing::compare([("GDScript", units)])?;
    editor::test(sh)?;
    export::test(sh)?;
    on_a_screen(sh)?;
    host::linux_only("the test of a lack of memory, which needs prlimit")?;
    // Otherwise glibc keeps address space in reserve, which the limit would not count.
    let _settings =
        [sh.push_env("MALLOC_ARENA_MAX", "1"), sh.push_env("MALLOC_MMAP_THRESHOLD_", "65536")];
    check(sh, "memory", &[])
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --manifest-path {MANIFEST} -p sameseed-godot -p godot-cell --check")
        .run()?;
    cmd!(sh, "cargo clippy --quiet --release --locked --manifest-path {MANIFEST} -- -D warnings")
        .run()?;
    // What is generated is left out, as its lines are as long as they come.
    let mut scripts = host::files_in(sh, "bindings/godot/tests")?;
    let folders = ["addon", "examples", "runner", "screenshots", "tests/game"];
    scripts.extend(folders.map(|it| Path::new(BINDING).join(it)));
    scripts.push("benches/godot".into());
    lint::gdscript(sh, &scripts)
}

fn test_script(name: &str) -> PathBuf {
    Path::new(BINDING).join(format!("tests/{name}.gd"))
}

fn check(sh: &Shell, name: &str, args: &[&str]) -> Result<()> {
    report(sh, name, godot::program(sh, &test_script(name))?, args)
}

/// Runs a test script. Godot prints even the errors that it expects, so only its report is shown.
fn report(sh: &Shell, name: &str, command: Vec<OsString>, args: &[&str]) -> Result<()> {
    let output = host::command(sh, &command).args(args).ignore_status().output()?;
    print!("{}", String::from_utf8_lossy(&output.stdout));
    ensure!(output.status.success(), "{name}.gd ended with {}", output.status);
    Ok(())
}

/// Python draws and saves. Godot then makes the same draws and the same token as Python would.
fn relay() -> Result<()> {
    let start = Program::build(rust::program, "examples/demo.rs")?.run(&["token", "sfc32", "7"])?;
    let python = Program::build(python::program, "bindings/python/examples/demo.py")?;
    let drawn = python.run(&["relay", &start, "3"])?;
    let token = drawn.lines().last().context("Python printed no token")?;
    let ours =
        Program::build(godot::program, "bindings/godot/tests/relay.gd")?.run(&[token, "5"])?;
    ensure!(ours == python.run(&["relay", token, "5"])?, "Godot continued with:\n{ours}");
    println!("Godot continues Python's token.");
    Ok(())
}

/// Tests that need pixels, or shaders that compile. They run in the example's project.
fn on_a_screen(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let folder = scratch.path().to_string_lossy();
    let project = godot::example(sh, &folder)?;
    for file in ["errors.gd", "run.gd"] {
        sh.copy_file(Path::new(BINDING).join("runner").join(file), &project)?;
    }
    for name in ["texture", "flight"] {
        let script = sh.current_dir().join(test_script(name));
        let args = ["--resolution", "64x64", "--script", "run.gd", "--", &script.to_string_lossy()];
        report(sh, name, godot_engine::on_a_screen(sh, &project, &args)?, &[&folder])?;
    }
    Ok(())
}
