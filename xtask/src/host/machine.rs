//! The machine that tasks run on, and the tests that it cannot run.

use anyhow::Result;
use std::fmt;
use xshell::{Shell, cmd};

/// The part of a suite that this machine cannot run. It is named at the end, and is not a failure.
#[derive(Clone, Copy, Debug)]
pub struct NotRun(pub &'static str);

impl fmt::Display for NotRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for NotRun {}

/// Off Linux this ends a suite, and `rest` names what is left out.
pub fn linux_only(rest: &'static str) -> Result<()> {
    if cfg!(target_os = "linux") { Ok(()) } else { Err(NotRun(rest).into()) }
}

/// Rust's name for this machine.
pub fn target(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "rustc --print host-tuple").read()?)
}
