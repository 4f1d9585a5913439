//! The C ABI. `include/sameseed.h` is generated from it, and starts with the rules for pointers
//! that every function here relies on.
//!
//! Each function turns its pointers into references in one `unsafe` block, and is then safe code.

#![allow(non_camel_case_types, clippy::missing_safety_doc, clippy::too_many_arguments)]

/// cbindgen:ignore
#[cfg(sameseed_js)]
mod bands;
mod checksum;
mod dice;
mod engines;
mod generated;
mod generator;
mod handle;
mod integers;
mod items;
mod list;
mod names;
mod options;
mod pointers;
mod process;
mod shortcut;
mod status;
mod types;
mod value;

pub use {
    checksum::*, dice::*, engines::*, generated::*, generator::*, integers::*, items::*, list::*,
    names::*, process::*, status::*, value::*,
};

/// What every file of functions needs.
mod prelude {
    pub(super) use super::value::{lend_value, lend_value_mut, sameseed_rng_value};
    pub(super) use super::{
        dice::*, handle::*, list::*, names::*, options::*, pointers::*, status::*, types::*,
    };
}
