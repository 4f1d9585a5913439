//! The island example, whose programs in every language load one recipe.

use crate::host::shell;
use anyhow::Result;

pub const RECIPE: &str = "examples/island.recipe";

/// What `run` gives for a program's arguments: the recipe, and then a seed and a rectangle.
pub fn run<T>(view: &[&str; 5], run: impl FnOnce(&[&str]) -> Result<T>) -> Result<T> {
    // Godot runs in its project's folder.
    let recipe = shell()?.current_dir().join(RECIPE);
    run(&[&[&*recipe.to_string_lossy()], &view[..]].concat())
}
