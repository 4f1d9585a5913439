//! What C# calls the description's types, calls and parameters.

use heck::{ToLowerCamelCase, ToUpperCamelCase};
use sameseed_api::{Call, Class, Input, Param, Receiver, Scalar, Value};

pub fn class_name(class: &Class) -> String {
    class.name.to_upper_camel_case()
}

pub fn namespace(class: &Class) -> &'static str {
    if class.is_runtime() { "SameSeed.Compat" } else { "SameSeed" }
}

pub fn is_generator(class: &Class) -> bool {
    class.is_rng() || class.is_rng_value()
}

/// C# would call a struct's own method on a hidden copy, where it refuses one that takes `this ref`.
pub fn is_extension(class: &Class, call: &Call) -> bool {
    class.is_rng_value() && call.receiver == Receiver::Exclusive
}

const WITH_VALUE: &str = "_with_value";

/// The form of a call that takes an `RngValue` for its generator.
pub fn with_value(call: &Call) -> Call {
    call.clone().named_in_c(&format!("{}{WITH_VALUE}", call.c_name)).without_fill()
}

/// How a parameter is passed, if it is an `RngValue`.
pub fn value_modifier(call: &Call, param: &Param) -> Option<&'static str> {
    match param.input {
        Input::Source if call.c_name.ends_with(WITH_VALUE) => Some("ref"),
        Input::Key if call.c_name.ends_with(WITH_VALUE) => Some("in"),
        _ => None,
    }
}

pub fn is_constructor(call: &Call) -> bool {
    call.shared_name() == "new"
}

pub fn method_name(call: &Call) -> String {
    match call.shared_name() {
        "len" => "Count".into(),
        name => name.to_upper_camel_case(),
    }
}

/// The bulk forms of calls that share a name share one too.
pub fn fill_name(class: &Class, call: &Call) -> String {
    let first = class.calls.iter().find(|other| other.name == call.shared_name());
    first.and_then(|first| first.fill.as_ref()).expect("it has a bulk form").to_upper_camel_case()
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
        Input::Text => "string".into(),
        Input::Bytes => "ReadOnlySpan<byte>".into(),
        // A span of longs would make `new Bag([1, 2])` ambiguous in C# 12.
        Input::Slice(Scalar::Count) => "IReadOnlyList<long>".into(),
        Input::Slice(scalar) => format!("ReadOnlySpan<{}>", scalar_type(scalar)),
        Input::Items => "IReadOnlyList<T>".into(),
        Input::Entries => "IEnumerable<(string Name, double Weight)>".into(),
        Input::Choice(choice) => choice.name.into(),
        Input::Options(options) => format!("{}?", options.name),
        Input::Source | Input::Key => "Rng".into(),
        Input::Peer => unreachable!("only `equals` takes one"),
    }
}

/// The other types that a parameter may have, each with the expression that converts it.
pub fn other_types(call: &Call, param: &Param) -> Vec<(&'static str, String)> {
    let name = param_name(param);
    match param.input {
        Input::Slice(Scalar::F64) if name == "weights" || call.takes_items() => {
            vec![("Weights", format!("{name}.Span"))]
        }
        _ if param.is_matrix => {
            vec![("double[,]", format!("Argument.Rows({name}, nameof({name}))"))]
        }
        Input::Slice(Scalar::Count) if call.is_constructor() => vec![
            ("IReadOnlyList<int>", format!("Argument.Widened({name}, nameof({name}))")),
            ("ReadOnlySpan<int>", format!("{name}.ToArray()")),
            // Without this, an array would fit the span and the list equally well.
            ("int[]", format!("(IReadOnlyList<int>){name}")),
        ],
        Input::Entries => [
            "IEnumerable<KeyValuePair<string, double>>",
            "IEnumerable<KeyValuePair<string, float>>",
            "IEnumerable<KeyValuePair<string, int>>",
            "IEnumerable<KeyValuePair<string, long>>",
        ]
        .map(|map| (map, format!("Entries.Pairs({name}, weight => weight)")))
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
        Input::Options(_) => Some("null".into()),
        _ => Some(param.default?.to_string()),
    }
}

/// What an array of these values holds. The generator lays records flat.
pub fn item_type(class: &Class, value: Value) -> &'static str {
    match value {
        Value::Record(record) if !is_generator(class) => record.name,
        _ => scalar_type(value.scalar()),
    }
}

/// How many items of an array one value takes.
pub fn items_each(class: &Class, value: Value) -> usize {
    if is_generator(class) { value.width() } else { 1 }
}
