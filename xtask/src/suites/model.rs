//! The Python model, the golden file that it writes, and the statistical tests.

use super::common::lint;
use crate::build::golden::{self, GOLDEN};
use crate::build::rust;
use crate::tools;
use anyhow::{Result, bail};
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    lint::python(sh, &["tests/model", "tests/golden"])?;
    pytest(sh, "tests/model")?;
    let (committed, modelled) = (sh.read_file(GOLDEN)?, golden::modelled(sh)?);
    if committed != modelled {
        let same = committed.lines().zip(modelled.lines()).take_while(|(a, b)| a == b).count();
        bail!(
            "the model departs from {GOLDEN} at line {}. After adding cases, run `cargo xtask \
             golden`. A value that changes is a changed stream.",
            same + 1
        );
    }
    Ok(())
}

pub fn test_fit(sh: &Shell) -> Result<()> {
    lint::python(sh, &["tests/fit", "tests/quality"])?;
    let _library = sh.push_env("SAMESEED_LIBRARY", rust::shared_library(sh)?);
    pytest(sh, "tests/fit")
}

fn pytest(sh: &Shell, folder: &str) -> Result<()> {
    let python = tools::python(sh)?;
    Ok(cmd!(sh, "{python} -m pytest --quiet {folder}").run()?)
}
