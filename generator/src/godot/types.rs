//! Godot's types, and which of them holds each argument and result.

use heck::ToUpperCamelCase;
use sameseed_api::{Call, Class, Input, Note, Output, Record, Scalar, Shape, Value};

/// Godot has one namespace, for its own classes and the user's.
pub fn class_name(class: &Class) -> String {
    format!("SameSeed{}", class.flat_name().to_upper_camel_case())
}

/// A list of wider records has their numbers side by side.
pub fn fits_a_vector(value: Value) -> bool {
    value.width() <= 4
}

/// A variant is spelled as it is named, unless `in_script` or `in_rust` says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Void,
    Bool,
    Int,
    Float,
    Float32,
    String,
    Variant,
    OptionalVariant,
    Dictionary,
    Options,
    /// Names with numbers, in a dictionary of any type.
    Table,
    Vector(usize),
    Vector2i,
    /// Godot has no packed array of these.
    Vector2iArray,
    Quaternion,
    Image,
    /// The packed array that holds these.
    Packed(Value),
    SameSeedRng,
    /// The method's own class.
    This,
}

impl Type {
    pub fn of_input(input: Input) -> Type {
        match input {
            Input::Scalar(Scalar::F32) => Type::Float32,
            Input::Scalar(scalar) => Type::of_one(scalar.into()),
            Input::Text | Input::Choice(_) => Type::String,
            // A packed array's type would have Godot turn whatever an `Array` holds into numbers.
            Input::Bytes | Input::Slice(_) | Input::Entries | Input::Items => Type::Variant,
            Input::Names => Type::Variant,
            Input::Values => Type::OptionalVariant,
            Input::Options(_) => Type::Options,
            Input::Source | Input::Key => Type::SameSeedRng,
            Input::Peer => Type::This,
        }
    }

    pub fn of_result(call: &Call) -> Type {
        match call.output {
            _ if call.has(Note::Optional) => Type::Variant,
            Output::Nothing | Output::Order => Type::Void,
            Output::One(value) => Type::of_one(value),
            Output::Text => Type::String,
            Output::Bytes => Type::Packed(Scalar::U8.into()),
            // It has the type of the array that it was chosen from.
            Output::List(Value::Scalar(Scalar::Item)) => Type::Variant,
            Output::List(value) if Type::of_one(value) == Type::Vector2i => Type::Vector2iArray,
            Output::List(value) if !fits_a_vector(value) => Type::Packed(value.scalar().into()),
            Output::List(value) | Output::Grid(value, _) => Type::Packed(value),
            Output::Roll => Type::Dictionary,
            Output::Object => Type::This,
        }
    }

    fn of_one(value: Value) -> Type {
        match value {
            Value::Record(Record { shape: Shape::Quaternion, .. }) => Type::Quaternion,
            Value::Record(Record { scalar: Scalar::I32, fields: [_, _], .. }) => Type::Vector2i,
            Value::Record(_) => Type::Vector(value.width()),
            Value::Scalar(Scalar::Name) => Type::String,
            Value::Scalar(Scalar::Item) => Type::Variant,
            Value::Scalar(Scalar::Bool) => Type::Bool,
            Value::Scalar(Scalar::F32 | Scalar::F64) => Type::Float,
            Value::Scalar(_) => Type::Int,
        }
    }

    /// Its name in the XML of Godot's help, in a method of the class `this`.
    pub fn in_script(self, this: &str) -> String {
        match self {
            Type::Void | Type::Bool | Type::Int => format!("{self:?}").to_lowercase(),
            Type::Float | Type::Float32 => "float".into(),
            Type::OptionalVariant => "Variant".into(),
            Type::Options | Type::Table => "Dictionary".into(),
            Type::Vector(width) => format!("Vector{width}"),
            Type::Vector2iArray => "Vector2i[]".into(),
            // Godot has no packed array of quaternions.
            Type::Packed(value @ Value::Record(_)) => format!("PackedVector{}Array", value.width()),
            Type::Packed(Value::Scalar(Scalar::Name)) => "PackedStringArray".into(),
            Type::Packed(Value::Scalar(Scalar::Bool | Scalar::U8)) => "PackedByteArray".into(),
            Type::Packed(Value::Scalar(Scalar::F32)) => "PackedFloat32Array".into(),
            Type::Packed(Value::Scalar(Scalar::F64)) => "PackedFloat64Array".into(),
            Type::Packed(_) => "PackedInt64Array".into(),
            Type::This => this.into(),
            _ => format!("{self:?}"),
        }
    }

    pub fn in_rust(self) -> String {
        match self {
            Type::Int => "i64".into(),
            Type::Float => "f64".into(),
            Type::Float32 => "f32".into(),
            Type::String => "GString".into(),
            Type::OptionalVariant => "Optional<Variant>".into(),
            Type::Dictionary => "VarDictionary".into(),
            Type::Options | Type::Table => format!("{self:?}"),
            Type::Vector2iArray => "Array<Vector2i>".into(),
            Type::SameSeedRng | Type::This => format!("Option<Gd<{}>>", self.in_script("Self")),
            _ => self.in_script("Self"),
        }
    }

    /// What a refused call gives, in words.
    pub fn fallback(self) -> Option<&'static str> {
        Some(match self {
            Type::Void => return None,
            Type::Bool => "`false`",
            Type::Int => "the smallest int, -2^63",
            Type::Float => "`NAN`",
            Type::String => "an empty string",
            Type::Dictionary => "an empty dictionary",
            Type::Vector(_) => "a vector of `NAN`",
            Type::Quaternion => "a quaternion of `NAN`",
            Type::Vector2i => "`Vector2i.MIN`",
            Type::Packed(_) | Type::Vector2iArray => "an empty array",
            _ => "`null`",
        })
    }
}
