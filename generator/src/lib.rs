//! Writes the bindings from the description in `api`. `cargo xtask generate` formats and saves them.
//!
//! `signature` lowers each call once. An emitter then decides what its language makes of that, and
//! its files under `templates` say how the result looks.

mod abi;
mod bench;
mod c_function;
mod cli;
mod cpp;
mod csharp;
mod file;
mod godot;
mod js;
pub mod npm;
mod playground;
mod python;
mod reference;
mod rust;
mod rust_types;
mod signature;
mod text;

pub use file::{File, Layout};

pub type Emitter = (&'static str, fn() -> Vec<File>);

pub const EMITTERS: &[Emitter] = &[
    ("rust", rust::files),
    ("abi", abi::files),
    ("cpp", cpp::files),
    ("csharp", csharp::files),
    ("python", python::files),
    ("js", js::files),
    ("godot", godot::files),
    ("cli", cli::files),
    ("playground", playground::files),
    ("reference", reference::files),
    ("bench", bench::files),
];
