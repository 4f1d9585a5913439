//! What the classes need.

pub use crate::argument::*;
pub use crate::error::*;
pub use crate::held::Held;
pub use crate::image::{Image, image};
pub use crate::items::{ToShuffle, items_of};
pub use crate::made::{Arguments, Made, options_json};
pub use crate::result::*;
pub use godot::prelude::*;
pub use serde_json::json;
