//! The P/Invoke declarations.

use super::types::native_type;
use crate::c_function::{CFunction, CParam, CType, c_name};
use crate::signature::{all_classes, objects, signatures};
use crate::text::commas;
use askama::Template;
use sameseed_api::{Input, Note, Scalar, classes, options};

#[derive(Template)]
#[template(path = "csharp/native.cs.jinja")]
pub struct Native;

fn declaration(function: &CFunction) -> String {
    let parameter = |CParam { name, of }: &CParam| {
        format!("{} {}", spelled(of), if name == "out" { "output" } else { name })
    };
    let result = function.returns.as_ref().map_or("void".into(), spelled);
    format!("{result} {}({})", function.symbol, commas(function.params().map(parameter)))
}

fn spelled(c_type: &CType) -> String {
    match c_type {
        CType::Scalar(scalar) => native_type(*scalar).into(),
        CType::Char => "byte".into(),
        CType::Status => "int".into(),
        // The binding keeps each handle's memory in a `ulong[]`, and passes a value in the same way.
        CType::Object(_) => "ulong".into(),
        CType::Struct(name) => name.clone(),
        CType::Const(target) | CType::Mut(target) => spelled(target) + "*",
    }
}
