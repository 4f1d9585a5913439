//! What the classes need.

pub use crate::argument::*;
pub use crate::editable::{Editable, HasDefaults};
pub use crate::error::*;
pub use crate::held::Held;
pub use crate::image::{Image, image};
pub use crate::items::{ToShuffle, items_of};
pub use crate::made::{Made, Restorable};
pub use crate::properties::changing;
pub use crate::result::*;
pub use crate::saved_form::{Arguments, options_json};
pub use godot::prelude::*;
pub use serde_json::json;
pub use std::sync::Arc;
