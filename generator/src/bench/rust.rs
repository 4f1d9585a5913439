//! The benchmark in Rust.

use super::case::{Invocation, Made, cases};
use super::samples::{Argument, Data, literals};
use crate::rust_types::{scalar_type, value_type, variant_path};
use askama::Template;
use sameseed_api::{Input, Output, Param, Role, Scalar};

#[derive(Template)]
#[template(path = "bench/calls.rs.jinja")]
pub struct Program;

const IDIOMS: &[(&str, &str)] = &[
    ("new from_text from_bytes", "Rng::new($1)?"),
    ("from_os", "Rng::from_os()?"),
    ("from_words", "Rng::from_words($0, $1)?"),
    ("derive derive_text", "@.derive($0)"),
    ("seed", "@.seed()"),
    ("words", "@.words()"),
    ("bytes", "@.bytes($0)?"),
    ("pick", "@.pick($0)?"),
    ("shuffle", "@.shuffle(&mut the_items)"),
    ("sample", "@.sample($0, $1)?"),
    ("sample_weighted", "@.sample_weighted($0, $1, $2)?"),
    ("checksum checksum_integer checksum_text checksum_list", "checksum($0, $1)?"),
];

fn make(made: &Made) -> String {
    let data = match made {
        Made::Object(new) => return invoke(new),
        Made::Data(data) => data,
    };
    match data {
        Data::Text(text) => format!("{text:?}"),
        Data::Bytes(len) => format!("vec![0u8; {len}]"),
        Data::List(scalar, numbers, len) => {
            format!(
                "repeated::<{}>(&[{}], {len})",
                scalar_type(*scalar),
                literals(*scalar, numbers)
            )
        }
        Data::Items(len) => format!("Vec::from_iter(0..{len})"),
        Data::Entries(len) => format!("entries({len})"),
        Data::Generator(engine) => format!("Rng::with_engine(1, {engine:?})?"),
        Data::Saved(_) => "it.serialize()".into(),
        Data::Room(call, len) => {
            format!(
                "vec![<{}>::default(); {len}]",
                value_type(call.value().expect("it has results"))
            )
        }
    }
}

fn invoke(it: &Invocation) -> String {
    // Inlined code could otherwise be worked out once, before the loop.
    let argument = |(param, argument): &(Param, Argument)| match (argument, param.input) {
        (_, Input::Source) => format!("&mut {}", it.generator()),
        (_, Input::Key) => format!("black_box(&{})", it.generator()),
        (Argument::Choice(choice), _) => variant_path(choice, choice.variants[0].0),
        (_, Input::Options(_)) => "Default::default()".into(),
        (_, Input::Values) => "&[]".into(),
        (Argument::Variable(name), Input::Entries) => {
            format!("{name}.iter().map(|(name, weight)| (name.as_str(), *weight))")
        }
        (Argument::Variable(name), Input::Names) => format!("&[{name}][..]"),
        (Argument::Variable(name), Input::Items) if it.call.output == Output::Order => {
            format!("&mut {name}")
        }
        (Argument::Variable(name), _) => format!("black_box(&{name}[..])"),
        (_, Input::Scalar(scalar)) => {
            let of = if scalar == Scalar::Index { "usize" } else { scalar_type(scalar) };
            format!("black_box({}_{of})", argument.plain(param))
        }
        _ => unreachable!("every argument has a spelling"),
    };
    let mut arguments = Vec::from_iter(it.arguments.iter().map(argument));
    arguments.extend(it.is_bulk.then(|| "black_box(&mut out[..])".into()));
    it.idiom(IDIOMS, &arguments).unwrap_or_else(|| match it.call.role {
        Role::Equals => "black_box(&it) == &other".into(),
        _ if it.call.draws_itself() => it.call.invoke(&it.form.public, it.object(), &arguments),
        _ => {
            let object = format!("black_box(&mut {})", it.object());
            it.call.invoke(&it.form.public, &object, &arguments)
        }
    })
}
