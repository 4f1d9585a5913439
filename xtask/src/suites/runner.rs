//! Runs suites, and reports on them.

use crate::host::{NotRun, shell};
use anyhow::{Result, bail};
use std::iter;
use std::sync::Mutex;
use std::thread;
use std::time::Instant;
use xshell::Shell;

pub type Suite = (&'static str, fn(&Shell) -> Result<()>);

/// A suite often leaves a core idle, so those that stand `apart` run on a second thread. The first
/// thread joins in once it has run the others.
pub fn run_suites(in_turn: Vec<&Suite>, apart: Vec<&Suite>) -> Result<()> {
    let waiting = Mutex::new(apart.into_iter());
    let next = || waiting.lock().expect("no suite runs under the lock").next();
    let outcomes = thread::scope(|scope| {
        let beside = scope.spawn(|| Vec::from_iter(iter::from_fn(next).map(run)));
        let mut outcomes = Vec::from_iter(in_turn.into_iter().chain(iter::from_fn(next)).map(run));
        outcomes.extend(beside.join().expect("a suite returns its errors"));
        outcomes
    });
    report(outcomes)
}

fn run(&(name, test): &Suite) -> (&'static str, Result<()>) {
    println!("\n== {name}");
    let start = Instant::now();
    let result = shell().and_then(|sh| test(&sh));
    println!("== {name} took {} s", start.elapsed().as_secs());
    (name, result)
}

fn report(outcomes: Vec<(&str, Result<()>)>) -> Result<()> {
    let (mut passed, mut failed, mut left_out) = (0, Vec::new(), Vec::new());
    for (name, result) in outcomes {
        match result {
            Ok(()) => passed += 1,
            Err(error) if error.is::<NotRun>() => {
                left_out.push(format!("{name}: {}", error.root_cause()));
            }
            Err(error) => failed.push(format!("{name}: {error:#}")),
        }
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
