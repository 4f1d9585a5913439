//! The Godot add-on: a GDExtension over the Rust API.

mod argument;
mod checksum;
mod error;
#[allow(unsafe_code)]
mod extension;
// Each task of xtask writes it.
#[rustfmt::skip]
mod generated;
mod held;
mod image;
mod items;
mod made;
mod memory;
mod prelude;
mod result;
mod rng;
