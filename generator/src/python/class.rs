//! The native module's classes and namespaces.

use super::function::Function;
use super::member::{Member, members, with_role};
use super::{doc, invoke};
use crate::rust_types::scalar_type;
use askama::Template;
use heck::{ToShoutySnakeCase, ToSnakeCase};
use sameseed_api::{
    Choice, Class, Input, Kind, Language, Nature, Note, Param, Role, choices, classes,
};

/// What every class's file uses, and the function that adds them all to the module.
#[derive(Template)]
#[template(path = "python/mod.rs.jinja")]
pub struct Registry;

#[derive(Template)]
#[template(path = "python/class.rs.jinja")]
pub struct Module {
    pub class: &'static Class,
}

pub fn module_name(class: &Class) -> String {
    if class.kind == Kind::Runtime { class.c_name.to_owned() } else { class.name.to_snake_case() }
}

/// Those that objects keep, and so must spell.
fn kept_choices() -> Vec<&'static Choice> {
    choices(classes().iter().filter(|class| class.nature == Nature::Immutable))
}

fn names_constant(choice: &Choice) -> String {
    format!("{}_NAMES", choice.name.to_shouty_snake_case())
}

impl Module {
    fn functions(&self) -> impl Iterator<Item = Function> {
        members(self.class).filter(|it| !it.is_by_hand(Language::Python)).map(Function::of)
    }

    fn the(&self, role: Role) -> Member {
        with_role(self.class, role)
    }

    /// The arguments that an immutable object keeps.
    fn kept(&self) -> impl Iterator<Item = Kept> {
        self.the(Role::New).fields().filter(|_| self.class.nature == Nature::Immutable).map(kept)
    }

    /// The format and the value of each part of its `repr`: simple arguments, and properties.
    fn shown(&self) -> Vec<(String, String)> {
        let arguments =
            self.kept().filter_map(|it| Some((format!("{}={}", it.name, it.format?), it.value)));
        let is_simple = |it: &Member| it.is_getter && !it.single.bound.can_refuse;
        let getters = members(self.class).filter(|it| is_simple(it) || it.has(Note::Identifies));
        let properties = getters.map(|it| (format!("{}={{:?}}", it.name), invoke::single(&it)));
        arguments.chain(properties).collect()
    }
}

struct Kept {
    name: &'static str,
    rust_type: String,
    /// How Python gets it back.
    value: String,
    /// How `repr` shows it, if it does.
    format: Option<&'static str>,
}

fn kept(&Param { name, input, is_document, .. }: &Param) -> Kept {
    let field = format!("self.{name}");
    let (rust_type, value, format) = match input {
        Input::Key => ("sameseed::Rng".into(), format!("Rng::from({field}.clone())"), None),
        Input::Scalar(scalar) => (scalar_type(scalar).into(), field, Some("{:?}")),
        Input::Choice(choice) => {
            let value = format!("{}[{field} as usize]", names_constant(choice));
            (format!("sameseed::{}", choice.name), value, Some("'{}'"))
        }
        Input::Slice(scalar) if scalar.is_float() => {
            let value = format!("new_list(py, {field}.iter().map(|&x| new_float(py, x)))?");
            (format!("Vec<{}>", scalar_type(scalar)), value, None)
        }
        Input::Text => ("String".into(), format!("&{field}"), (!is_document).then_some("{:?}")),
        Input::Entries | Input::Values => {
            ("Vec<(String, f64)>".into(), format!("new_entries(py, &{field})?"), None)
        }
        _ => unimplemented!("keeping {input:?} in Python"),
    };
    Kept { name, rust_type, value, format }
}
