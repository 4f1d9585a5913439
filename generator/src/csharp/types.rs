//! What C# calls the description's types, calls and parameters.

use crate::signature::{Form, Signature};
use heck::{ToLowerCamelCase, ToUpperCamelCase};
use sameseed_api::{
    Call, Class, Input, Kind, Output, Package, Param, Receiver, Role, Scalar, Value,
};

pub fn class_name(class: &Class) -> String {
    // A program that uses both namespaces could not tell `Math` from `System.Math`.
    let prefix = if class.package == Package::Math { "SameSeed" } else { "" };
    format!("{prefix}{}", class.name.to_upper_camel_case())
}

/// C# would call a struct's own method on a hidden copy, where it refuses one that takes `this ref`.
pub fn is_extension(call: &Signature) -> bool {
    call.class.kind == Kind::Value && call.receiver == Receiver::Exclusive
}

/// How a parameter is passed, if it is an `RngValue`.
pub fn value_modifier(form: &Form, param: &Param) -> Option<&'static str> {
    match (param.input, form.generator.kind) {
        (Input::Source, Kind::Value) => Some("ref"),
        (Input::Key, Kind::Value) => Some("in"),
        _ => None,
    }
}

pub fn method_name(call: &Call) -> String {
    if call.role == Role::Len { "Count".into() } else { call.shared_name().to_upper_camel_case() }
}

pub fn bulk_name(call: &Signature) -> String {
    call.bulk.as_ref().expect("it has a bulk form").shared_name.to_upper_camel_case()
}

pub fn param_name(param: &Param) -> String {
    param.name.to_lower_camel_case()
}

pub fn scalar_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "bool",
        Scalar::U8 => "byte",
        Scalar::U32 => "uint",
        Scalar::Item => "T",
        Scalar::U64 => "ulong",
        Scalar::I64 | Scalar::Count | Scalar::Total => "long",
        Scalar::Name => "string",
        Scalar::I32 | Scalar::Size | Scalar::Index => "int",
        Scalar::F32 => "float",
        Scalar::F64 => "double",
    }
}

/// A `u32` that callers give is a small count, which C# programs hold in an `int`.
pub fn input_type(scalar: Scalar) -> &'static str {
    if scalar == Scalar::U32 { "int" } else { scalar_type(scalar) }
}

pub fn native_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Bool => "byte",
        Scalar::Count | Scalar::Index | Scalar::Name => "ulong",
        Scalar::Size => "nuint",
        _ => scalar_type(scalar),
    }
}

pub fn param_type(param: &Param) -> String {
    match param.input {
        Input::Scalar(scalar) => input_type(scalar).into(),
        Input::Text | Input::Names => "string".into(),
        Input::Bytes => "ReadOnlySpan<byte>".into(),
        // A span of longs would make `new Bag([1, 2])` ambiguous in C# 12.
        Input::Slice(Scalar::Count) => "IReadOnlyList<long>".into(),
        Input::Slice(scalar) => format!("ReadOnlySpan<{}>", scalar_type(scalar)),
        Input::Items => "IReadOnlyList<T>".into(),
        Input::Entries => "IEnumerable<(string Name, double Weight)>".into(),
        Input::Values => "IEnumerable<(string Name, double Value)>?".into(),
        Input::Choice(choice) => choice.name.into(),
        Input::Options(options) => format!("{}?", options.name),
        Input::Source | Input::Key => "Rng".into(),
        Input::Peer => unreachable!("only `equals` takes one"),
    }
}

/// The other types that a parameter may have, each with the expression that converts it.
pub fn other_types(call: &Call, param: &Param) -> Vec<(String, String)> {
    let name = param_name(param);
    let named = format!("{name}, nameof({name})");
    let map = |weight| format!("IEnumerable<KeyValuePair<string, {weight}>>");
    match param.input {
        _ if param.is_weights => vec![("Weights".into(), format!("{name}.Span"))],
        _ if param.is_matrix => vec![("double[,]".into(), format!("Argument.Rows({named})"))],
        Input::Slice(Scalar::Count) if call.is_constructor() => vec![
            ("IReadOnlyList<int>".into(), format!("Argument.Widened({named})")),
            ("ReadOnlySpan<int>".into(), format!("{name}.ToArray()")),
            // Without this, an array would fit the span and the list equally well.
            ("int[]".into(), format!("(IReadOnlyList<int>){name}")),
        ],
        Input::Entries | Input::Values => ["double", "float", "int", "long"]
            .map(|weight| (map(weight), format!("Entries.Pairs({named}, number => number)")))
            .into(),
        _ => Vec::new(),
    }
}

/// What the parameter is if it is left out.
pub fn default(param: &Param) -> Option<String> {
    match param.input {
        Input::Scalar(Scalar::Bool) => Some((param.default? != 0.0).to_string()),
        Input::Scalar(Scalar::F32) => Some(format!("{}f", param.default?)),
        Input::Choice(choice) => {
            Some(format!("{}.{}", choice.name, choice.default()?.to_upper_camel_case()))
        }
        Input::Options(_) | Input::Values => Some("null".into()),
        _ => Some(param.default?.to_string()),
    }
}

pub fn result_type(class: &Class, output: Output) -> String {
    match output {
        Output::Nothing | Output::Order => "void".into(),
        Output::One(Value::Scalar(scalar)) => scalar_type(scalar).into(),
        Output::One(Value::Record(record)) => record.name.into(),
        Output::Text => "string".into(),
        Output::Bytes => "byte[]".into(),
        Output::List(value) => format!("{}[]", item_type(class, value)),
        Output::Grid(value, sides) => grid_type(class, value, sides.len()),
        Output::Roll => "Roll".into(),
        Output::Object => class_name(class),
    }
}

pub fn grid_type(class: &Class, value: Value, axes: usize) -> String {
    assert!(value.width() == 1 || !lays_records_flat(class), "a grid of flat records");
    format!("{}[{}]", item_type(class, value), ",".repeat(axes - 1))
}

fn lays_records_flat(class: &Class) -> bool {
    matches!(class.kind, Kind::Generator | Kind::Value)
}

/// What an array of these values holds.
pub fn item_type(class: &Class, value: Value) -> &'static str {
    match value {
        Value::Record(record) if !lays_records_flat(class) => record.name,
        _ => scalar_type(value.scalar()),
    }
}

pub fn value_of(call: &Call) -> Value {
    call.value().expect("it gives values")
}

/// What the span of a bulk form holds.
pub fn bulk_item(call: &Signature) -> &'static str {
    item_type(call.class, value_of(call))
}

/// How many items of an array one result takes.
pub fn items_each(call: &Signature) -> usize {
    if lays_records_flat(call.class) { value_of(call).width() } else { 1 }
}

/// `name` is what a refusal calls the value.
pub fn to_native(scalar: Scalar, value: &str, name: &str) -> String {
    let name = if name == value { format!("nameof({name})") } else { format!("\"{name}\"") };
    let count = format!("Argument.Count({value}, {name})");
    match scalar {
        Scalar::Bool => format!("Convert.ToByte({value})"),
        Scalar::Count | Scalar::Index => count,
        Scalar::U32 | Scalar::Size => format!("({}){count}", native_type(scalar)),
        _ => value.to_owned(),
    }
}

pub fn from_native(scalar: Scalar, value: &str) -> String {
    match scalar {
        Scalar::Bool => format!("{value} != 0"),
        Scalar::Name => format!("NameAt({value})"),
        _ if scalar_type(scalar) == native_type(scalar) => value.to_owned(),
        _ => format!("({}){value}", scalar_type(scalar)),
    }
}
