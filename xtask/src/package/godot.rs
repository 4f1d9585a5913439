//! The Godot add-on, for every target that has its library.

use super::libraries::Libraries;
use super::target::Target;
use crate::build::godot::addon;
use anyhow::Result;
use std::path::Path;
use xshell::Shell;

pub fn lay_out(sh: &Shell, libraries: &Libraries, folder: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for target in libraries.targets(sh)? {
        let name = addon::platform(&target).map(|(_, name)| name).ok();
        let library = name.and_then(|name| libraries.file(Target(&target), name));
        found.extend(library.map(|library| (target, library)));
    }
    if !found.is_empty() {
        addon::lay_out(sh, folder, &found)?;
    }
    Ok(found.into_iter().map(|(target, _)| target).collect())
}
