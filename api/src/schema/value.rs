//! What calls give.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Bool,
    /// Only in a grid, or in a list, which is then the language's bytes.
    U8,
    U32,
    I32,
    U64,
    I64,
    /// A `u64` that is at most 2^53, so a language may use its ordinary integer for it.
    Count,
    /// An `i64` that is at most 2^53 in size, likewise.
    Total,
    /// The length of an array.
    Size,
    /// A result below the length of the call's slice, or else below its receiver's `len`.
    Index,
    /// One of its object's names. It is text to users, and an index in C, where the class's `name`
    /// spells it.
    Name,
    /// One of the call's items, or in C its index.
    Item,
    F32,
    F64,
}

impl Scalar {
    pub fn is_float(self) -> bool {
        matches!(self, Scalar::F32 | Scalar::F64)
    }
}

/// A few scalars of one type, side by side in memory. It is an array in Rust and C.
#[derive(Debug, PartialEq)]
pub struct Record {
    pub name: &'static str,
    pub doc: &'static str,
    pub scalar: Scalar,
    pub fields: &'static [&'static str],
    pub shape: Shape,
}

/// What a record stands for, in languages that have a type for such things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Vector,
    Quaternion,
    /// Its parts are alike, and their names mean nothing.
    Array,
}

pub const fn record(
    name: &'static str,
    scalar: Scalar,
    fields: &'static [&'static str],
    doc: &'static str,
) -> Record {
    Record { name, doc, scalar, fields, shape: Shape::Vector }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Scalar(Scalar),
    Record(&'static Record),
}

impl Value {
    pub fn scalar(self) -> Scalar {
        match self {
            Value::Scalar(scalar) => scalar,
            Value::Record(record) => record.scalar,
        }
    }

    /// How many scalars it has.
    pub fn width(self) -> usize {
        match self {
            Value::Scalar(_) => 1,
            Value::Record(record) => record.fields.len(),
        }
    }
}

impl From<Scalar> for Value {
    fn from(scalar: Scalar) -> Value {
        Value::Scalar(scalar)
    }
}

impl From<&'static Record> for Value {
    fn from(record: &'static Record) -> Value {
        Value::Record(record)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    Nothing,
    One(Value),
    Text,
    Bytes,
    /// Values whose number is known only at the end.
    List(Value),
    /// An array, with the parameter that gives each of its sides, outermost first: a size, or a
    /// slice's length. The core also has `fill_NAME`, and `NAME_len` to check the arguments.
    Grid(Value, &'static [&'static str]),
    /// Nothing, but its items are in a new order. In C, that is a list of their indices.
    Order,
    /// A total, and the dice that made it.
    Roll,
    /// A new object of the call's class.
    Object,
}
