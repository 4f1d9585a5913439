//! The hosted workflow, which cannot be run here.

use super::runner::Suite;
use crate::command_line::Task;
use crate::{host, tools};
use anyhow::{Context, Result, ensure};
use clap::Parser;
use xshell::{Shell, cmd};

const WORKFLOW: &str = ".github/workflows/ci.yml";

pub fn check(sh: &Shell, known: &[Suite]) -> Result<()> {
    let workflow = sh.read_file(WORKFLOW)?;
    let calls: Vec<_> =
        workflow.lines().filter_map(|line| Some(line.split_once("run: cargo ")?.1)).collect();
    ensure!(!calls.is_empty(), "{WORKFLOW} calls no task");
    for call in calls {
        let words = call.replace("${{ matrix.targets }}", "target");
        let task = Task::try_parse_from(words.split(' '));
        if let Task::Test { suites } = task.with_context(|| format!("{WORKFLOW} runs {call}"))? {
            host::chosen(known, &suites, "suite")?;
        }
    }

    host::linux_only("actionlint")?;
    // It finds shellcheck on PATH, for the scripts inside.
    tools::conda_on_path(sh, "actionlint", &["actionlint=1.7.12", "shellcheck=0.11.0"])?;
    Ok(cmd!(sh, "actionlint {WORKFLOW}").run()?)
}
