//! Builds and runs short programs in any language: those of the manual and of the playground.

use crate::build::{cpp, csharp, godot, js, python, rust};
use crate::host::{Builder, NotRun, Program, in_parallel, job};
use anyhow::{Context, Result, ensure};
use std::sync::OnceLock;
use xshell::Shell;

/// A builder, and the extensions of its files. The slowest come first.
const BUILDERS: [(&str, Builder, &[&str]); 6] = [
    ("C and C++", cpp::program, &["c", "cpp"]),
    ("C#", csharp::program, &["cs"]),
    ("GDScript", godot::program, &["gd"]),
    ("Rust", rust::program, &["rs"]),
    ("Python", python::program, &["py"]),
    ("JavaScript", js::program, &["js"]),
];

pub struct Sample {
    pub source: String,
    /// What it should print, if that is stated.
    pub expected: Option<String>,
}

/// Fails unless each sample runs, and prints what `agree` takes for the expected text.
pub fn check(sh: &Shell, samples: &[Sample], agree: fn(&str, &str) -> bool) -> Result<()> {
    ensure!(!samples.is_empty(), "there are no samples");
    let not_run = &OnceLock::new();
    let jobs = BUILDERS.map(|(language, builder, extensions)| {
        let is_own = move |sample: &&Sample| {
            sample.source.rsplit_once('.').is_some_and(|(_, it)| extensions.contains(&it))
        };
        job(language, move |_| {
            let mut count = 0;
            for Sample { source, expected } in samples.iter().filter(is_own) {
                let printed = Program::build(builder, source).and_then(|it| it.run(&[]));
                if let Some(&reason) = printed.as_ref().err().and_then(|it| it.downcast_ref()) {
                    not_run.get_or_init(|| -> NotRun { reason });
                    break;
                }
                let printed = printed.with_context(|| format!("in {source}"))?;
                if let Some(expected) = expected {
                    ensure!(
                        agree(&printed, expected),
                        "{source} printed:\n{printed}\nand should print:\n{expected}"
                    );
                }
                count += 1;
            }
            Ok(format!("{count} samples ran"))
        })
    });
    in_parallel(sh, jobs.into())?;
    not_run.get().map_or(Ok(()), |&reason| Err(reason.into()))
}
