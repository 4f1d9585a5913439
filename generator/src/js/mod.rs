//! JavaScript's classes, the entry point of each package, and the dispatch of the replay.

mod class;
mod doc;
pub mod entry;
mod forms;
mod function;
mod inputs;
mod replay;
pub mod values;

use crate::file::File;
use crate::npm;
use sameseed_api::classes;

pub fn files() -> Vec<File> {
    let path = |stem| format!("bindings/js/lib/generated/{stem}.js");
    let modules =
        classes().iter().map(|it| File::new(path(class::stem(it)), class::Module::of(it)));
    let entries =
        npm::all().into_iter().map(|it| File::new(path(npm::entry(it)), entry::Entry(it)));
    let index = File::new(path(npm::WORLD_INDEX.into()), entry::WorldIndex);
    let dispatch = File::new("bindings/js/tests/generated/dispatch.js", replay::Dispatch);
    let binary = File::new("bindings/js/lib/generated/binary.d.ts", entry::Binary);
    modules.chain(entries).chain([index, binary, dispatch]).collect()
}
