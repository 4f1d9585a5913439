//! The benchmark in C++.

use super::case::{Invocation, Made, cases};
use super::samples::{Argument, Data, literals};
use crate::cpp::types::item_type;
use crate::text::commas;
use askama::Template;
use sameseed_api::{Receiver, Role};

#[derive(Template)]
#[template(path = "bench/calls.cpp.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new from_text", "Rng($1)"),
    ("from_bytes", "Rng::from_bytes($1)"),
    ("from_os", "Rng::from_os()"),
    ("from_words", "Rng::from_words($0, $1)"),
    ("derive derive_text", "@.derive($0)"),
    ("seed", "@.seed()"),
    ("words", "@.words()"),
    ("bytes", "@.bytes($0)"),
    ("pick", "@.pick($0)"),
    ("shuffle", "@.shuffle($0)"),
    ("sample", "@.sample($0, $1)"),
    ("sample_weighted", "@.sample($0, $1, $2)"),
    ("checksum checksum_integer checksum_text checksum_list", "checksum($0, $1)"),
];

fn make(made: &Made) -> String {
    let data = match made {
        Made::Object(new) => return invoke(new),
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("std::string_view({text:?})"),
        Data::Bytes(len) => format!("std::string({len}, 0)"),
        Data::List(scalar, numbers, len) => {
            let item = item_type((*scalar).into());
            format!("repeated<{item}>({{{}}}, {len})", literals(*scalar, numbers))
        }
        Data::Items(len) => format!("items({len})"),
        Data::Entries(len) => format!("entries({len})"),
        Data::Generator(engine) => format!("Rng(1, {engine:?})"),
        Data::Saved(_) => "it.serialize()".into(),
        Data::Room(call, len) => {
            format!("std::valarray<{}>({len})", item_type(call.value().expect("it has results")))
        }
    }
}

fn invoke(it: &Invocation) -> String {
    let mut arguments = it.spelled(|param, argument| match argument {
        Argument::Generator => it.generator().into(),
        Argument::Choice(choice) => format!("{}::{}", choice.name, choice.variants[0].0),
        _ => argument.plain(param),
    });
    if let Some(idiom) = it.idiom(IDIOMS, &arguments) {
        return idiom;
    }
    arguments.extend(it.is_bulk.then(|| "&out[0], out.size()".into()));
    let (class, name, arguments) = (it.call.class.name, &it.form.shared_name, commas(arguments));
    match (it.call.role, it.call.receiver) {
        (Role::New, _) => format!("{class}({arguments})"),
        (Role::Equals, _) => format!("it == {arguments}"),
        (_, Receiver::None) => format!("{class}::{name}({arguments})"),
        _ => format!("{}.{name}({arguments})", it.object()),
    }
}
