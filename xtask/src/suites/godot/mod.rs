//! The add-on's tests, in real Godot.

mod export;

use super::common::{homing, island, lint};
use crate::build::godot::addon::MANIFEST;
use crate::build::godot::{self, BINDING};
use crate::build::{python, rust};
use crate::host::{self, Program};
use crate::tools::godot_engine::{headless, run_cleanly};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    lint(sh)?;
    let golden = sh.current_dir().join("tests/golden");
    check(sh, "replay", &[&golden.to_string_lossy()])?;
    let scratch = sh.create_temp_dir()?;
    for name in ["api", "errors", "math", "recipes", "saving", "threads"] {
        check(sh, name, &[&scratch.path().to_string_lossy()])?;
    }
    relay()?;
    let ours = Program::build(godot::program, "bindings/godot/examples/island.gd")?;
    island::Reference::new()?.compare(|args| ours.run(args))?;
    println!("Two million tiles of islands are the same as Rust's.");
    let units = Program::build(godot::program, "bindings/godot/examples/homing.gd")?;
    homing::compare([("GDScript", units)])?;
    example(&sh.clone())?;
    export::test(sh)?;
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
    scripts.extend(["examples", "runner", "tests/game"].map(|it| Path::new(BINDING).join(it)));
    scripts.push("benches/godot".into());
    lint::gdscript(sh, &scripts)
}

/// Runs a test script. Godot prints even the errors that it expects, so only its report is shown.
fn check(sh: &Shell, name: &str, args: &[&str]) -> Result<()> {
    let command = godot::program(sh, &Path::new(BINDING).join(format!("tests/{name}.gd")))?;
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

/// Plays the example, and has the editor find the add-on by itself and show its help.
fn example(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let project = godot::example(sh, &scratch.path().join("project").to_string_lossy())?;
    run_cleanly(sh, headless(sh, &project, &["--fixed-fps", "1", "--quit-after", "20"])?)?;

    // On Linux, this keeps the editor from the user's own settings and its cache of help.
    for variable in ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        sh.set_var(variable, scratch.path());
    }
    sh.remove_path(project.join(".godot"))?;
    sh.copy_file(Path::new(BINDING).join("tests/help.gd"), &project)?;
    let settings = sh.read_file(project.join("project.godot"))?;
    let autoload = "\n[autoload]\nHelp=\"*res://help.gd\"\n";
    sh.write_file(project.join("project.godot"), settings + autoload)?;
    let printed = run_cleanly(sh, headless(sh, &project, &["--editor", "--quit-after", "10000"])?)?;
    let report = printed.lines().find(|line| line.starts_with("The editor has help"));
    println!("{}", report.with_context(|| format!("the editor printed:\n{printed}"))?);
    Ok(())
}
