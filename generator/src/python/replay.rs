//! How the Python tests make any call by its name in the golden file.

use super::objects;
use super::package::{runtime_names, sorted};
use super::runtimes::is_numpy_choice;
use crate::text::commas;
use sameseed_api::{Call, Class, Input, Output, Param, Receiver, Wrapping, classes};

pub fn dispatch() -> String {
    let (mut calls, mut fills, mut grid_fills) = (String::new(), String::new(), String::new());
    let mut row_fills = String::new();
    for class in classes() {
        for call in class.all_calls().iter().filter(|call| call.wrapping != Wrapping::Internal) {
            let step = class.step(&call.name);
            calls += &format!("{step:?}: {},\n", binder(class, call));
            match (call.fill.as_ref().map(|fill| class.step(fill)), call.output) {
                (Some(fill), Output::Grid(_, sides)) => {
                    grid_fills += &format!("{fill:?}: ({step:?}, {}),\n", sides.len());
                }
                (Some(fill), Output::List(_)) => row_fills += &format!("{fill:?}: {step:?},\n"),
                (Some(fill), _) => fills += &format!("{fill:?}: {step:?},\n"),
                (None, _) => {}
            }
        }
    }
    format!(
        r#""""The steps of the golden file."""

from functools import partial

import idioms
from sameseed import {}
from sameseed.compat import {}

OBJECTS = [{}]

# Each takes the current objects and the step's fields, and gives a function that makes the call.
CALLS = {{{calls}}}

# The draw that each bulk form repeats.
FILLS = {{{fills}}}

# The same for vectors, whose bulk forms count their numbers.
ROW_FILLS = {{{row_fills}}}

# The call that each writes into an array, and how many sides that array has.
GRID_FILLS = {{{grid_fills}}}
"#,
        commas(sorted(classes().iter().filter(|it| !it.is_runtime()).map(|it| it.name))),
        commas(runtime_names()),
        commas(objects().map(|class| class.name)),
    )
}

fn binder(class: &Class, call: &Call) -> String {
    let fields = call.params.iter().filter(|param| !param.is_object()).map(|param| param.name);
    let fields = commas(["the"].into_iter().chain(fields));
    let (kind, name) = (class.name, call.each_of.as_deref().unwrap_or(call.shared_name()));
    let object = format!("the.current[{kind}]");
    let target = match name {
        _ if call.wrapping == Wrapping::Idiom => format!("idioms.{}, {fields}", call.name),
        "restore" => format!("{kind}.restore, idioms.saved_state(saved)"),
        "equals" => format!("{object}.__eq__, the.previous[{kind}]"),
        "len" => format!("len, {object}"),
        _ if is_numpy_choice(class, call) => {
            let arguments = commas(call.params.iter().map(|param| argument(param, false)));
            let replace = if name == "choice_distinct" { "False" } else { "True" };
            format!("{object}.choice, {arguments}, replace={replace}")
        }
        _ if call.is_getter => format!("getattr, {object}, {name:?}"),
        _ => {
            let function = match call.receiver {
                Receiver::None if name == "new" => kind.to_owned(),
                Receiver::None => format!("{kind}.{name}"),
                _ => format!("{object}.{name}"),
            };
            // The calls that share a name need not name their parameters alike.
            let is_shared = class.calls.iter().any(|other| other.overloads == Some(name));
            let arguments = call.params.iter().map(|param| argument(param, is_shared));
            let shuffler = (call.output == Output::Order).then(|| "idioms.shuffled".to_owned());
            commas(shuffler.into_iter().chain([function]).chain(arguments))
        }
    };
    format!("lambda {fields}: partial({target})")
}

fn argument(&Param { name, input, keyword_only, .. }: &Param, is_placed: bool) -> String {
    match input {
        Input::Items => format!("list(range({name}))"),
        Input::Bytes => format!("idioms.as_bytes({name})"),
        _ if is_placed && !keyword_only => name.to_owned(),
        Input::Source | Input::Key => format!("{name}=the.current[Rng]"),
        Input::Options(_) => format!("**{name}"),
        Input::Entries => format!("{name}=idioms.pairs({name})"),
        _ => format!("{name}={name}"),
    }
}
