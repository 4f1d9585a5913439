//! The Godot add-on: a GDExtension over the Rust API.

mod argument;
mod error;
#[allow(unsafe_code)]
mod extension;
mod generated;
mod held;
mod image;
mod items;
mod made;
mod memory;
mod result;
mod rng;

/// What the classes need.
mod prelude {
    pub use crate::argument::*;
    pub use crate::error::*;
    pub use crate::generated::SameSeedRng;
    pub use crate::held::Held;
    pub use crate::image::{Image, image};
    pub use crate::items::{ToShuffle, items_of};
    pub use crate::made::{Arguments, Made, options_json};
    pub use crate::result::*;
    pub use godot::prelude::*;
    pub use serde_json::json;
}
