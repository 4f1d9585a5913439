//! GDScript has no exceptions, so a refusal is a Godot error and a value that stands for none.

use godot::global::{PrintLevel, PrintRecord, PrintSource, print_custom, type_string};
use godot::meta::PackedElement;
use godot::prelude::*;
use std::fmt::Display;

pub type Refusal = Box<dyn std::error::Error>;
pub type Outcome<T> = Result<T, Refusal>;

pub fn wrong_type(name: impl Display, wanted: &str, value: &Variant) -> Refusal {
    let found = type_string(value.get_type().ord().into());
    format!("{name} must be {wanted}, not {found}").into()
}

/// What a refused call returns.
pub trait Fallback {
    fn fallback() -> Self;
}

macro_rules! fallbacks {
    ($($type:ty = $value:expr,)*) => {$(
        impl Fallback for $type {
            fn fallback() -> Self {
                $value
            }
        }
    )*};
}

fallbacks! {
    () = (),
    bool = false,
    // 0 looks like a draw, and GDScript takes -1 as an index.
    i64 = i64::MIN,
    f64 = f64::NAN,
    Vector2 = Vector2::splat(f32::NAN),
    Vector2i = Vector2i::MIN,
    Array<Vector2i> = Array::new(),
    Vector3 = Vector3::splat(f32::NAN),
    Quaternion = Quaternion::new(f32::NAN, f32::NAN, f32::NAN, f32::NAN),
    VarDictionary = VarDictionary::new(),
    GString = GString::new(),
    Variant = Variant::nil(),
}

impl<T> Fallback for Option<T> {
    fn fallback() -> Self {
        None
    }
}

impl<T: PackedElement> Fallback for PackedArray<T> {
    fn fallback() -> Self {
        Self::new()
    }
}

/// Runs the body of the method `name`. Its locks are free again before any logger sees an error.
#[inline]
pub fn answer<T: Fallback>(name: &str, body: impl FnOnce() -> Outcome<T>) -> T {
    body().unwrap_or_else(|refusal| {
        report(name, refusal);
        T::fallback()
    })
}

#[cold]
fn report(name: &str, refusal: Refusal) {
    print_error(
        &format!("{name}: {refusal}"),
        PrintSource { function: name, file: "addons/sameseed", line: 0 },
    );
}

pub fn print_error(message: &str, source: PrintSource) {
    print_custom(PrintRecord {
        level: PrintLevel::Error,
        message,
        rationale: None,
        source: Some(source),
        editor_notify: false,
    });
}
