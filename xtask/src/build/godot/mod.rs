//! Builds Godot projects that have the add-on.

pub mod addon;

use super::island;
use crate::host;
use crate::tools::godot_engine;
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use xshell::Shell;

pub const BINDING: &str = "bindings/godot";

pub fn write(sh: &Shell) -> Result<()> {
    let project = example(sh, "target/godot")?;
    println!("Copy {} into your project.", project.join("addons").display());
    println!("To see the example: godot --path {}", project.display());
    Ok(())
}

/// The example project, with its recipe.
pub fn example(sh: &Shell, destination: &str) -> Result<PathBuf> {
    let project = project(sh, "examples", destination)?;
    sh.copy_file(island::RECIPE, &project)?;
    Ok(project)
}

/// Copies the files of one of the binding's projects, and gives it the add-on.
pub fn project(sh: &Shell, source: &str, destination: &str) -> Result<PathBuf> {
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

/// The command that readies a script's node, and fails if Godot reports any error. The script's
/// arguments are the user arguments after the first.
pub fn program(sh: &Shell, source: &Path) -> Result<Vec<OsString>> {
    let project = project(sh, "runner", "target/godot-runner")?;
    let source = sh.current_dir().join(source);
    godot_engine::headless(sh, &project, &["--script", "run.gd", "--", &source.to_string_lossy()])
}
