//! The Python model, the golden file that it writes, and the statistical tests.

use super::common::lint;
use crate::build::golden::{self, GOLDEN};
use crate::build::rust;
use crate::tools;
use anyhow::{Result, bail};
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use xshell::{Shell, cmd};

/// The model's golden file, if it is already being written.
static STARTED: Mutex<Option<JoinHandle<Result<String>>>> = Mutex::new(None);

/// The model takes minutes, and other suites often leave a core idle.
pub fn start_early(sh: Shell) -> Result<()> {
    tools::python(&sh)?;
    *STARTED.lock().expect("nothing panics under it") =
        Some(thread::spawn(move || golden::modelled(&sh)));
    Ok(())
}

pub fn test(sh: &Shell) -> Result<()> {
    lint::python(sh, &["tests/model", "tests/golden"])?;
    pytest(sh, "tests/model")?;
    let started = STARTED.lock().expect("nothing panics under it").take();
    let modelled =
        started.map_or_else(|| golden::modelled(sh), |it| it.join().expect("it returns errors"))?;
    let committed = sh.read_file(GOLDEN)?;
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
