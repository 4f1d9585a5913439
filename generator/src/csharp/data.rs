//! Records, choices and options: plain data, which serializers take as it is.

use super::docs::summary;
use super::types::{default, param_name, param_type, scalar_type, to_native};
use crate::c_function::c_name;
use crate::rust_types::is_of_a_runtime;
use crate::text::commas;
use askama::Template;
use heck::{ToLowerCamelCase, ToUpperCamelCase};
use sameseed_api::{
    Choice, Input, Options, Param, Record, Scalar, choices, classes, options, records,
};

#[derive(Template)]
pub enum Data {
    #[template(path = "csharp/record.cs.jinja")]
    Record { record: &'static Record },
    #[template(path = "csharp/choice.cs.jinja")]
    Choice { choice: &'static Choice },
    #[template(path = "csharp/options.cs.jinja")]
    Options { options: &'static Options },
}

/// Each, with its name.
pub fn all() -> impl Iterator<Item = (&'static str, Data)> {
    let records = records(classes()).into_iter().map(|it| (it.name, Data::Record { record: it }));
    let choices = choices(classes()).into_iter().map(|it| (it.name, Data::Choice { choice: it }));
    let options = options(classes()).into_iter().map(|it| (it.name, Data::Options { options: it }));
    records.chain(choices).chain(options)
}

fn fields(record: &Record, prefix: &str) -> String {
    commas(record.fields.iter().map(|it| prefix.to_owned() + &it.to_lower_camel_case()))
}

pub fn properties(record: &Record, prefix: &str) -> String {
    commas(record.fields.iter().map(|it| prefix.to_owned() + &it.to_upper_camel_case()))
}

/// The analyzers object to an initialiser that changes nothing.
fn initialiser(field: &Param) -> String {
    let value = default(field).filter(|_| field.default.unwrap_or_default() != 0.0);
    value.map_or(String::new(), |value| format!(" = {value}"))
}

fn option_doc(field: &Param) -> String {
    let value = default(field).expect("each option has a default");
    let limits = field.limits.map_or(String::new(), |limits| format!(" It must be {limits}."));
    summary(&format!("{}{limits} The default is `{value}`.", field.doc))
}

/// Each field is a `double` or a `ulong`.
fn native_field(field: &Param) -> String {
    let property = field.name.to_upper_camel_case();
    match field.input {
        Input::Scalar(Scalar::Bool) => format!("{property} ? 1UL : 0"),
        Input::Scalar(Scalar::I64) | Input::Choice(_) => format!("(ulong){property}"),
        Input::Scalar(scalar) => to_native(scalar, &property, field.name),
        _ => unreachable!("options are scalars and choices"),
    }
}
