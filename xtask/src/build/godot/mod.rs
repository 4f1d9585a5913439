//! The Godot add-on, the projects that have it, and the manual's pictures of them.

pub mod addon;
mod project;
pub mod screenshots;

pub use project::{BINDING, add_autoloads, example, program, write};
