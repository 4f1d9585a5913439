//! Opens the example in an editor that has never seen the add-on, and uses it as a designer would.

use crate::build::godot::{self, BINDING};
use crate::host;
use crate::tools::godot_engine::{self, headless};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use xshell::Shell;

/// The one error that the editor must report, although nothing uses that file.
const MISTAKE: &str = "ERROR: res://mistake.recipe: line 2, column 5: nothing is called 'c'";

/// What `help.gd` and `editor.gd` print as they finish.
const REPORTS: [&str; 2] = ["The editor has help", "editor.gd: "];

pub fn test(sh: &Shell) -> Result<()> {
    let (sh, scratch) = (&sh.clone(), sh.create_temp_dir()?);
    godot_engine::keep_settings_in(sh, scratch.path());
    let project = godot::example(sh, &scratch.path().join("project").to_string_lossy())?;
    sh.remove_path(project.join(".godot"))?;
    let source = |file: &str| Path::new(BINDING).join(file);
    for file in ["runner/errors.gd", "runner/world.recipe", "tests/results.gd", "tests/suite.gd"] {
        sh.copy_file(source(file), &project)?;
    }
    sh.write_file(project.join("mistake.recipe"), "a = 1\nb = c\n")?;
    godot::add_autoloads(sh, &project, &["tests/help.gd", "tests/editor.gd"].map(source))?;

    let editor = headless(sh, &project, &["--editor", "--quit-after", "10000", "flight.tscn"])?;
    let output = host::command(sh, &editor).ignore_status().output()?;
    let (printed, errors) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    let is_expected = errors.matches("ERROR").count() == 1 && errors.contains(MISTAKE);
    let status = output.status;
    ensure!(status.success() && is_expected, "the editor ended with {status}, after:\n{errors}");
    for report in REPORTS {
        let line = printed.find(report).and_then(|at| printed[at..].lines().next());
        println!("{}", line.with_context(|| format!("the editor printed:\n{printed}"))?);
    }
    Ok(())
}
