//! How Rust spells the description's types.

use heck::ToUpperCamelCase;
use sameseed_api::{Choice, Input, Kind, Param, Scalar, Value, choices, classes};

pub fn scalar_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::U8 => "u8",
        Scalar::U32 => "u32",
        Scalar::I32 => "i32",
        Scalar::U64 | Scalar::Count => "u64",
        Scalar::I64 | Scalar::Total => "i64",
        Scalar::Name | Scalar::Item => unreachable!("these cross as indices"),
        Scalar::Size | Scalar::Index => "usize",
        Scalar::F32 => "f32",
        Scalar::F64 => "f64",
    }
}

pub fn value_type(value: Value) -> String {
    match value {
        Value::Scalar(scalar) => scalar_type(scalar).to_owned(),
        Value::Record(record) => format!("[{}; {}]", scalar_type(record.scalar), value.width()),
    }
}

/// A number as a literal of a parameter's type.
pub fn literal(param: &Param, number: f64) -> String {
    match param.input {
        Input::Scalar(scalar) if scalar.is_float() => format!("{number:?}"),
        _ => number.to_string(),
    }
}

/// Whether it is in the namespace of the other runtimes' generators.
pub fn is_of_a_runtime(choice: &Choice) -> bool {
    choices(classes().iter().filter(|class| class.kind == Kind::Runtime)).contains(&choice)
}

/// Its name in Rust and C++, after `sameseed::`.
pub fn choice_path(choice: &Choice) -> String {
    format!("{}{}", if is_of_a_runtime(choice) { "compat::" } else { "" }, choice.name)
}

pub fn variant_path(choice: &Choice, variant: &str) -> String {
    format!("{}::{}", choice.name, variant.to_upper_camel_case())
}

/// An argument that holds `String`s, as the slice of `&str`s that the core takes.
pub fn borrowed(&Param { name, input, .. }: &Param) -> String {
    let each = match input {
        Input::Values => "|(name, value)| (name.as_str(), *value)",
        _ => "String::as_str",
    };
    format!("Vec::from_iter({name}.iter().map({each})).as_slice()")
}
