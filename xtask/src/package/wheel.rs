//! Python's wheel.

use super::compile;
use super::libraries::PACKAGES;
use super::target::Target;
use crate::{host, tools};
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// Builds the wheel for this machine, and returns its folder.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let (python, host) = (tools::python(sh)?, host::target(sh)?);
    let folder = sh.current_dir().join(PACKAGES).join("python");
    sh.remove_path(&folder)?;
    let sh = &sh.clone();
    compile::set_linker(sh, Target(&host))?;
    cmd!(sh, "{python} -m maturin build --target {host} --interpreter {python} --out {folder}")
        .run()?;
    Ok(folder)
}
