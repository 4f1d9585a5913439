//! Parameters: how C++ takes them, and how it hands them to C.

use super::types::{is_integer, item_type, native_type};
use crate::signature::Form;
use sameseed_api::{Class, Input, Param};

pub fn declared(class: &Class, form: &Form, &Param { name, input, .. }: &Param) -> String {
    match input {
        Input::Scalar(scalar) if is_integer(scalar) => format!("Integer {name}"),
        Input::Scalar(scalar) => format!("{} {name}", item_type(scalar.into())),
        Input::Text => format!("Text {name}"),
        Input::Bytes => format!("Bytes {name}"),
        Input::Slice(scalar) if is_integer(scalar) => format!("const Integers &{name}"),
        Input::Slice(_) => format!("const Reals &{name}"),
        Input::Items => format!("Items &&{name}"),
        Input::Entries | Input::Values => format!("const Entries &{name}"),
        Input::Names => format!("const Names &{name}"),
        Input::Choice(choice) => format!("{} {name}", choice.name),
        Input::Options(options) => format!("const {} &{name}", options.name),
        Input::Source => format!("{} &{name}", form.generator.name),
        Input::Key => format!("const {} &{name}", form.generator.name),
        Input::Peer => format!("const {} &{name}", class.name),
    }
}

pub fn default(param: &Param) -> String {
    match (param.input, param.default) {
        (Input::Options(_) | Input::Values, _) => " = {}".into(),
        (Input::Choice(choice), _) => {
            choice.default().map(|first| format!(" = {}::{first}", choice.name)).unwrap_or_default()
        }
        (_, Some(default)) => format!(" = {default}"),
        (_, None) => String::new(),
    }
}

pub fn passed(&Param { name, input, .. }: &Param) -> String {
    match input {
        Input::Scalar(scalar) if is_integer(scalar) => {
            format!("{name}.as<{}>(\"{name}\")", native_type(scalar))
        }
        Input::Scalar(_) => name.into(),
        Input::Slice(scalar) if is_integer(scalar) => {
            format!("{name}.as<{}>(\"{name}\").data(), {name}.size()", native_type(scalar))
        }
        Input::Text
        | Input::Bytes
        | Input::Slice(_)
        | Input::Entries
        | Input::Values
        | Input::Names => {
            format!("{name}.data(), {name}.size()")
        }
        Input::Items => format!("detail::count_in_order({name})"),
        Input::Choice(_) => format!("static_cast<std::uint64_t>({name})"),
        Input::Options(_) => format!("detail::address_of(detail::to_c({name}))"),
        Input::Source | Input::Key | Input::Peer => format!("{name}.handle()"),
    }
}

/// For each integer in a parameter, the expression that tells why C cannot take it.
pub fn misfits(param: &Param) -> impl Iterator<Item = String> {
    param.fields().iter().filter_map(|&Param { name, input, .. }| {
        let (Input::Scalar(scalar) | Input::Slice(scalar)) = input else { return None };
        let integer = match param.input {
            Input::Options(_) => format!("Integer({}.{name})", param.name),
            _ => name.into(),
        };
        is_integer(scalar).then(|| format!("{integer}.misfit<{}>(\"{name}\")", native_type(scalar)))
    })
}
