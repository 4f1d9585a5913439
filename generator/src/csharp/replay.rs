//! How the C# replay makes any call by its name in the golden file, and samples of plain data.

use super::data::properties;
use super::types::*;
use crate::signature::{Form, Signature, replayed, replayed_with_value};
use crate::text::commas;
use askama::Template;
use heck::ToUpperCamelCase;
use sameseed_api::{Input, Kind, Output, Param, Receiver, Role, Scalar, classes, options, records};

#[derive(Template)]
#[template(path = "csharp/dispatch.cs.jinja")]
pub struct Dispatch;

fn invoke(call: &Signature, form: &Form, is_bulk: bool) -> String {
    invoke_reading(call, form, is_bulk, read)
}

/// The overload that takes a list of names.
fn invoke_for_list(call: &Signature, form: &Form, is_bulk: bool) -> String {
    invoke_reading(call, form, is_bulk, |param| match param.input {
        Input::Names => "args.List(args.Text)".into(),
        _ => read(param),
    })
}

fn invoke_reading(
    call: &Signature,
    form: &Form,
    is_bulk: bool,
    read: fn(&Param) -> String,
) -> String {
    let class = class_name(call.class);
    let argument = |param| match (value_modifier(form, param), param.input) {
        (Some(modifier), _) => format!("{modifier} value"),
        (_, Input::Peer) => format!("the.Previous<{class}>()"),
        _ => read(param),
    };
    let room = || format!("args.Room<{}>({}, out output)", bulk_item(call), items_each(call));
    let arguments = commas(form.given.iter().map(argument).chain(is_bulk.then(room)));
    let target = match call.receiver {
        Receiver::None => &class,
        _ if call.class.kind == Kind::Value => "value",
        _ => &format!("the.Current<{class}>()"),
    };
    match if is_bulk { bulk_name(call) } else { method_name(call) } {
        _ if call.role == Role::New => format!("new {class}({arguments})"),
        property if call.is_getter => format!("{target}.{property}"),
        method => format!("{target}.{method}({arguments})"),
    }
}

fn read(param: &Param) -> String {
    match param.input {
        Input::Scalar(scalar) => format!("args.{}()", input_type(scalar).to_upper_camel_case()),
        Input::Text | Input::Names => "args.Text()".into(),
        Input::Bytes => "args.Bytes()".into(),
        Input::Slice(it) => format!("args.List(args.{})", scalar_type(it).to_upper_camel_case()),
        Input::Items => "args.Items()".into(),
        Input::Entries | Input::Values => "args.List(() => (args.Text(), args.Double()))".into(),
        Input::Choice(choice) => format!("args.Choice<{}>()", choice.name),
        Input::Options(options) => format!("Read{}(args)", options.name),
        Input::Source | Input::Key => "the.Current<Rng>()".into(),
        Input::Peer => unreachable!("its class says how to find it"),
    }
}

/// Sets an option to a value that depends on `n`.
fn setting(field: &Param) -> String {
    match field.input {
        Input::Scalar(Scalar::Bool) => format!("{} = n == 1", field.name.to_upper_camel_case()),
        _ => format!("{} = ({})n", field.name.to_upper_camel_case(), param_type(field)),
    }
}
