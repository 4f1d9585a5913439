//! Libraries for any target, and packages of them that need no Rust.

pub mod archive;
pub mod compile;
mod godot;
pub mod libraries;
pub mod nuget;
pub mod target;
pub mod task;
pub mod unity;
pub mod unreal;
pub mod wheel;
