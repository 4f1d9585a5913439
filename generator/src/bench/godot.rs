//! The benchmark in typed GDScript.

use super::case::{Case, Invocation, Made, cases};
use super::samples::{Data, VECTORS, literals};
use crate::godot::forms::method_name;
use crate::godot::types::{Type, class_name};
use crate::text::commas;
use askama::Template;
use sameseed_api::{Output, Receiver};

#[derive(Template)]
#[template(path = "bench/calls.gd.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new from_text from_bytes", "SameSeedRng.create($1)"),
    ("from_os", "SameSeedRng.from_os()"),
    ("from_words", "SameSeedRng.from_words($0, $1)"),
    ("derive derive_text", "@.derive($0)"),
    ("seed", "@.seed"),
    ("words", "@.words()"),
    ("bytes", "@.bytes($0)"),
    ("pick", "@.pick($0)"),
    ("shuffle", "@.shuffle($0)"),
    ("sample", "@.sample($0, $1)"),
    ("sample_weighted", "@.sample($0, $1, $2)"),
    ("checksum checksum_integer checksum_text checksum_list", "SameSeedMath.checksum($0, $1)"),
];

/// A grid is always a new array here, so it has no bulk form of its own.
fn timed() -> impl Iterator<Item = Case> {
    let is_filled_grid = |it: &Invocation| it.is_bulk && matches!(it.call.output, Output::Grid(..));
    cases(false).into_iter().filter(move |case| !is_filled_grid(&case.timed))
}

fn make(made: &Made) -> String {
    let data = match made {
        Made::Object(new) => return invoke(new),
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("{text:?}"),
        Data::Bytes(len) => format!("PackedByteArray(repeated([0], {len}))"),
        Data::List(scalar, numbers, len) => {
            let array = Type::Packed((*scalar).into()).in_script("");
            format!("{array}(repeated([{}], {len}))", literals(*scalar, numbers))
        }
        Data::Items(len) => format!("range({len})"),
        Data::Entries(len) => format!("entries({len})"),
        Data::Generator(engine) => format!("SameSeedRng.create(1, {engine:?})"),
        Data::Saved(_) => "it.serialize()".into(),
        // An `_array` form takes the count of its results.
        Data::Room(call, len) => if call.is_vector() { VECTORS } else { *len }.to_string(),
    }
}

fn invoke(it: &Invocation) -> String {
    let (call, mut arguments) = (it.call, it.spelled(|param, argument| argument.plain(param)));
    if let Some(idiom) = it.idiom(IDIOMS, &arguments) {
        return idiom;
    }
    if it.is_bulk && call.is_draw() {
        arguments.insert(0, "out".into());
    }
    let target = if call.receiver == Receiver::None { &class_name(call.class) } else { "it" };
    let method =
        format!("{target}.{}{}", method_name(call), if it.is_bulk { "_array" } else { "" });
    if call.is_getter { method } else { format!("{method}({})", commas(arguments)) }
}
