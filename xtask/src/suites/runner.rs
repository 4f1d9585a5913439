//! Runs suites, and reports on them.

use crate::host::{NotRun, shell};
use anyhow::{Result, bail};
use std::time::Instant;
use xshell::Shell;

pub type Suite = (&'static str, fn(&Shell) -> Result<()>);

pub fn run_suites(suites: Vec<&Suite>) -> Result<()> {
    let (mut passed, mut failed, mut left_out) = (0, Vec::new(), Vec::new());
    for (name, run) in suites {
        println!("\n== {name}");
        let start = Instant::now();
        match run(&shell()?) {
            Ok(()) => passed += 1,
            Err(error) if error.is::<NotRun>() => {
                left_out.push(format!("{name}: {}", error.root_cause()));
            }
            Err(error) => failed.push(format!("{name}: {error:#}")),
        }
        println!("== {name} took {} s", start.elapsed().as_secs());
    }
    if !left_out.is_empty() {
        println!("\nThis machine did not run:\n{}", left_out.join("\n"));
    }
    println!("\nsuites: {passed} passed, {} failed, {} skipped", failed.len(), left_out.len());
    if !failed.is_empty() {
        bail!("{}", failed.join("\n"));
    }
    Ok(())
}
