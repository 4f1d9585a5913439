//! What C++ calls the description's types.

use crate::c_function::c_type;
use crate::signature::Signature;
use sameseed_api::{Input, Output, Param, Scalar, Value};

pub fn is_integer(scalar: Scalar) -> bool {
    !scalar.is_float() && scalar != Scalar::Bool
}

/// A scalar as the C library takes and gives it.
pub fn native_type(scalar: Scalar) -> String {
    format!("{}{}", if scalar.is_float() { "" } else { "std::" }, c_type(scalar))
}

/// An item of an array, which is laid out as the library writes it.
pub fn item_type(value: Value) -> String {
    match value {
        Value::Scalar(Scalar::Bool) => "bool".into(),
        Value::Scalar(Scalar::Name) => "std::string".into(),
        Value::Scalar(Scalar::Item) => "detail::Item<Items>".into(),
        Value::Scalar(scalar) => native_type(scalar),
        Value::Record(record) => record.name.into(),
    }
}

pub fn result_type(call: &Signature) -> String {
    match call.output {
        Output::Nothing | Output::Order => "void".into(),
        Output::One(Value::Scalar(Scalar::Index)) => "std::size_t".into(),
        Output::One(value) => item_type(value),
        Output::Text => "std::string".into(),
        Output::Bytes => "std::vector<std::uint8_t>".into(),
        Output::List(it) | Output::Grid(it, _) => format!("std::vector<{}>", item_type(it)),
        Output::Roll => "Roll".into(),
        Output::Object => call.class.name.into(),
    }
}

/// The type of an option. An `int` goes in braces with no narrowing, and keeps its sign for `misfit`.
pub fn option_type(field: &Param) -> String {
    match field.input {
        Input::Choice(choice) => choice.name.into(),
        Input::Scalar(Scalar::U32) => "int".into(),
        Input::Scalar(scalar) => item_type(scalar.into()),
        _ => unreachable!("options are scalars and choices"),
    }
}
