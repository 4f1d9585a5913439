//! How results are read, and the types that they have.

use crate::text::commas;
use sameseed_api::{Scalar, Value};

/// A scalar's type, and the function that reads it.
pub fn scalar(scalar: Scalar) -> (&'static str, &'static str) {
    match scalar {
        Scalar::Bool => ("boolean", "readBool"),
        Scalar::U32 | Scalar::Size => ("number", "readU32"),
        Scalar::I32 => ("number", "readI32"),
        Scalar::U8 => unreachable!("bytes come in a list"),
        Scalar::Count | Scalar::Index | Scalar::Total | Scalar::Item => ("number", "readInteger"),
        Scalar::Name => ("string", "readInteger"),
        Scalar::U64 => ("bigint", "readU64"),
        Scalar::I64 => ("bigint", "readI64"),
        Scalar::F32 => ("number", "readF32"),
        Scalar::F64 => ("number", "readF64"),
    }
}

/// The type of a call's one result, and the expression that reads it.
pub fn one(value: Value) -> (String, String) {
    let (name, read) = scalar(value.scalar());
    match value {
        Value::Scalar(Scalar::Item) => ("T".into(), format!("items[{read}()]")),
        Value::Scalar(Scalar::Name) => (name.into(), format!("this.#nameAt({read}())")),
        Value::Scalar(_) => (name.into(), format!("{read}()")),
        Value::Record(record) => {
            let fields = (0..value.width()).map(|at| format!("{read}({at})"));
            (record.name.into(), format!("[{}]", commas(fields)))
        }
    }
}

/// The type of a list of these, and the expression that reads it.
pub fn list(value: Value) -> (String, String) {
    let read = format!("readList({}, {})", array(&value), value.width());
    match value.scalar() {
        Scalar::Name => ("string[]".into(), "readIndices().map((it) => this.#nameAt(it))".into()),
        Scalar::Item => ("T[]".into(), "itemsAt(items, readIndices())".into()),
        Scalar::Count | Scalar::Total => {
            ("Float64Array<ArrayBuffer>".into(), "readIntegers()".into())
        }
        _ => (format!("{}<ArrayBuffer>", array(&value)), read),
    }
}

/// The typed array that holds these as the module does.
pub fn array(value: &Value) -> &'static str {
    match value.scalar() {
        Scalar::Bool | Scalar::U8 => "Uint8Array",
        Scalar::I32 => "Int32Array",
        Scalar::U32 | Scalar::Size => "Uint32Array",
        Scalar::U64 | Scalar::Count | Scalar::Index | Scalar::Name | Scalar::Item => {
            "BigUint64Array"
        }
        Scalar::I64 | Scalar::Total => "BigInt64Array",
        Scalar::F32 => "Float32Array",
        Scalar::F64 => "Float64Array",
    }
}

/// What the type of an array does not tell.
pub fn layout(value: Value) -> String {
    let Value::Record(record) = value else { return String::new() };
    format!("Each result takes {} places: {}.", value.width(), commas(record.fields))
}
