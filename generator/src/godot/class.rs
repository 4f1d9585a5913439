//! The Rust module of one class.

use super::forms::{Opening, invoke, is_generated, is_maker, methods, parameters};
use super::method::{Method, Parameter};
use super::types::{Type, class_name};
use crate::signature::{Signature, signatures};
use crate::text::{comment, names};
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Class, Input, Nature, Options, Scalar, options};

pub const SAVED_DOC: &str = "What a saved resource holds. It is empty after `new`.";

#[derive(Template)]
#[template(path = "godot/class.rs.jinja")]
pub struct Module {
    pub class: &'static Class,
    pub name: String,
    pub methods: Vec<Method>,
    options: Vec<&'static Options>,
    maker: Option<&'static Signature>,
}

impl Module {
    pub fn of(class: &'static Class) -> Module {
        let calls = signatures(class).iter().filter(|call| is_generated(call));
        let maker = calls.clone().find(|call| is_maker(call));
        let restore = maker.map(|_| Method {
            name: "restore".into(),
            is_static: true,
            is_property: false,
            params: vec![Parameter::new("saved", Type::Variant)],
            result: Type::This,
            doc: vec!["Makes it again from its `saved`.".into()],
            body: "Ok(Self::holding(Self::load(&saved)?))".into(),
        });
        let methods = calls.flat_map(methods).chain(restore).collect();
        Module { class, name: class_name(class), methods, options: options([class]), maker }
    }

    pub fn usage(&self) -> String {
        let (sharing, saved) = match self.class.nature {
            Nature::Functions => return String::new(),
            Nature::Saved => ("", "token"),
            Nature::Immutable => (" It never changes, so threads may share it.", "saved"),
        };
        let text = format!("As text, and so in JSON, it is its `{saved}`.");
        format!("Make one with `create`, not `new`.{sharing} {text}")
    }
}
