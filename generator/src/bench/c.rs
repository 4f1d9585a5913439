//! The benchmark of the C functions. It is compiled as C++, to share that one's clock and lists.

use super::case::{Invocation, Made, cases};
use super::samples::{Argument, Data, literals};
use crate::c_function::{c_type, handle_type};
use crate::text::commas;
use askama::Template;
use sameseed_api::{Input, Kind, Output, Param, Receiver, Value};

#[derive(Template)]
#[template(path = "bench/calls_in_c.cpp.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new", "sameseed_new(\"sfc32\", $1, &made)"),
    ("from_text", "sameseed_from_text(\"sfc32\", $1, &made)"),
    ("from_bytes", "sameseed_from_bytes(\"sfc32\", $1, &made)"),
    ("from_os", "sameseed_from_os(\"sfc32\", &made)"),
    ("from_words", "sameseed_from_words(\"sfc32\", $1, &made)"),
    ("derive", "sameseed_#derive(@, $0, &made)"),
    ("derive_text", "sameseed_#derive_text(@, $0, &made)"),
    ("seed", "!sameseed_seed(@, room<uint64_t>)"),
    ("words", "sameseed_words(@, room<uint64_t>, ROOM, &len)"),
    ("bytes", "sameseed_fill_bytes(@, room<uint8_t>, $0)"),
    ("pick", "sameseed_#pick(@, $0, room<uint64_t>)"),
    ("shuffle", "sameseed_#shuffle(@, the_items.data(), $0, sizeof(int))"),
    ("sample", "sameseed_sample(@, $0, room<uint64_t>, $1)"),
    ("sample_weighted", "sameseed_sample_weighted(@, $2, room<uint64_t>, $1)"),
    ("checksum", "sameseed_checksum($0, $1, room<uint64_t>)"),
    ("checksum_integer", "sameseed_checksum_i64($0, $1, room<uint64_t>)"),
    ("checksum_text", "sameseed_checksum_text($0, $1, room<uint64_t>)"),
    ("checksum_list", "sameseed_checksum_list_f64($0, $1, room<uint64_t>)"),
];

fn make(made: &Made) -> String {
    let data = match made {
        Made::Object(new) => {
            let (class, call) = (new.call.class, invoke(new));
            let (handle, free) = (handle_type(class), class.symbol("free"));
            return format!("Owned<{handle}>({free}, [&](auto &made) {{ return {call}; }})");
        }
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("std::string_view({text:?})"),
        Data::Bytes(len) => format!("std::vector<uint8_t>({len})"),
        Data::List(scalar, numbers, len) => {
            format!("repeated<{}>({{{}}}, {len})", c_type(*scalar), literals(*scalar, numbers))
        }
        Data::Items(len) => format!("items({len})"),
        Data::Entries(len) => format!("Entries({len})"),
        Data::Generator(engine) => format!("generator({engine:?})"),
        Data::Saved(class) => format!("saved({}, it)", class.symbol("serialize")),
        Data::Room(_, len) => format!("std::size_t({len})"),
    }
}

/// The statements that make a call, and free what it gave.
fn statements(it: &Invocation) -> String {
    let (class, call) = (it.call.class, invoke(it));
    match it.call.output {
        _ if it.form.c.is_direct() && !it.call.is_idiom() => format!("keep({call});"),
        Output::Object if class.kind == Kind::Value => {
            format!("sameseed_rng_value made; check({call});")
        }
        Output::Object => {
            format!("{} *made; check({call}); {}(made);", handle_type(class), class.symbol("free"))
        }
        Output::List(_) | Output::Order | Output::Roll if !it.is_bulk && !it.call.is_idiom() => {
            format!("sameseed_list list; check({call}); sameseed_list_free(&list);")
        }
        _ => format!("check({call});"),
    }
}

fn invoke(it: &Invocation) -> String {
    let pointer = |name: &str| format!("{}{name}", if name == "value" { "&" } else { "" });
    let argument = |(param, argument): &(Param, Argument)| match (argument, param.input) {
        (Argument::Generator, _) => pointer(it.generator()),
        (Argument::Choice(_), _) => "0".into(),
        (_, Input::Options(_)) => "nullptr".into(),
        (_, Input::Values) => "nullptr, 0".into(),
        (Argument::Variable(name), Input::Items) => format!("{name}.size()"),
        (Argument::Variable(name), Input::Names) => format!("one_name({name}), 1"),
        (Argument::Variable(name), Input::Peer) => name.clone(),
        (Argument::Variable(name), _) => format!("{name}.data(), {name}.size()"),
        _ => argument.plain(param),
    };
    let arguments = Vec::from_iter(it.arguments.iter().map(argument));
    if let Some(idiom) = it.idiom(IDIOMS, &arguments) {
        let prefix = if it.call.class.kind == Kind::Value { "rng_value_" } else { "" };
        return idiom.replace('#', prefix).replace("(value", "(&value");
    }
    let object = (it.call.receiver != Receiver::None).then(|| pointer(it.object()));
    let inputs = Vec::from_iter(object.into_iter().chain(arguments));
    let room = |value: Value| format!("room<{}>", c_type(value.scalar()));
    let (form, results) = match (it.form.output, it.call.value()) {
        (_, Some(value)) if it.is_bulk => (it.form, Some(room(value) + ", out")),
        // C has no call that makes an array: it asks for the length, and fills its own.
        (Output::Grid(value, _), _) => {
            let length = it.call.length.as_ref().expect("a grid has a length");
            let len = format!("(check({}({}, &len)), len)", length.c.symbol, commas(&inputs));
            (
                it.call.bulk.as_ref().expect("a grid has a bulk form"),
                Some(format!("{}, {len}", room(value))),
            )
        }
        _ if it.form.c.is_direct() => (it.form, None),
        (Output::One(value), _) => (it.form, Some(room(value))),
        (Output::Text, _) => (it.form, Some("room<char>, ROOM, &len".into())),
        (Output::Bytes, _) => (it.form, Some("room<uint8_t>, ROOM, &len".into())),
        (Output::List(_) | Output::Order, _) => (it.form, Some("&list".into())),
        (Output::Roll, _) => (it.form, Some("room<int64_t>, &list".into())),
        (Output::Object, _) => (it.form, Some("&made".into())),
        (Output::Nothing, _) => (it.form, None),
    };
    format!("{}({})", form.c.symbol, commas(inputs.into_iter().chain(results)))
}
