//! The manual's pictures of the example and of the inspector.

use super::project::{BINDING, add_autoloads, example};
use crate::host;
use crate::tools::godot_engine::{self, on_a_screen};
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::Shell;

pub fn write(sh: &Shell) -> Result<()> {
    let (sh, scratch) = (&sh.clone(), sh.create_temp_dir()?);
    godot_engine::keep_settings_in(sh, scratch.path());
    let project = example(sh, &scratch.path().join("project").to_string_lossy())?;
    let scripts = Path::new(BINDING).join("screenshots");
    let shoot = |name: &str, args: &[&str]| {
        let picture = sh.current_dir().join("docs/images").join(name);
        sh.remove_path(&picture)?;
        let command = on_a_screen(sh, &project, args)?;
        let output =
            host::command(sh, &command).arg("--").arg(&picture).ignore_status().output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(picture.exists(), "Godot did not save {name}, and reported:\n{errors}");
        Ok(())
    };
    sh.copy_file(scripts.join("flight.gd"), &project)?;
    shoot("godot-flight.jpg", &["--script", "flight.gd"])?;
    add_autoloads(sh, &project, &[scripts.join("inspector.gd")])?;
    shoot("godot-inspector.png", &["--editor"])
}
