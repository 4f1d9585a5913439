//! The Rust source of the C ABI, from which cbindgen makes the header, and the C replay's dispatch.

mod class;
mod export;
mod replay;
mod settings;

use crate::file::File;
use crate::signature::all_classes;
use askama::Template;

#[derive(Template)]
#[template(path = "abi/mod.rs.jinja")]
struct Index {
    modules: Vec<&'static str>,
}

pub fn files() -> Vec<File> {
    let path = |name| format!("src/ffi/generated/{name}.rs");
    let classes =
        all_classes().map(|class| File::new(path(class.c_name), class::Module::of(class)));
    let modules = all_classes().map(|class| class.c_name).chain(["settings"]).collect();
    let others = [
        File::new(path("settings"), settings::Module::new()),
        File::new(path("mod"), Index { modules }),
        File::new("tests/c/generated/dispatch.h", replay::Dispatch::new()),
    ];
    classes.chain(others).collect()
}
