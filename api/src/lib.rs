//! The one description of the API.
//!
//! `cargo xtask generate` writes the C ABI, each binding's classes, the tool's samplers, the
//! reference page and each replay's dispatch from [`classes`]. It holds no check: limits are here
//! for documents, sliders and tests, and the core alone enforces them.

mod classes;
mod schema;

pub use classes::{choices, classes, options, records, rng, rng_value};
pub use schema::*;
