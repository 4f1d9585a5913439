//! What a recipe has beyond other resources: a file, and a property for each plain number.

mod file;
mod hooks;
pub mod loader;
mod numbers;
