//! The Rust module of one class.

use super::forms::{Opening, invoke, is_generated, is_maker, methods, parameters};
use super::method::{Method, Parameter};
use super::properties::{Property, defaults, has_file, is_editable, properties};
use super::types::{Type, class_name};
use crate::signature::{Signature, signatures};
use crate::text::{comment, names};
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Class, Input, Nature, Options, Scalar, options};

#[derive(Template)]
#[template(path = "godot/class.rs.jinja")]
pub struct Module {
    pub class: &'static Class,
    pub name: String,
    pub methods: Vec<Method>,
    options: Vec<&'static Options>,
    maker: Option<&'static Signature>,
    /// The maker, if its arguments are `properties`.
    editable: Option<&'static Signature>,
    pub properties: Vec<Property>,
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
            doc: vec!["Makes the object again from its `saved` text.".into()],
            body: "Ok(Self::holding(Made::restore(&saved)?))".into(),
        });
        let methods = calls.flat_map(methods).chain(restore).collect();
        let editable = maker.filter(|new| is_editable(new));
        let properties = editable.map(properties).unwrap_or_default();
        let (name, options) = (class_name(class), options([class]));
        Module { class, name, methods, options, maker, editable, properties }
    }

    fn has_file(&self) -> bool {
        self.editable.is_some_and(has_file)
    }

    pub fn usage(&self) -> String {
        let (making, saved) = match self.class.nature {
            Nature::Functions => return String::new(),
            Nature::Saved => ("Make one with `create`, not `new`.", "token"),
            Nature::Immutable if self.editable.is_some() => (
                "Make one with `create`, or set the properties of a new one. Threads may share it, \
                 even while a property is set.",
                "saved",
            ),
            Nature::Immutable => (
                "Make one with `create`, not `new`. It never changes, so threads may share it.",
                "saved",
            ),
        };
        format!("{making} As text, and so in JSON, it is its `{saved}`.")
    }
}
