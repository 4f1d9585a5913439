//! How the JavaScript replay makes any call by its name in the golden file.

use super::entry::members;
use super::values;
use crate::npm;
use crate::signature::{Form, Signature, replayed};
use crate::text::commas;
use askama::Template;
use heck::ToLowerCamelCase;
use sameseed_api::{Input, Output, Package, Param, Receiver, Role};

#[derive(Template)]
#[template(path = "js/dispatch.js.jinja")]
pub struct Dispatch;

/// The parameters that the golden file gives, after `first`.
fn fields(form: &Form, first: &str) -> String {
    let fields = form.given.iter().filter(|it| !it.is_object()).map(|it| it.name);
    commas([first].into_iter().chain(fields))
}

/// The function that turns its result into the golden file's values, if it needs one.
fn converter(call: &Signature) -> &'static str {
    match (call.output, call.value()) {
        (Output::Object, _) => "the.replace",
        (Output::Roll, _) => "rows",
        _ if call.gives_names() => "",
        (_, Some(value)) if value.scalar().is_float() => "floats",
        (Output::Bytes | Output::Order, _) | (_, Some(_)) => "integers",
        _ => "",
    }
}

fn invoke(call: &Signature, form: &Form, out: Option<&str>) -> String {
    let (class, name) = (call.class.name, form.shared_name.to_lower_camel_case());
    let argument = |&Param { name, input, .. }: &Param| match input {
        Input::Source | Input::Key => "the.Rng".into(),
        Input::Peer => format!("the.previous.{class}"),
        Input::Items => format!("range({name})"),
        Input::Entries | Input::Values => format!("pairs({name})"),
        _ => name.into(),
    };
    let arguments = commas(form.given.iter().map(argument).chain(out.map(String::from)));
    match call.receiver {
        _ if call.is_idiom() => format!("idioms.{name}({})", fields(form, "the.Rng")),
        _ if call.is_getter => format!("the.{class}.{name}"),
        _ if call.role == Role::New => format!("new {class}({arguments})"),
        Receiver::None => format!("{class}.{name}({arguments})"),
        _ => format!("the.{class}.{name}({arguments})"),
    }
}
