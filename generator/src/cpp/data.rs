//! Records, choices and options.

use super::param::default;
use super::types::{is_integer, native_type, option_type};
use crate::c_function::c_name;
use crate::rust_types::is_of_a_runtime;
use crate::text::comment;
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Input, Param, Shape, choices, classes, options, records};

#[derive(Template)]
pub enum Header {
    #[template(path = "cpp/records.hpp.jinja")]
    Records,
    #[template(path = "cpp/options.hpp.jinja")]
    Options,
}

fn field_doc(field: &Param) -> String {
    let limits = field.limits.map(|limits| format!(" It must be {limits}.")).unwrap_or_default();
    comment("///", [format!("{}{limits}", field.doc)])
}

fn to_c(&Param { name, input, .. }: &Param) -> String {
    match input {
        Input::Choice(_) => format!("static_cast<std::uint64_t>(options.{name})"),
        Input::Scalar(scalar) if is_integer(scalar) => {
            format!("Integer(options.{name}).as<{}>(\"{name}\")", native_type(scalar))
        }
        _ => format!("options.{name}"),
    }
}
