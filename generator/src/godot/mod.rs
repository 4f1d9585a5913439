//! The Godot add-on's classes, their help in the editor, and the replay's dispatch.

mod class;
pub mod forms;
mod help;
mod idioms;
mod method;
mod properties;
mod replay;
pub mod types;

use crate::file::File;
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Class, classes};

#[derive(Template)]
#[template(path = "godot/mod.rs.jinja")]
struct Index(Vec<String>);

pub fn files() -> Vec<File> {
    let stem = |class: &Class| class.flat_name().to_snake_case();
    let path = |stem: &str, extension| format!("bindings/godot/src/generated/{stem}.{extension}");
    let mut files = vec![
        File::new(path("mod", "rs"), Index(classes().iter().map(stem).collect())),
        File::new("bindings/godot/tests/generated/dispatch.gd", replay::Dispatch),
    ];
    for class in classes() {
        let module = class::Module::of(class);
        files.push(File::new(path(&stem(class), "xml"), help::Page(&module)));
        files.push(File::new(path(&stem(class), "rs"), module));
    }
    files
}
