//! The Godot add-on.

pub mod addon;
pub mod engine;
mod export;
mod suite;

pub use suite::test;

use crate::demo::Program;
use crate::host;
use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::Shell;

const BINDING: &str = "bindings/godot";
const MANIFEST: &str = "bindings/godot/Cargo.toml";

pub fn write(sh: &Shell) -> Result<()> {
    let project = project(sh, "examples", "target/godot")?;
    println!("Copy {} into your project.", project.join("addons").display());
    println!("To see the example: godot --path {}", project.display());
    Ok(())
}

/// The files directly inside one of the binding's folders.
fn files(sh: &Shell, folder: &str) -> Result<Vec<PathBuf>> {
    let mut paths = sh.read_dir(Path::new(BINDING).join(folder))?;
    paths.retain(|path| path.is_file());
    Ok(paths)
}

/// Copies the files of one of the binding's projects, and gives it the add-on.
fn project(sh: &Shell, source: &str, destination: &str) -> Result<PathBuf> {
    let project = sh.create_dir(destination)?;
    for file in files(sh, source)? {
        sh.copy_file(file, &project)?;
    }
    addon::lay_out(sh, &project, &[(host::target(sh)?, addon::build(sh, None)?)])?;
    // The editor writes this list, and a project that it has never opened needs one too.
    let list = "res://addons/sameseed/sameseed.gdextension\n";
    sh.write_file(project.join(".godot/extension_list.cfg"), list)?;
    Ok(project)
}

fn headless(sh: &Shell, project: &Path, more: &[&str]) -> Result<Vec<OsString>> {
    let mut command = engine::command(sh)?;
    command.extend(["--headless".into(), "--no-header".into(), "--path".into(), project.into()]);
    command.extend(more.iter().map(OsString::from));
    Ok(command)
}

/// Returns what a command prints, if Godot reports no error.
fn run_cleanly(sh: &Shell, command: Vec<OsString>) -> Result<String> {
    let output = sh.cmd(&command[0]).args(&command[1..]).ignore_status().output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_clean = output.status.success() && !errors.contains("ERROR");
    ensure!(is_clean, "Godot ended with {}, and reported:\n{errors}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// The command that readies a script's node, and fails if Godot reports any error. The script's
/// arguments are the user arguments after the first.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let project = project(sh, "runner", "target/godot-runner")?;
    let source = sh.current_dir().join(source);
    headless(sh, &project, &["--script", "run.gd", "--", &source.to_string_lossy()])
}

pub fn bench(_: &Shell) -> Result<String> {
    Program::build(program, "benches/godot/single.gd")?.run(&[])
}

pub fn bench_bulk() -> Result<String> {
    Program::build(program, "benches/godot/bulk.gd")?.run(&[])
}
