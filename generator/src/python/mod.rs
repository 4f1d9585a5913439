//! The Python package: its native classes, type stubs and exports, and its replay's dispatch.

mod body;
mod class;
mod doc;
mod function;
mod habits;
mod invoke;
pub mod member;
mod package;
mod parameter;
mod replay;
mod stub;

use crate::file::File;
use class::{Module, Registry, module_name};
use sameseed_api::classes;

pub fn files() -> Vec<File> {
    let native = |name: &str| format!("bindings/python/src/generated/{name}.rs");
    let package = |name: &str| format!("bindings/python/python/sameseed/_generated/{name}");
    let modules =
        classes().iter().map(|class| File::new(native(&module_name(class)), Module { class }));
    let exports = package::exports().map(|it| File::new(package(&format!("{}.py", it.module)), it));
    let others = [
        File::new(native("mod"), Registry),
        File::new(package("__init__.py"), package::Init),
        File::new(package("__init__.pyi"), stub::Stub),
        File::new("bindings/python/tests/generated/dispatch.py", replay::Dispatch),
    ];
    modules.chain(exports).chain(others).collect()
}
