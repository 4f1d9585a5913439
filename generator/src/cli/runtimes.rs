//! Other runtimes, for `sameseed gen` to run and `sameseed identify` to search.

use super::arguments::{help, invoked_on};
use crate::rust_types::variant_path;
use crate::signature::{Signature, signatures};
use askama::Template;
use heck::ToUpperCamelCase;
use sameseed_api::{Class, Input, Kind, Output, Param, Role, Scalar, Top, classes};

#[derive(Template)]
#[template(path = "cli/runtimes.rs.jinja")]
pub struct Module {
    runtimes: Vec<&'static Class>,
    starts: Vec<Start>,
}

/// A way to start a class from the text of a seed.
struct Start {
    class: &'static Class,
    name: String,
    title: String,
    doc: String,
    made: String,
}

impl Module {
    pub fn new() -> Module {
        let runtimes: Vec<_> = classes().iter().filter(|it| it.kind == Kind::Runtime).collect();
        Module { starts: runtimes.iter().copied().flat_map(starts).collect(), runtimes }
    }
}

fn starts(class: &'static Class) -> Vec<Start> {
    let start = |kind: Option<(&str, &str)>, made: String| {
        let name = class.handle_name();
        let (name, title, doc) = match kind {
            None => (name.to_owned(), class.name.to_owned(), class.doc.to_owned()),
            Some((kind, doc)) => (
                format!("{name}-{kind}"),
                format!("{} ({kind})", class.name),
                format!("{} {doc}", class.doc),
            ),
        };
        Start { class, name, title, doc, made }
    };
    let the = |role| signatures(class).iter().find(|call| call.role == role);
    let new = the(Role::New).expect("a runtime has a constructor");
    if let [_, Param { input: Input::Choice(choice), .. }] = new.params[..] {
        let variant = |&(kind, doc): &(&'static str, &'static str)| {
            let made = made(new, Some(variant_path(choice, kind)));
            start((choice.default() != Some(kind)).then_some((kind, doc)), made)
        };
        return choice.variants.iter().map(variant).collect();
    }
    let integer = made(the(Role::FromDigits).unwrap_or(new), None);
    let usual = match the(Role::FromText).map(|call| made(call, None)) {
        Some(text) => format!("if super::is_integer(seed) {{ {integer} }} else {{ {text} }}"),
        None => integer,
    };
    let other = the(Role::FromInteger).map(|it| start(Some(("integer", &it.doc)), made(it, None)));
    [start(None, usual)].into_iter().chain(other).collect()
}

fn made(call: &Signature, variant: Option<String>) -> String {
    let seed = match call.params[0].input {
        Input::Text => "seed",
        Input::Scalar(Scalar::I32) => "parsed::<i32>(\"seed\", seed)?",
        _ => "parsed::<i64>(\"seed\", seed)?",
    };
    call.invoke(&call.single.bound, "", &Vec::from_iter([seed.into()].into_iter().chain(variant)))
}

fn draws(class: &Class) -> impl Iterator<Item = &'static Signature> {
    signatures(class).iter().filter(|call| call.draws_itself() && call.output != Output::Nothing)
}

fn takes_words(class: &Class) -> bool {
    draws(class).any(|call| !call.params.is_empty())
}

/// Items are all the words that are left, so they come last.
fn in_order(call: &Signature) -> impl Iterator<Item = &Param> {
    let is_items = |param: &&Param| param.input == Input::Items;
    call.params.iter().filter(move |it| !is_items(it)).chain(call.params.iter().filter(is_items))
}

fn is_list(param: &Param) -> bool {
    matches!(param.input, Input::Slice(_) | Input::Items)
}

fn ends_in_list(call: &Signature) -> bool {
    in_order(call).last().is_some_and(is_list)
}

fn gives(call: &Signature) -> &'static str {
    match (call.top, call.output) {
        (Some(Top::Included), _) => "Ranged { includes_top: true }",
        (Some(Top::Excluded), _) => "Ranged { includes_top: false }",
        (None, Output::One(value)) if !call.params.iter().any(is_list) => match value.scalar() {
            Scalar::F32 | Scalar::F64 => "Float",
            Scalar::Bool => "Other",
            _ => "Integer",
        },
        _ => "Other",
    }
}

fn shown(call: &Signature) -> String {
    let result = invoked_on(call, "self");
    match call.output {
        Output::One(_) if call.takes_items() => format!("words.at(&[{result}])"),
        _ if call.takes_items() => format!("words.at(&{result})"),
        _ => format!("{result}.show()"),
    }
}
