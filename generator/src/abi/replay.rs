//! How the C replay makes any call by its name in the golden file.

use crate::c_function::{CFunction, c_name, c_type, handle_type};
use crate::signature::{Form, Signature, objects, replayed, replayed_with_value};
use crate::text::commas;
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{
    Class, Input, Options, Output, Param, Receiver, Scalar, Value, classes, options,
};

#[derive(Template)]
#[template(path = "abi/dispatch.h.jinja")]
pub struct Dispatch {
    objects: Vec<&'static Class>,
    options: Vec<&'static Options>,
    tables: [(&'static str, Vec<Step>); 2],
}

#[derive(Template)]
#[template(path = "abi/step.h.jinja")]
struct Step {
    call: &'static Signature,
    form: &'static Form,
    is_bulk: bool,
    function: String,
}

impl Dispatch {
    pub fn new() -> Dispatch {
        let step = |call: &'static Signature, form, is_bulk| Step {
            call,
            form,
            is_bulk,
            function: call.step_function(form),
        };
        let steps = replayed().flat_map(|call| {
            let bulk = call.bulk.as_ref().map(|form| step(call, form, true));
            [step(call, &call.single, false)].into_iter().chain(bulk)
        });
        let value_steps = replayed_with_value().map(|(call, form)| step(call, form, false));
        let tables = [("steps", steps.collect()), ("value_steps", value_steps.collect())];
        Dispatch { objects: objects().collect(), options: options(classes()), tables }
    }
}

impl Step {
    fn object(&self) -> String {
        format!("the_{}", self.call.class.c_name)
    }

    fn invoke(&self, form: &Form, results: &[&str]) -> String {
        let argument = |&Param { name, input, .. }: &Param| match input {
            Input::Scalar(_) | Input::Choice(_) | Input::Items => name.into(),
            Input::Text => format!("{name}.data, {name}.len"),
            Input::Bytes => format!("(const uint8_t *){name}.data, {name}.len"),
            Input::Slice(_) | Input::Entries | Input::Values | Input::Names => {
                format!("{name}, {name}_len")
            }
            Input::Options(_) => format!("&{name}"),
            Input::Source | Input::Key => format!("the_{}", form.generator.c_name),
            Input::Peer => format!("previous_{}", self.call.class.c_name),
        };
        let receiver = (self.call.receiver != Receiver::None).then(|| self.object());
        let inputs = receiver.into_iter().chain(form.given.iter().map(argument));
        format!("{}({})", form.c.symbol, commas(inputs.chain(results.iter().map(|&it| it.into()))))
    }

    /// What it gives, or what its list holds.
    fn value(&self) -> Value {
        self.call.value().unwrap_or(Scalar::Item.into())
    }

    fn item(&self) -> &'static str {
        c_type(self.value().scalar())
    }

    /// The scalars in so many values.
    fn scalars(&self, len: &str) -> String {
        match (self.value().width(), len) {
            (1, _) => len.to_owned(),
            (width, "1") => width.to_string(),
            (width, _) => format!("{width} * {len}"),
        }
    }

    fn give(&self, items: &str, len: &str) -> String {
        match self.value().scalar() {
            Scalar::Name => {
                let name = CFunction::name(self.call.class).symbol;
                format!("GIVE_NAMES({name}, {}, {items}, {len})", self.object())
            }
            scalar => format!("give_{}({items}, {})", suffix(scalar), self.scalars(len)),
        }
    }
}

/// How the replay's functions name a scalar's type.
fn suffix(scalar: Scalar) -> &'static str {
    c_type(scalar).trim_end_matches("_t")
}
