//! The parts of the command line that follow the library.

mod layers;
mod runtimes;
mod samplers;

use crate::file::File;

pub fn files() -> Vec<File> {
    vec![
        File::new("cli/src/draw/generated.rs", samplers::module()),
        File::new("cli/src/runtime/generated.rs", runtimes::module()),
        File::new("cli/src/image/generated.rs", layers::module()),
    ]
}

/// Help is shown as plain text.
fn help(doc: &str) -> String {
    format!("/// {}\n", doc.replace('`', ""))
}
