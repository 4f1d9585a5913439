//! Builds the library and programs in each language, and what is made from the sources.

pub mod cpp;
pub mod csharp;
pub mod generate;
pub mod godot;
pub mod golden;
pub mod island;
pub mod js;
pub mod manual;
pub mod notices;
pub mod pictures;
pub mod playground;
pub mod python;
mod recipe_pictures;
pub mod rust;
pub mod wasm;
