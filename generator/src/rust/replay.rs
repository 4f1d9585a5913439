//! How the Rust tests make any call by its name in the golden file.

use crate::rust_types::{borrowed, scalar_type, value_type};
use crate::signature::{Form, Signature, objects, replayed, replayed_with_value};
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{
    Class, Input, Kind, Options, Output, Param, Role, Scalar, Value, classes, options,
};

#[derive(Template)]
#[template(path = "rust/dispatch.rs.jinja")]
pub struct Dispatch {
    objects: Vec<&'static Class>,
    options: Vec<&'static Options>,
    steps: Vec<Step>,
    value_steps: Vec<Step>,
}

struct Step {
    call: &'static Signature,
    form: &'static Form,
    /// What its array holds, if it is a bulk form.
    filled: Option<Value>,
}

impl Dispatch {
    pub fn new() -> Dispatch {
        let steps = replayed().flat_map(|call| {
            let bulk = call.bulk.as_ref().map(|form| Step { call, form, filled: call.value() });
            [Step { call, form: &call.single, filled: None }].into_iter().chain(bulk)
        });
        let with_value = replayed_with_value().filter(|(call, _)| !call.is_idiom());
        Dispatch {
            objects: objects().collect(),
            options: options(classes()),
            steps: steps.collect(),
            value_steps: with_value.map(|(call, form)| Step { call, form, filled: None }).collect(),
        }
    }
}

impl Step {
    fn object(&self) -> String {
        match self.call.class.kind {
            Kind::Value => "value".into(),
            _ => format!("the.{}", self.call.class.name.to_snake_case()),
        }
    }

    fn result(&self) -> String {
        let (Step { call, form, filled }, object) = (self, self.object());
        let generator = if form.generator.kind == Kind::Value { "*value" } else { "the.rng" };
        let argument = |param @ &Param { name, input, .. }: &Param| match input {
            Input::Values | Input::Names => borrowed(param),
            Input::Source => format!("&mut {generator}"),
            Input::Key => format!("&{generator}"),
            Input::Items if call.output == Output::Order => format!("&mut {name}"),
            Input::Text | Input::Bytes | Input::Slice(_) | Input::Items => format!("&{name}"),
            _ => name.into(),
        };
        let arguments = form.given.iter().map(argument).chain(filled.map(|_| "&mut array".into()));
        match call.role {
            Role::Equals => format!("*{object} == *{object}.previous()"),
            Role::Clone => format!("{}::clone(&{object})", call.class.name),
            _ => call.invoke(&form.public, &object, &arguments.collect::<Vec<_>>()),
        }
    }
}

fn read(param: &Param) -> String {
    match param.input {
        Input::Scalar(scalar) => format!("args.number::<{}>()", scalar_type(scalar)),
        Input::Text => "args.text()".into(),
        Input::Bytes => "args.bytes()".into(),
        Input::Slice(scalar) => format!("args.list::<{}>()", scalar_type(scalar)),
        Input::Items => "idioms::items(args.number())".into(),
        Input::Entries | Input::Values => "args.entries()".into(),
        Input::Names => "args.names()".into(),
        Input::Choice(_) => "args.text().parse()?".into(),
        Input::Options(options) => format!("{}(args)?", options.name.to_snake_case()),
        Input::Source | Input::Key | Input::Peer => unreachable!("objects have no field"),
    }
}
