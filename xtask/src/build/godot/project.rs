//! Builds Godot projects that have the add-on.

use super::addon;
use crate::host;
use crate::tools::godot_engine;
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::Shell;

pub const BINDING: &str = "bindings/godot";

pub fn write(sh: &Shell) -> Result<()> {
    sh.remove_path("target/godot")?;
    let project = example(sh, "target/godot")?;
    println!("Copy {} into your project.", project.join("addons").display());
    println!("To see the example: godot --path {}", project.display());
    Ok(())
}

pub fn example(sh: &Shell, destination: &str) -> Result<PathBuf> {
    project(sh, "examples/flight", destination)
}

/// Copies the files of one of the binding's projects, and gives it the add-on.
fn project(sh: &Shell, source: &str, destination: &str) -> Result<PathBuf> {
    let project = sh.create_dir(destination)?;
    for file in host::files_in(sh, Path::new(BINDING).join(source))? {
        sh.copy_file(file, &project)?;
    }
    addon::lay_out(sh, &project, &[(host::target(sh)?, addon::build(sh, None)?)])?;
    // The editor writes this list, and a project that it has never opened needs one too.
    let list = "res://addons/sameseed/sameseed.gdextension\n";
    sh.write_file(project.join(".godot/extension_list.cfg"), list)?;
    Ok(project)
}

/// Copies scripts into a project, and has Godot start each one. Its node has the name of its file.
pub fn add_autoloads(sh: &Shell, project: &Path, scripts: &[PathBuf]) -> Result<()> {
    let mut settings = sh.read_file(project.join("project.godot"))? + "\n[autoload]\n";
    for script in scripts {
        sh.copy_file(script, project)?;
        let name = script.file_stem().unwrap_or_default().display();
        settings += &format!("{name}=\"*res://{name}.gd\"\n");
    }
    Ok(sh.write_file(project.join("project.godot"), settings)?)
}

/// The command that readies a script's node, and fails if Godot reports any error. The script's
/// arguments are the user arguments after the first.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let project = project(sh, "runner", "target/godot-runner")?;
    let source = sh.current_dir().join(source);
    godot_engine::headless(sh, &project, &["--script", "run.gd", "--", &source.to_string_lossy()])
}
