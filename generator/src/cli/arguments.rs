//! How the tool shows, holds and passes an argument.

use crate::rust_types::scalar_type;
use crate::signature::Signature;
use sameseed_api::{Input, Param};

/// Help is shown as plain text.
pub fn help(doc: &str) -> String {
    doc.replace('`', "")
}

pub fn field_type(param: &Param) -> &'static str {
    match param.input {
        Input::Scalar(scalar) => scalar_type(scalar),
        Input::Choice(choice) => choice.name,
        Input::Text => "String",
        other => unreachable!("no option is {other:?}"),
    }
}

/// The call on `receiver`, with a variable of each parameter's name.
pub fn invoked_on(call: &Signature, receiver: &str) -> String {
    let argument = |param: &Param| match param.input {
        Input::Text | Input::Slice(_) => format!("&{}", param.name),
        _ => param.name.to_owned(),
    };
    let arguments: Vec<_> = call.single.params.iter().map(argument).collect();
    call.invoke(&call.single.bound, receiver, &arguments)
}
