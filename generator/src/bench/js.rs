//! The benchmark in JavaScript.

use super::case::{Invocation, Made, cases};
use super::samples::{Data, literals};
use crate::js::entry::members;
use crate::js::values;
use crate::npm;
use crate::text::commas;
use askama::Template;
use heck::ToLowerCamelCase;
use sameseed_api::{Package, Receiver, Role};

#[derive(Template)]
#[template(path = "bench/calls.js.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new from_text from_bytes", "new Rng($1)"),
    ("from_os", "new Rng()"),
    ("from_words", "Rng.fromWords($0, $1)"),
    ("derive derive_text", "@.derive($0)"),
    ("seed", "@.seed"),
    ("words", "@.words()"),
    ("bytes", "@.bytes($0)"),
    ("pick", "@.pick($0)"),
    ("shuffle", "@.shuffle($0)"),
    ("sample", "@.sample($0, $1)"),
    ("sample_weighted", "@.sample($0, $1, $2)"),
    ("checksum checksum_integer checksum_text checksum_list", "math.checksum($0, $1)"),
];

fn make(made: &Made) -> String {
    let data = match made {
        Made::Object(new) => return invoke(new),
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("{text:?}"),
        Data::Bytes(len) => format!("new Uint8Array({len})"),
        Data::List(scalar, numbers, len) => {
            format!("repeated([{}], {len})", literals(*scalar, numbers))
        }
        Data::Items(len) => format!("items({len})"),
        Data::Entries(len) => format!("entries({len})"),
        Data::Generator(engine) => format!("new Rng(1, {engine:?})"),
        Data::Saved(_) => "it.serialize()".into(),
        Data::Room(call, len) => {
            let value = call.value().expect("it has results");
            format!("new {}({})", values::array(&value), len * value.width())
        }
    }
}

fn invoke(it: &Invocation) -> String {
    let mut arguments = it.spelled(|param, argument| argument.plain(param));
    if let Some(idiom) = it.idiom(IDIOMS, &arguments) {
        return idiom;
    }
    arguments.extend(it.is_bulk.then(|| "out".into()));
    let (class, arguments) = (it.call.class.name, commas(arguments));
    let name = it.form.shared_name.to_lower_camel_case();
    match it.call.receiver {
        _ if it.call.is_getter => format!("it.{name}"),
        _ if it.call.role == Role::New => format!("new {class}({arguments})"),
        Receiver::None => format!("{class}.{name}({arguments})"),
        _ => format!("it.{name}({arguments})"),
    }
}
