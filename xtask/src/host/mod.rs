//! This machine: its shells, files, programs and cores.

mod choice;
mod files;
mod jobs;
mod machine;
mod program;
mod shell;

pub use choice::chosen;
pub use files::{copy_folder, files_in, files_under};
pub use jobs::{in_parallel, job};
pub use machine::{NotRun, linux_only, target};
pub use program::{Builder, Program};
pub use shell::{cargo_folder, command, run_silently, run_with, shell};
