//! One exported function, around its body.

use crate::c_function::{CArgument, CFunction, CType, Passing, handle_type};
use crate::rust_types::value_type;
use crate::text::{commas, comment};
use askama::Template;
use sameseed_api::{Kind, Scalar, Value};

#[derive(Template)]
#[template(path = "abi/export.rs.jinja")]
pub struct Export {
    doc: String,
    c: CFunction,
    /// It runs once each pointer has become a reference of the same name.
    body: String,
    /// A function of `src/ffi/shortcut.rs` to try first.
    pub shortcut: Option<String>,
}

impl Export {
    pub fn new(doc: &[&str], c: &CFunction, body: String) -> Export {
        Export { doc: comment("///", doc), c: c.clone(), body, shortcut: None }
    }

    fn arguments(&self) -> String {
        commas(self.c.params().map(|param| &param.name))
    }

    fn pointers(&self) -> String {
        tuple(self.c.arguments.iter().filter(|it| reference(it).is_some()).map(|it| it.name.into()))
    }

    /// Each is a `Result`, which `before` and `after` open.
    fn references(&self, before: &str, after: &str) -> String {
        tuple(
            self.c.arguments.iter().filter_map(reference).map(|it| format!("{before}{it}{after}")),
        )
    }
}

fn tuple(parts: impl Iterator<Item = String>) -> String {
    match Vec::from_iter(parts).as_slice() {
        [only] => only.clone(),
        parts => format!("({})", commas(parts)),
    }
}

/// The unsafe call that makes a reference of an argument, if it is a pointer.
fn reference(&CArgument { name, passing, .. }: &CArgument) -> Option<String> {
    let with_len = |read: &str| format!("{read}({name}, {name}_len, \"{name}\")");
    let typed = |value| match value {
        Some(value @ Value::Record(_)) => format!("{name}.cast::<{}>()", value_type(value)),
        _ => name.to_owned(),
    };
    Some(match passing {
        Passing::ByValue => return None,
        Passing::Array => with_len("array"),
        Passing::ArrayOrOutput => format!("array_apart({name}, {name}_len, \"{name}\", out, len)"),
        // A parameter may have this function's name.
        Passing::Text => with_len("self::text"),
        Passing::Names => with_len("read_names"),
        Passing::Entries => with_len("read_entries"),
        Passing::Options => format!("read_options({name})"),
        Passing::Object { class, is_changed } => {
            let lend = if class.kind == Kind::Value { "lend_value" } else { "lend" };
            format!("{lend}{}({name})", if is_changed { "_mut" } else { "" })
        }
        Passing::Place(value) => format!("place({}, \"{name}\")", typed(value)),
        Passing::Filled(value) => format!("array_mut({}, len, \"{name}\")", typed(Some(value))),
        Passing::Buffer => format!("buffer({name}, capacity, needed)"),
    })
}

pub fn head(c: &CFunction) -> String {
    format!("unsafe extern \"C\" fn {}{}", c.symbol, signature(c))
}

fn signature(c: &CFunction) -> String {
    let params = commas(c.params().map(|param| format!("{}: {}", param.name, spelled(&param.of))));
    c.returns
        .iter()
        .fold(format!("({params})"), |params, it| format!("{params} -> {}", spelled(it)))
}

/// A type of C's, in Rust.
fn spelled(c_type: &CType) -> String {
    match c_type {
        CType::Scalar(Scalar::Bool | Scalar::U8) => "u8".into(),
        CType::Scalar(Scalar::I32) => "i32".into(),
        CType::Scalar(Scalar::U32) => "u32".into(),
        CType::Scalar(Scalar::I64 | Scalar::Total) => "i64".into(),
        CType::Scalar(Scalar::Size) => "size_t".into(),
        CType::Scalar(Scalar::F32) => "c_float".into(),
        CType::Scalar(Scalar::F64) => "c_double".into(),
        CType::Scalar(_) => "u64".into(),
        CType::Char => "c_char".into(),
        CType::Status => "sameseed_status".into(),
        CType::Object(class) => handle_type(class),
        CType::Struct(name) => name.clone(),
        CType::Const(target) => format!("*const {}", spelled(target)),
        CType::Mut(target) => format!("*mut {}", spelled(target)),
    }
}
