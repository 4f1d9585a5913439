//! Random recipes, and those of the gallery, against the model.

use super::common::lint;
use crate::build::python;
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    let python = python::interpreter(sh)?;
    sh.set_var("MYPYPATH", python::SOURCE);
    lint::python(sh, &["tests/recipes"])?;
    Ok(cmd!(sh, "{python} -m pytest --quiet tests/recipes").run()?)
}
