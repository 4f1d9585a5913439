//! The C++ headers, and the dispatch of the C++ replay.

mod class;
mod data;
mod function;
mod param;
mod replay;
pub mod types;

use crate::file::File;
use crate::signature::all_classes;

pub fn files() -> Vec<File> {
    let path = |name: &str| format!("include/sameseed/generated/{name}.hpp");
    let classes = all_classes().map(class::Header::of).map(|it| File::new(path(&it.name), it));
    let others = [
        File::new(path("records"), data::Header::Records),
        File::new(path("options"), data::Header::Options),
        File::new("include/sameseed.hpp", class::Umbrella),
        File::new("bindings/cpp/tests/generated/dispatch.hpp", replay::Dispatch),
    ];
    classes.chain(others).collect()
}
