//! The browser playground.

use super::common::samples::{self, Sample};
use super::common::{browsers, lint};
use crate::build::playground;
use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

/// Where the tests leave the code that the page offers, with each program's result beside it.
const OFFERED: &str = "target/playground-test/code";

pub fn test(sh: &Shell) -> Result<()> {
    playground::build(sh)?;
    lint::javascript(sh, &["playground"])?;
    let tsc = tools::located(sh, "tsc")?;
    cmd!(sh, "{tsc} --project playground").run()?;
    sh.remove_path(OFFERED)?;
    browsers::run_tests_in(sh, "playground/tests")?;

    let mut programs = Vec::new();
    for path in sh.read_dir(OFFERED)? {
        if path.extension().is_some_and(|extension| extension != "txt") {
            let expected = Some(sh.read_file(path.with_extension("txt"))?);
            programs.push(Sample { source: path.to_string_lossy().into(), expected });
        }
    }
    samples::check(sh, &programs, agree)
}

/// Each language prints floats and points in its own way, and some with only six digits.
fn agree(printed: &str, expected: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let has_floats = expected.split_whitespace().any(|word| as_float(word).is_some());
        let parts = |c: char| c.is_ascii_whitespace() || has_floats && "()[],".contains(c);
        text.split(parts).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    let alike = |(printed, expected): (&String, &String)| match as_float(expected) {
        Some(x) => printed.parse().is_ok_and(|y: f64| (x - y).abs() <= 1e-5 * x.abs().max(1.0)),
        None => printed.replace("True", "true").replace("False", "false") == *expected,
    };
    let (printed, expected) = (words(printed), words(expected));
    printed.len() == expected.len() && printed.iter().zip(&expected).all(alike)
}

fn as_float(word: &str) -> Option<f64> {
    word.parse().ok().filter(|x: &f64| word.contains('.') || x.abs() > u64::MAX as f64)
}
