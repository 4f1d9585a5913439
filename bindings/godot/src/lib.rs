//! The Godot add-on: a GDExtension over the Rust API.

mod argument;
mod checksum;
mod editable;
mod editor;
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
mod paint;
mod prelude;
mod properties;
mod recipe;
mod result;
mod rng;
mod saved_form;
