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

use super::{File, NOTICE, rust_file};
use anyhow::Result;
use heck::ToSnakeCase;
use sameseed_api::{Class, Nature, classes};
use xshell::{Shell, cmd};

const NATIVE: &str = "bindings/python/src/generated";
const PACKAGE: &str = "bindings/python/python/sameseed";

pub fn files(sh: &Shell) -> Result<Vec<File>> {
    let mut files = vec![
        rust_file(sh, &format!("{NATIVE}/mod.rs"), &class::registry())?,
        python_file(sh, &format!("{PACKAGE}/__init__.py"), &package::exports())?,
        python_file(sh, &format!("{PACKAGE}/compat.py"), &package::runtimes())?,
        python_file(sh, &format!("{PACKAGE}/_native.pyi"), &stub::stub())?,
        python_file(sh, "bindings/python/tests/dispatch.py", &replay::dispatch())?,
    ];
    for class in classes() {
        let name = module_name(class);
        files.push(rust_file(sh, &format!("{NATIVE}/{name}.rs"), &class::module(class))?);
        if class.nature == Nature::Functions {
            let path = format!("{PACKAGE}/{name}.py");
            files.push(python_file(sh, &path, &package::namespace(class))?);
        }
    }
    Ok(files)
}

fn python_file(sh: &Shell, path: &str, source: &str) -> Result<File> {
    let python = crate::tools::python(sh)?;
    let format = cmd!(sh, "{python} -m ruff format --no-cache --stdin-filename {path}");
    Ok((path.to_owned(), format.stdin(format!("# {NOTICE}\n{source}")).read()? + "\n"))
}

fn module_name(class: &Class) -> String {
    if class.is_runtime() { class.c_name.to_owned() } else { class.name.to_snake_case() }
}

/// The classes that are not namespaces.
fn objects() -> impl Iterator<Item = &'static Class> {
    classes().iter().filter(|class| class.nature != Nature::Functions)
}
