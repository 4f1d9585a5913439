//! Compilers and emulators each use one core, so they run side by side.

use anyhow::{Result, ensure};
use std::sync::Mutex;
use std::thread;
use xshell::Shell;

/// What a job does. It returns a line about what it found.
type Work<'a> = Box<dyn FnOnce(&Shell) -> Result<String> + Send + 'a>;

pub struct Job<'a>(String, Work<'a>);

pub fn job<'a>(
    name: impl Into<String>,
    work: impl FnOnce(&Shell) -> Result<String> + Send + 'a,
) -> Job<'a> {
    Job(name.into(), Box::new(work))
}

/// Starts the jobs in order, as many at a time as there are cores, and reports all that fail.
pub fn in_parallel(sh: &Shell, jobs: Vec<Job>) -> Result<()> {
    let (waiting, failures) = (Mutex::new(jobs.into_iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().expect("no job runs under the lock").next();
    let work_through = |sh: Shell| {
        while let Some(Job(name, work)) = next() {
            match work(&sh.clone()) {
                Ok(report) => println!("{name}: {report}"),
                Err(error) => {
                    let mut failures = failures.lock().expect("no job runs under the lock");
                    failures.push(format!("{name}: {error:#}"));
                }
            }
        }
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for sh in vec![sh.clone(); cores] {
            scope.spawn(|| work_through(sh));
        }
    });
    let failures = failures.into_inner()?;
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}
