//! The samplers of `sameseed gen`: each draw of the generator, and each object that draws from one.

use super::arguments::{field_type, help, invoked_on};
use crate::rust_types::{literal, scalar_type};
use crate::signature::{Signature, signatures};
use crate::text::names;
use askama::Template;
use heck::ToUpperCamelCase;
use sameseed_api::{Input, Language, Output, Param, Receiver, Role, SOURCE, classes, rng};

#[derive(Template)]
#[template(path = "cli/samplers.rs.jinja")]
pub struct Module {
    samplers: Vec<Sampler>,
}

struct Sampler {
    /// Its object is made by this, unless it is the generator.
    constructor: Option<&'static Signature>,
    draw: &'static Signature,
}

impl Module {
    pub fn new() -> Module {
        let draws = signatures(rng()).iter().filter(|call| {
            let is_plain = !call.is_by_hand(Language::Tool) && call.each_of.is_none();
            is_plain && call.is_wrapped() && call.draws_itself() && call.output != Output::Nothing
        });
        let mut samplers: Vec<_> = draws.map(|draw| Sampler { constructor: None, draw }).collect();
        for calls in classes().iter().map(signatures) {
            let Some(draw) = calls.iter().find(|call| call.params == [SOURCE]) else { continue };
            let makers = calls.iter().filter(|it| it.is_constructor() && it.role != Role::Restore);
            samplers.extend(makers.map(|call| Sampler { constructor: Some(call), draw }));
        }
        Module { samplers }
    }
}

impl Sampler {
    fn params(&self) -> &[Param] {
        &self.constructor.unwrap_or(self.draw).params
    }

    fn variant(&self) -> String {
        match self.constructor {
            None => self.draw.name.clone(),
            Some(call) if call.role == Role::New => call.class.c_name.to_owned(),
            Some(call) => format!("{}_{}", call.class.c_name, call.name),
        }
        .to_upper_camel_case()
    }

    fn doc(&self) -> &str {
        match self.constructor.unwrap_or(self.draw) {
            call if call.role == Role::New => call.class.doc,
            call => &call.doc,
        }
    }

    /// Nothing can follow a list, unless it is named.
    fn is_named(&self, param: &Param) -> bool {
        self.constructor.is_some_and(|it| param.default.is_some() || it.slices().count() > 1)
    }
}

fn invoked(call: &Signature) -> String {
    invoked_on(call, call.class.handle_name())
}
