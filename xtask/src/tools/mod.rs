//! Finds other people's programs, and installs those that are missing.

mod compiler;
mod conda;
mod debian;
pub mod dotnet;
pub mod godot_engine;
mod install;
pub mod node;
mod path;
mod python;
pub mod toolchain;
pub mod wine;

pub use compiler::Compiler;
pub use conda::{clang_format, cmake, conda, conda_on_path, inside, pinned};
pub use debian::{install_for_tests, system, system_package};
pub use install::{folder, install_once};
pub use path::{add_to_path, find, located, without_rust};
pub use python::{new_venv, python};
