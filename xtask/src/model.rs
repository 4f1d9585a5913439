//! The Python model, the golden file that it writes, and the statistical tests.

use crate::{rust, tools};
use anyhow::{Result, bail};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use xshell::{Shell, cmd};

const GOLDEN: &str = "tests/golden/golden.txt";

/// The model's golden file, if it is already being written.
static STARTED: Mutex<Option<JoinHandle<Result<String>>>> = Mutex::new(None);

/// The model takes minutes, and other suites often leave a core idle.
pub fn start_early(sh: Shell) -> Result<()> {
    tools::python(&sh)?;
    *STARTED.lock().expect("nothing panics under it") = Some(thread::spawn(move || golden(&sh)));
    Ok(())
}

pub fn test(sh: &Shell) -> Result<()> {
    check_python(sh, &["tests/model", "tests/golden"])?;
    pytest(sh, "tests/model")?;
    let started = STARTED.lock().expect("nothing panics under it").take();
    let modelled =
        started.map_or_else(|| golden(sh), |it| it.join().expect("it returns errors"))?;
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

pub fn write_golden(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(GOLDEN, golden(sh)?)?)
}

pub fn test_fit(sh: &Shell) -> Result<()> {
    check_python(sh, &["tests/fit", "tests/quality"])?;
    let library = rust::library(sh)?.join(format!("{DLL_PREFIX}sameseed{DLL_SUFFIX}"));
    let _library = sh.push_env("SAMESEED_LIBRARY", library);
    pytest(sh, "tests/fit")
}

fn golden(sh: &Shell) -> Result<String> {
    let python = tools::python(sh)?;
    let _folder = sh.push_dir("tests");
    // `read` drops the last newline.
    Ok(cmd!(sh, "{python} -m golden").read()? + "\n")
}

fn check_python(sh: &Shell, folders: &[&str]) -> Result<()> {
    let python = tools::python(sh)?;
    cmd!(sh, "{python} -m ruff check --quiet {folders...}").run()?;
    cmd!(sh, "{python} -m ruff format --check --quiet {folders...}").run()?;
    Ok(cmd!(sh, "{python} -m mypy --config-file tests/model/mypy.ini {folders...}").run()?)
}

fn pytest(sh: &Shell, folder: &str) -> Result<()> {
    let python = tools::python(sh)?;
    Ok(cmd!(sh, "{python} -m pytest --quiet {folder}").run()?)
}
