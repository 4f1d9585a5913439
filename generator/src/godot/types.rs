//! Which of Godot's types holds each result.

use sameseed_api::{Scalar, Value};

/// A type, as the crate `godot` spells it.
pub fn single(value: Value) -> String {
    match value {
        Value::Record(record) if record.name == "Rotation" => "Quaternion".into(),
        Value::Record(_) => format!("Vector{}", value.width()),
        Value::Scalar(Scalar::Name) => "GString".into(),
        Value::Scalar(Scalar::Item) => "Variant".into(),
        Value::Scalar(Scalar::Bool) => "bool".into(),
        Value::Scalar(scalar) => if scalar.is_float() { "f64" } else { "i64" }.into(),
    }
}

pub fn array(value: Value) -> String {
    let item = match value {
        // It has the type of the array that it was chosen from.
        Value::Scalar(Scalar::Item) => return "Variant".into(),
        // Godot has no packed array of quaternions.
        Value::Record(_) => &format!("Vector{}", value.width()),
        Value::Scalar(Scalar::Name) => "String",
        Value::Scalar(Scalar::Bool | Scalar::U8) => "Byte",
        Value::Scalar(Scalar::F32) => "Float32",
        Value::Scalar(Scalar::F64) => "Float64",
        Value::Scalar(_) => "Int64",
    };
    format!("Packed{item}Array")
}

/// Whether a vector, which is single-precision, loses some of its bits.
pub fn is_rounded(value: Value) -> bool {
    matches!(value, Value::Record(record) if record.scalar == Scalar::F64)
}

/// Whether Rust and its packed array lay it out alike.
pub fn has_same_layout(value: Value) -> bool {
    !matches!(value, Value::Record(_) | Value::Scalar(Scalar::Bool | Scalar::U32))
}

/// What a refused call gives, in words.
pub fn fallback(godot_type: &str) -> &'static str {
    match godot_type {
        "bool" => "`false`",
        "i64" => "the smallest int, -2^63",
        "f64" => "`NAN`",
        "GString" => "an empty string",
        "Quaternion" => "a quaternion of `NAN`",
        "VarDictionary" => "an empty dictionary",
        _ if godot_type.starts_with("Vector") => "a vector of `NAN`",
        _ if godot_type.starts_with("Packed") => "an empty array",
        _ => "`null`",
    }
}
