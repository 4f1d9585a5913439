//! The benchmark in Python.

use super::case::{Invocation, Made, cases};
use super::samples::{Data, VECTORS, literals};
use crate::python::member::Member;
use crate::signature::Signature;
use crate::text::commas;
use askama::Template;
use sameseed_api::{Param, Receiver, Role};

#[derive(Template)]
#[template(path = "bench/calls.py.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new from_text from_bytes", "Rng($1)"),
    ("from_os", "Rng()"),
    ("from_words", "Rng.from_words($0, $1)"),
    ("derive derive_text", "@.derive($0)"),
    ("seed", "@.seed"),
    ("words", "@.words()"),
    ("bytes", "@.bytes($0)"),
    ("pick", "@.pick($0)"),
    ("shuffle", "@.shuffle($0)"),
    ("sample", "@.sample($0, $1)"),
    ("sample_weighted", "@.sample($0, $1, $2)"),
    ("checksum checksum_integer checksum_text checksum_list", "checksum($0, $1)"),
];

fn make(made: &Made, timed: &Invocation) -> String {
    let data = match made {
        Made::Object(new) => return invoke(new),
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("{text:?}"),
        Data::Bytes(len) => format!("bytes({len})"),
        Data::List(scalar, numbers, len) => {
            format!("numpy.resize([{}], {len})", literals(*scalar, numbers))
        }
        Data::Items(len) => format!("list(range({len}))"),
        Data::Entries(len) => format!("entries({len})"),
        Data::Generator(engine) => format!("Rng(1, {engine:?})"),
        Data::Saved(_) => "it.serialize()".into(),
        // The call makes its own array once, which then has the right type and shape.
        Data::Room(call, _) if !call.is_draw() => invoke_with(timed, None),
        Data::Room(call, len) => invoke_with(
            timed,
            Some(format!("size={}", if call.is_vector() { VECTORS } else { *len })),
        ),
    }
}

/// A form for lists is reached through its single one, and so has the keywords of that.
fn by_keyword(call: &Signature, list: &Param) -> bool {
    let single = call.class.calls.iter().find(|it| call.each_of.as_ref() == Some(&it.name));
    single.is_some_and(|it| it.params.iter().any(|it| it.name == list.name && it.keyword_only))
}

fn invoke(it: &Invocation) -> String {
    invoke_with(it, it.is_bulk.then(|| "out=out".into()))
}

fn invoke_with(it: &Invocation, last: Option<String>) -> String {
    let call = it.call;
    let numpy = Member(call).numpy_method();
    let mut arguments = it.spelled(|param, argument| {
        match param.keyword_only || by_keyword(call, param) || (numpy.is_some() && param.is_weights)
        {
            true => format!("{}={}", param.name, argument.plain(param)),
            false => argument.plain(param),
        }
    });
    if let Some(idiom) = it.idiom(IDIOMS, &arguments) {
        return idiom;
    }
    arguments.extend(last);
    arguments.extend(matches!(numpy, Some((_, Some(false)))).then(|| "replace=False".into()));
    let own_name = call.each_of.as_deref().unwrap_or(call.shared_name());
    let (class, name) = (call.class.name, numpy.map_or(own_name, |(method, _)| method));
    let arguments = commas(arguments);
    match call.role {
        Role::New => format!("{class}({arguments})"),
        Role::Equals => format!("it == {arguments}"),
        Role::Len => "len(it)".into(),
        _ if call.is_getter => format!("it.{name}"),
        _ if call.receiver == Receiver::None => format!("{class}.{name}({arguments})"),
        _ => format!("it.{name}({arguments})"),
    }
}
