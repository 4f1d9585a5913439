//! Choices and options in C. Each field is 8 bytes, so options are laid out alike everywhere.

use super::export::Export;
use crate::c_function::{CFunction, c_name};
use crate::rust_types::variant_path;
use crate::text::{commas, comment};
use askama::Template;
use heck::ToShoutySnakeCase;
use sameseed_api::{Choice, Input, Options, Param, Scalar, choices, classes, options};

#[derive(Template)]
#[template(path = "abi/settings.rs.jinja")]
pub struct Module {
    choices: Vec<&'static Choice>,
    options: Vec<&'static Options>,
}

impl Module {
    pub fn new() -> Module {
        Module { choices: choices(classes()), options: options(classes()) }
    }
}

/// The variant that has this number.
pub fn chosen(choice: &Choice, name: &str, number: &str) -> String {
    let variants = choice.variants.iter().map(|(variant, _)| variant_path(choice, variant));
    format!("numbered(\"{name}\", {number}, [{}])?", commas(variants))
}

fn constant(choice: &Choice, variant: &str) -> String {
    format!("{}_{variant}", c_name(choice.name)).to_shouty_snake_case()
}

fn reader(choice: &Choice) -> Export {
    let (first, _) = choice.variants[0];
    let constant = constant(choice, first);
    let doc = format!("Reads a name as people type it, so that \"{first}\" gives `{constant}`.");
    let body = format!("out.write(name.parse::<{}>()? as u64); Ok(())", choice.name);
    Export::new(&[&doc], &CFunction::named(choice), body)
}

fn field_doc(field: &Param) -> String {
    let Input::Choice(choice) = field.input else { return comment("///", [field.doc]) };
    comment("///", [format!("{} One of `{}_*`.", field.doc, c_name(choice.name).to_uppercase())])
}

fn field_type(field: &Param) -> &'static str {
    if field.input == Input::Scalar(Scalar::F64) { "c_double" } else { "u64" }
}

fn setting(&Param { name, input, .. }: &Param) -> String {
    match input {
        Input::Choice(choice) => chosen(choice, name, &format!("self.{name}")),
        Input::Scalar(Scalar::U32) => format!("narrowed(\"{name}\", self.{name})?"),
        _ => format!("self.{name}"),
    }
}
