//! Classes, and what serializers need of each.

use super::docs::summary;
use super::method::Method;
use super::types::{class_name, is_extension};
use crate::c_function::CFunction;
use crate::signature::{Signature, signatures};
use askama::Template;
use sameseed_api::{Class, Input, Kind, Language, Nature, Role, Scalar, classes};

#[derive(Template)]
pub enum Type {
    #[template(path = "csharp/object.cs.jinja")]
    Object { class: &'static Class },
    #[template(path = "csharp/value.cs.jinja")]
    Value { class: &'static Class },
    /// A class's plain functions, or its extension methods.
    #[template(path = "csharp/functions.cs.jinja")]
    Functions { class: &'static Class },
    #[template(path = "csharp/tokens.cs.jinja")]
    Tokens,
}

fn calls(class: &Class) -> impl Iterator<Item = &'static Signature> {
    signatures(class).iter().filter(|call| call.is_wrapped() && !call.is_by_hand(Language::CSharp))
}

fn methods(class: &Class, are_extensions: bool) -> Vec<Method<'static>> {
    calls(class).filter(|call| is_extension(call) == are_extensions).flat_map(Method::all).collect()
}

fn takes_collections(class: &Class) -> bool {
    let mut inputs = calls(class).flat_map(|call| &call.params).map(|param| param.input);
    inputs.any(|input| {
        matches!(input, Input::Items | Input::Entries | Input::Values | Input::Slice(Scalar::Count))
    })
}
