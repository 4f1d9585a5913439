//! What Rust needs of the description: the generator's method for each law, and the tests' tables.

mod laws;
mod replay;

use super::text::commas;
use super::{File, rust_file};
use anyhow::Result;
use sameseed_api::{Call, Class, Receiver, Scalar, Value};
use xshell::Shell;

pub fn files(sh: &Shell) -> Result<Vec<File>> {
    Ok(vec![
        rust_file(sh, "src/sample/laws/mod.rs", &laws::module())?,
        rust_file(sh, "tests/common/dispatch.rs", &replay::dispatch())?,
    ])
}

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

/// An expression that calls `name`, which is a form of `call`, and passes any error on.
pub fn invoke(
    class: &Class,
    call: &Call,
    name: &str,
    receiver: &str,
    arguments: &[String],
) -> String {
    let target = match call.receiver {
        Receiver::None => format!("{}::", class.name),
        _ => format!("{receiver}."),
    };
    let passed_on = if call.can_refuse(name) { "?" } else { "" };
    format!("{target}{}({}){passed_on}", call.core_name(name), commas(arguments))
}
