//! The benchmark in C#.

use super::case::{Invocation, Made, cases};
use super::samples::{Argument, Data, literals};
use crate::csharp::types::*;
use crate::text::commas;
use askama::Template;
use heck::ToUpperCamelCase;
use sameseed_api::{Input, Receiver, Role, Scalar};

#[derive(Template)]
#[template(path = "bench/calls.cs.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new from_text from_bytes", "new Rng($1, $0)"),
    ("from_os", "Rng.FromOs($0)"),
    ("from_words", "Rng.FromWords($0, $1)"),
    ("derive derive_text", "@.Derive($0)"),
    ("seed", "@.Seed"),
    ("words", "@.Words()"),
    ("bytes", "@.Bytes($0)"),
    ("pick", "@.Pick($0)"),
    ("shuffle", "@.Shuffle($0)"),
    ("sample", "@.Sample($0, $1)"),
    ("sample_weighted", "@.Sample($0, $1, $2)"),
    ("checksum checksum_integer checksum_text checksum_list", "SameSeedMath.Checksum($0, $1)"),
];

fn make(made: &Made) -> String {
    let data = match made {
        Made::Object(new) => return invoke(new),
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("{text:?}"),
        Data::Bytes(len) => format!("new byte[{len}]"),
        Data::List(scalar, numbers, len) => {
            format!("Repeated<{}>([{}], {len})", scalar_type(*scalar), literals(*scalar, numbers))
        }
        Data::Items(len) => format!("Items({len})"),
        Data::Entries(len) => format!("Entries({len})"),
        Data::Generator(engine) => format!("new Rng(1, {engine:?})"),
        Data::Saved(_) => "it.Serialize()".into(),
        Data::Room(call, len) => format!("new {}[{}]", bulk_item(call), len * items_each(call)),
    }
}

fn invoke(it: &Invocation) -> String {
    let mut arguments = it.spelled(|param, argument| match (argument, param.input) {
        (Argument::Generator, _) => {
            format!("{} {}", value_modifier(it.form, param).unwrap_or_default(), it.generator())
        }
        (Argument::Choice(choice), _) => {
            format!("{}.{}", choice.name, choice.variants[0].0.to_upper_camel_case())
        }
        (_, Input::Scalar(Scalar::F32)) => argument.plain(param) + "f",
        _ => argument.plain(param),
    });
    if let Some(idiom) = it.idiom(IDIOMS, &arguments) {
        return idiom;
    }
    arguments.extend(it.is_bulk.then(|| "@out".into()));
    let (call, arguments) = (it.call, commas(arguments));
    let class = class_name(call.class);
    let target = if call.receiver == Receiver::None { &class } else { it.object() };
    match if it.is_bulk { bulk_name(call) } else { method_name(call) } {
        _ if call.role == Role::New => format!("new {class}({arguments})"),
        property if call.is_getter => format!("{target}.{property}"),
        method => format!("{target}.{method}({arguments})"),
    }
}
