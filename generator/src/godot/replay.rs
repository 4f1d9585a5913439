//! How the replay makes any call by its name in the golden file, through typed GDScript.

use super::forms::{is_generated, is_rounded, method_name};
use super::types::{Type, class_name};
use crate::signature::{Signature, objects, replayed};
use crate::text::commas;
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Class, Input, Output, Param, Receiver, Wrapping};

#[derive(Template)]
#[template(path = "godot/dispatch.gd.jinja")]
pub struct Dispatch;

fn slot(class: &Class) -> String {
    format!("the_{}", class.name.to_snake_case())
}

fn read(param: &Param) -> &'static str {
    match param.input {
        Input::Scalar(scalar) if scalar.is_float() => "args.real()",
        Input::Scalar(_) => "args.integer()",
        Input::Text | Input::Choice(_) => "args.text()",
        Input::Bytes => "args.bytes()",
        Input::Slice(_) => "args.list()",
        Input::Items => "range(args.integer())",
        Input::Entries | Input::Values => "args.pairs()",
        Input::Names => "args.names()",
        Input::Options(_) => "args.options()",
        Input::Source | Input::Key | Input::Peer => unreachable!("objects have no field"),
    }
}

/// What the call gives, or its `_array` form if it is counted.
fn result(call: &Signature, is_counted: bool) -> String {
    let (class, name) = (call.class, method_name(call));
    let (form, count) = if is_counted { ("_array", Some("count".into())) } else { ("", None) };
    // With `copy`, the call leaves the current objects as they are.
    let invoke = |suffix: &str, copy: &str| {
        let argument = |param: &Param| match param.input {
            Input::Source => format!("the_rng{copy}"),
            Input::Key => "the_rng".into(),
            Input::Peer => format!("previous[\"{}\"]", class.name),
            _ => param.name.into(),
        };
        let arguments = commas(count.iter().cloned().chain(call.params.iter().map(argument)));
        let receiver = match call.receiver {
            Receiver::None => class_name(class),
            Receiver::Shared => slot(class),
            Receiver::Exclusive => slot(class) + copy,
        };
        let method = format!("{receiver}.{name}{form}{suffix}");
        if call.is_getter { method } else { format!("{method}({arguments})") }
    };
    match is_rounded(call) {
        true => format!("Results.alike({}, {})", invoke("", ".clone()"), invoke("_f64", "")),
        false => invoke("", ""),
    }
}
