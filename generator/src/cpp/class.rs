//! The header of each class, and the one that includes them all.

use super::function::Function;
use crate::c_function::{CFunction, handle_type};
use crate::signature::{all_classes, signatures};
use crate::text::comment;
use askama::Template;
use heck::ToSnakeCase;
use sameseed_api::{Class, Kind, Language, Nature, Output, Role, choices, options};

#[derive(Template)]
#[template(path = "cpp/sameseed.hpp.jinja")]
pub struct Umbrella;

#[derive(Template)]
#[template(path = "cpp/class.hpp.jinja")]
pub struct Header {
    class: &'static Class,
    pub name: String,
    namespace: String,
    /// If only a base of the class is generated, what that base's name starts with.
    base_prefix: Option<&'static str>,
}

impl Header {
    pub fn of(class: &'static Class) -> Header {
        let own = stem(class);
        let (name, namespace, base_prefix) = match (class.kind, class.nature) {
            (Kind::Generator, _) => ("draws", "sameseed::detail".into(), Some("")),
            (Kind::Value, _) => ("value_draws", "sameseed::detail".into(), Some("Value")),
            (Kind::Runtime, _) => (&*own, "sameseed::compat".into(), None),
            (_, Nature::Functions) => (&*own, format!("sameseed::{own}"), None),
            _ => (&*own, "sameseed".into(), None),
        };
        Header { class, name: name.into(), namespace, base_prefix }
    }
}

/// The name of the header that has the finished class.
fn stem(class: &Class) -> String {
    if class.kind == Kind::Runtime { class.c_name.to_owned() } else { class.name.to_snake_case() }
}

fn has_settings(class: &Class) -> bool {
    !options([class]).is_empty() || !choices([class]).is_empty()
}

fn has_rolls(class: &Class) -> bool {
    class.calls.iter().any(|call| call.output == Output::Roll)
}
