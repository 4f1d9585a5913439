//! The generator's methods for each law.

use crate::rust_types::{literal, scalar_type, value_type};
use crate::text::{commas, comment, names};
use askama::Template;
use sameseed_api::{Call, Input, Note, Param, Scalar, Value, rng};

#[derive(Template)]
#[template(path = "rust/laws.rs.jinja")]
pub struct Module {
    laws: Vec<&'static Call>,
}

impl Module {
    pub fn new() -> Module {
        Module { laws: rng().calls.iter().filter(|call| call.is_law).collect() }
    }
}

fn doc(law: &Call) -> String {
    comment("///", [&law.doc, &law.limits()])
}

fn param_type(param: &Param) -> &'static str {
    let Input::Scalar(scalar) = param.input else { unreachable!("a law takes only numbers") };
    scalar_type(scalar)
}

fn is_single(param: &Param) -> bool {
    param.input == Input::Scalar(Scalar::F32)
}

fn listed_type(param: &Param) -> &'static str {
    if is_single(param) { "f64" } else { param_type(param) }
}

fn value(law: &Call) -> String {
    value_type(law.value().expect("a law gives a value"))
}

/// Its arguments, from the lists at the index `at`.
fn items(law: &Call) -> String {
    commas(law.params.iter().map(|param| {
        let rounding = if is_single(param) { " as f32" } else { "" };
        format!("item({}, at){rounding}", param.name)
    }))
}

/// A call and its result, as the arguments of `assert_eq`.
fn example(law: &Call) -> String {
    let argument = |param: &Param| literal(param, param.example.expect("laws have examples"));
    let result = match (law.value().expect("a law gives a value"), law.example) {
        (Value::Record(_), parts) => format!("{parts:?}"),
        (Value::Scalar(Scalar::Bool), &[x]) => (x != 0.0).to_string(),
        (Value::Scalar(Scalar::F32), &[x]) => format!("{:?}", x as f32),
        (Value::Scalar(Scalar::F64), &[x]) => format!("{x:?}"),
        (_, &[count]) => count.to_string(),
        _ => panic!("give {} the result of its example, with `like`", law.name),
    };
    let (arguments, checked) = (commas(law.params.iter().map(argument)), law.fallible);
    format!("rng.{}({arguments}){}, {result}", law.name, if checked { "?" } else { "" })
}
