//! Has the Python model write the golden file.

use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

pub const GOLDEN: &str = "tests/golden/golden.txt";

pub fn write(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(GOLDEN, modelled(sh)?)?)
}

pub fn modelled(sh: &Shell) -> Result<String> {
    let python = tools::python(sh)?;
    let _folder = sh.push_dir("tests");
    // `read` drops the last newline.
    Ok(cmd!(sh, "{python} -m golden").read()? + "\n")
}
