//! How the C++ replay makes any call by its name in the golden file.

use super::types::{item_type, option_type};
use crate::c_function::CFunction;
use crate::signature::{Form, Signature, replayed, replayed_with_value};
use crate::text::commas;
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Input, Output, Param, Receiver, Role, Shape, classes, options, records};

#[derive(Template)]
#[template(path = "cpp/dispatch.hpp.jinja")]
pub struct Dispatch;

/// A form of a call, and what its array holds if it is a bulk form.
type Step = (&'static Signature, &'static Form, Option<String>);

fn tables() -> [(&'static str, Vec<Step>); 2] {
    let steps = replayed().flat_map(|call| {
        let bulk = call.bulk.as_ref().map(|form| (call, form, call.value().map(item_type)));
        [(call, &call.single, None)].into_iter().chain(bulk)
    });
    let value_steps = replayed_with_value().map(|(call, form)| (call, form, None));
    [("steps", steps.collect()), ("value_steps", value_steps.collect())]
}

fn invoke(call: &Signature, form: &Form, output: Option<&str>) -> String {
    let (class, name) = (call.class.name, &form.shared_name);
    let argument = |param: &Param| match param.input {
        Input::Source | Input::Key => format!("*the<{}>", form.generator.name),
        Input::Peer => format!("*previous<{class}>"),
        _ => param.name.to_owned(),
    };
    let arguments = commas(form.given.iter().map(argument).chain(output.map(String::from)));
    match (call.role, call.receiver) {
        (Role::New, _) => format!("{class}({arguments})"),
        (Role::Equals, _) => format!("*the<{class}> == {arguments}"),
        (_, Receiver::None) => format!("{class}::{name}({arguments})"),
        _ => format!("the<{class}>->{name}({arguments})"),
    }
}

/// The expression that reads a parameter's field.
fn read(param: &Param) -> String {
    match param.input {
        Input::Scalar(scalar) => format!("read_number<{}>()", item_type(scalar.into())),
        Input::Text | Input::Bytes => "read_view()".into(),
        Input::Slice(scalar) => format!("read_list<{}>()", item_type(scalar.into())),
        Input::Items => "::items(read_size())".into(),
        Input::Entries | Input::Values => "read_entries()".into(),
        Input::Names => "read_names()".into(),
        Input::Choice(it) => format!("read_choice<{}>({})", it.name, CFunction::named(it).symbol),
        Input::Options(options) => format!("read_{}()", options.name.to_snake_case()),
        Input::Source | Input::Key | Input::Peer => unreachable!("an object has no field"),
    }
}
