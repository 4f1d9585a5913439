//! The parts of the command line that follow the library.

mod arguments;
mod layers;
mod runtimes;
mod samplers;

use crate::file::File;

pub fn files() -> Vec<File> {
    vec![
        File::new("cli/src/draw/generated.rs", samplers::Module::new()),
        File::new("cli/src/runtime/generated.rs", runtimes::Module::new()),
        File::new("cli/src/image/generated.rs", layers::Module::new()),
    ]
}
