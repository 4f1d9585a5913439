//! How the Python tests make any call by its name in the golden file.

use super::member::Member;
use crate::signature::{Signature, objects, replayed};
use crate::text::commas;
use askama::Template;
use sameseed_api::{Class, Input, Kind, Output, Param, Receiver, Role, classes};

#[derive(Template)]
#[template(path = "python/dispatch.py.jinja")]
pub struct Dispatch;

fn imports(of_runtimes: bool) -> String {
    let is_wanted = |class: &&Class| (class.kind == Kind::Runtime) == of_runtimes;
    let mut names = Vec::from_iter(classes().iter().filter(is_wanted).map(|class| class.name));
    names.sort_unstable();
    commas(names)
}

/// The steps of each bulk form and of the call that it repeats, and that call.
fn fills() -> impl Iterator<Item = (String, String, &'static Signature)> {
    replayed().filter_map(|it| Some((it.step(it.bulk.as_ref()?), it.step(&it.single), it)))
}

/// What a step's function takes.
fn fields(call: &Signature) -> String {
    let fields = call.params.iter().filter(|param| !param.is_object()).map(|param| param.name);
    commas(["the"].into_iter().chain(fields))
}

/// The function that makes a call, and then its arguments.
fn target(call: &'static Signature) -> String {
    let (class, name) = (call.class.name, call.each_of.as_deref().unwrap_or(call.shared_name()));
    let object = format!("the.current[{class}]");
    let with_arguments = |function: String, are_placed| {
        commas([function].into_iter().chain(call.params.iter().map(|it| argument(it, are_placed))))
    };
    if let Some((method, Some(replace))) = Member(call).numpy_method() {
        let replace = if replace { ", replace=True" } else { ", replace=False" };
        return with_arguments(format!("{object}.{method}"), false) + replace;
    }
    let function = match call.role {
        _ if call.is_idiom() => return format!("idioms.{}, {}", call.name, fields(call)),
        Role::Restore => return format!("{class}.restore, idioms.saved_state(saved)"),
        Role::Equals => return format!("{object}.__eq__, the.previous[{class}]"),
        Role::Len => format!("len, {object}"),
        Role::New => class.to_owned(),
        _ if call.is_getter => format!("getattr, {object}, {name:?}"),
        _ if call.receiver == Receiver::None => format!("{class}.{name}"),
        _ if call.output == Output::Order => format!("idioms.shuffled, {object}.{name}"),
        _ => format!("{object}.{name}"),
    };
    // The calls that share a name need not name their parameters alike.
    with_arguments(function, call.overloads.is_some() || call.longer().count() > 0)
}

fn argument(&Param { name, input, keyword_only, .. }: &Param, is_placed: bool) -> String {
    match input {
        Input::Items => format!("list(range({name}))"),
        Input::Bytes => format!("idioms.as_bytes({name})"),
        _ if is_placed && !keyword_only => name.to_owned(),
        Input::Source | Input::Key => format!("{name}=the.current[Rng]"),
        Input::Options(_) => format!("**{name}"),
        Input::Entries | Input::Values => format!("{name}=idioms.pairs({name})"),
        _ => format!("{name}={name}"),
    }
}
