//! What Rust needs of the description: the generator's method for each law, and the tests' tables.

mod laws;
mod replay;

use crate::file::File;

pub fn files() -> Vec<File> {
    vec![
        File::new("src/sample/laws/generated.rs", laws::Module::new()),
        File::new("tests/rust/generated/dispatch.rs", replay::Dispatch::new()),
    ]
}
