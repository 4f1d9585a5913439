//! Engines: the recurrences that make native outputs. They know nothing of buffers or samplers.

mod interface;
mod minstd;
mod name;
mod registry;
mod sfc;
mod sfc_wide;

pub(crate) use interface::{Engine, Jump, Range, exact_words};
pub(crate) use name::{full_name, parse_name};
pub use registry::{DEFAULT_ENGINE, EngineInfo, engines};
pub(crate) use registry::{FAMILIES, Family};
