//! The Python package: its native classes, type stubs and exports, and its replay's dispatch.

mod body;
mod class;
mod habits;
mod method;
mod package;
mod replay;
mod runtimes;
mod signature;
mod stub;
mod wrapper;

use crate::file::File;
use heck::ToSnakeCase;
use sameseed_api::{Class, Nature, classes};

const NATIVE: &str = "bindings/python/src/generated";
const PACKAGE: &str = "bindings/python/python/sameseed";

pub fn files() -> Vec<File> {
    let mut files = vec![
        File::new(format!("{NATIVE}/mod.rs"), class::registry()),
        File::new(format!("{PACKAGE}/__init__.py"), package::exports()),
        File::new(format!("{PACKAGE}/compat.py"), package::runtimes()),
        File::new(format!("{PACKAGE}/_native.pyi"), stub::stub()),
        File::new("bindings/python/tests/dispatch.py", replay::dispatch()),
    ];
    for class in classes() {
        let name = module_name(class);
        files.push(File::new(format!("{NATIVE}/{name}.rs"), class::module(class)));
        if class.nature == Nature::Functions {
            let path = format!("{PACKAGE}/{name}.py");
            files.push(File::new(&path, package::namespace(class)));
        }
    }
    files
}

fn module_name(class: &Class) -> String {
    if class.is_runtime() { class.c_name.to_owned() } else { class.name.to_snake_case() }
}

/// The classes that are not namespaces.
fn objects() -> impl Iterator<Item = &'static Class> {
    classes().iter().filter(|class| class.nature != Nature::Functions)
}
