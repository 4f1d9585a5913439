//! A program in any language, ready to run.

use super::shell::{command, shell};
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;
use xshell::Shell;

/// Builds a program of one file, and returns the command that runs it.
pub type Builder = fn(&Shell, &Path) -> Result<Vec<OsString>>;

/// A built program, with the shell whose settings it needs.
pub struct Program {
    sh: Shell,
    command: Vec<OsString>,
}

impl Program {
    pub fn build(builder: Builder, source: &str) -> Result<Program> {
        let sh = shell()?;
        let command = builder(&sh, &sh.current_dir().join(source))?;
        Ok(Program { sh, command })
    }

    /// What it prints, with the same line ends on every host.
    pub fn run(&self, args: &[&str]) -> Result<String> {
        let command = command(&self.sh, &self.command).args(args);
        Ok(command.read()?.replace("\r\n", "\n"))
    }
}
