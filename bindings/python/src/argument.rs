//! From Python's values to Rust's, with refusals that name the argument.

use crate::error::{if_wrong_type, raise, wrong_type, wrong_value};
use crate::memory::new_bytes;
use crate::numpy::{is_boolean, is_float};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyUnicodeEncodeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyFloat, PyInt, PyMemoryView, PyString};
use std::convert::Infallible;
use std::fmt::Display;
use std::str::FromStr;

pub type Object<'py> = Bound<'py, PyAny>;

pub trait Number: Sized {
    fn read(value: &Object, name: impl Display) -> PyResult<Self>;
}

impl Number for f64 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<f64> {
        match value.cast_exact::<PyFloat>() {
            Ok(float) => Ok(float.value()),
            Err(_) => as_float(value, &name),
        }
    }
}

#[inline(never)]
fn as_float(value: &Object, name: &dyn Display) -> PyResult<f64> {
    let limits = Limits::Float("a float");
    value.extract().map_err(|cause| reworded(cause, value, name, "a number", limits))
}

impl Number for f32 {
    fn read(value: &Object, name: impl Display) -> PyResult<f32> {
        let wide = f64::read(value, &name)?;
        if wide.is_finite() && (wide as f32).is_infinite() {
            return Err(Limits::Float("a float32").refuse(value, &name));
        }
        Ok(wide as f32)
    }
}

impl Number for i64 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<i64> {
        integer(value, &name, Limits::Range("from -2^63 to 2^63 - 1"), || value.extract())
    }
}

impl Number for i32 {
    fn read(value: &Object, name: impl Display) -> PyResult<i32> {
        integer(value, &name, Limits::Range("from -2^31 to 2^31 - 1"), || value.extract())
    }
}

impl Number for u32 {
    fn read(value: &Object, name: impl Display) -> PyResult<u32> {
        integer(value, &name, Limits::Unsigned("32 bits"), || value.extract())
    }
}

impl Number for u64 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<u64> {
        count(value, &name, Limits::Unsigned("64 bits"))
    }
}

/// An integer of 64 bits, signed or not.
impl Number for i128 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<i128> {
        signed_or_not(value, &name, "from -2^63 to 2^64 - 1")
    }
}

/// A length.
impl Number for usize {
    fn read(value: &Object, name: impl Display) -> PyResult<usize> {
        const LIMITS: Limits = Limits::Unsigned("a length");
        let length: isize = count(value, &name, LIMITS)?;
        length.try_into().map_err(|_| LIMITS.refuse(value, &name))
    }
}

/// A signed count.
pub fn whole(value: &Object, name: &str) -> PyResult<i64> {
    count(value, &name, Limits::Range("from -2^63 to 2^63 - 1"))
}

/// An integer, or a whole float such as 1e6.
#[inline(always)]
fn count<'py, T: FromPyObjectOwned<'py, Error = PyErr>>(
    value: &Object<'py>,
    name: &dyn Display,
    limits: Limits,
) -> PyResult<T> {
    if value.is_exact_instance_of::<PyInt>() {
        return integer(value, name, limits, || value.extract());
    }
    let value = &without_point(value, name)?;
    integer(value, name, limits, || value.extract())
}

/// The integer that a float equals, and any other value as it is. Past 2^53 it may have been rounded.
#[cold]
pub fn without_point<'py>(value: &Object<'py>, name: &dyn Display) -> PyResult<Object<'py>> {
    if !is_float(value)? {
        return Ok(value.clone());
    }
    match value.extract::<f64>()? {
        x if x.fract() == 0.0 && x.abs() <= (1u64 << 53) as f64 => {
            (x as i64).into_bound_py_any(value.py())
        }
        x => Err(PyTypeError::new_err(format!(
            "{name} must be an integer, or a whole float up to 2^53, not {x:?}"
        ))),
    }
}

/// 64 bits, where a negative integer stands for its two's complement.
#[inline(always)]
pub fn word(value: &Object, name: impl Display) -> PyResult<u64> {
    Ok(i128::read(value, name)? as u64)
}

/// `range` is what the caller allows, for the refusal of a wider integer.
#[inline(always)]
pub fn signed_or_not(value: &Object, name: &dyn Display, range: &'static str) -> PyResult<i128> {
    integer(value, name, Limits::Range(range), || match value.extract::<i64>() {
        Ok(number) => Ok(number.into()),
        Err(signed) => unsigned(value, signed),
    })
}

#[cold]
fn unsigned(value: &Object, signed: PyErr) -> PyResult<i128> {
    if !signed.is_instance_of::<PyOverflowError>(value.py()) {
        return Err(signed);
    }
    value.extract::<u64>().map(i128::from)
}

#[inline(always)]
fn integer<T>(
    value: &Object,
    name: &dyn Display,
    limits: Limits,
    extract: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    if !value.is_exact_instance_of::<PyInt>() && is_boolean(value)? {
        return Err(wrong_type(name, "an integer", value));
    }
    extract().map_err(|cause| reworded(cause, value, name, "an integer", limits))
}

#[cold]
fn reworded(cause: PyErr, value: &Object, name: &dyn Display, kind: &str, limits: Limits) -> PyErr {
    if cause.is_instance_of::<PyOverflowError>(value.py()) {
        return limits.refuse(value, name);
    }
    if_wrong_type(value.py(), cause, || wrong_type(name, kind, value))
}

/// What to say of a number that overflows. Most calls allow less than their Rust type holds, so
/// only a range that is allowed in full is stated.
enum Limits {
    Range(&'static str),
    Unsigned(&'static str),
    Float(&'static str),
}

impl Limits {
    #[cold]
    fn refuse(self, value: &Object, name: &dyn Display) -> PyErr {
        let is_negative = || value.call_method0("__index__")?.lt(0);
        match self {
            Limits::Range(range) => wrong_value(name, range),
            Limits::Unsigned(room) => match is_negative() {
                Ok(true) => wrong_value(name, "at least 0"),
                Ok(false) => PyValueError::new_err(format!("{name} is too large for {room}")),
                Err(error) => error,
            },
            Limits::Float(room) => {
                PyValueError::new_err(format!("{name} is too far from 0 for {room}"))
            }
        }
    }
}

/// An argument that has a default. Unlike an `Option`, it does not take `None` for absence.
pub enum Optional<'a, 'py> {
    Omitted,
    /// Borrowed, since under the stable ABI a count of references costs a call.
    Given(Borrowed<'a, 'py, PyAny>),
}

impl<'a, 'py> FromPyObject<'a, 'py> for Optional<'a, 'py> {
    type Error = Infallible;

    #[inline]
    fn extract(value: Borrowed<'a, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Optional::Given(value))
    }
}

impl<'py> Optional<'_, 'py> {
    #[inline(always)]
    pub fn given(&self) -> Option<&Object<'py>> {
        match self {
            Optional::Omitted => None,
            Optional::Given(value) => Some(value),
        }
    }

    #[inline(always)]
    pub fn required(&self, name: &str) -> PyResult<&Object<'py>> {
        match self {
            Optional::Omitted => {
                Err(PyTypeError::new_err(format!("missing required argument '{name}'")))
            }
            Optional::Given(value) => Ok(value),
        }
    }

    /// For a hidden parameter, which is there only to give this advice.
    #[inline(always)]
    pub fn refuse(self, advice: &'static str) -> PyResult<()> {
        match self {
            Optional::Omitted => Ok(()),
            Optional::Given(_) => Err(advised(advice)),
        }
    }

    #[inline(always)]
    pub fn or<T: Number>(self, default: T, name: &str) -> PyResult<T> {
        match self {
            Optional::Omitted => Ok(default),
            Optional::Given(value) => T::read(&value, name),
        }
    }

    /// One of the core's enums, by name.
    pub fn choice<T: Default + FromStr<Err = sameseed::Error>>(self, name: &str) -> PyResult<T> {
        match self {
            Optional::Omitted => Ok(T::default()),
            Optional::Given(value) => text(&value, name)?.parse().map_err(raise),
        }
    }
}

#[cold]
#[inline(never)]
fn advised(advice: &'static str) -> PyErr {
    PyTypeError::new_err(advice)
}

pub fn text<'a>(value: &'a Object, name: &str) -> PyResult<&'a str> {
    let string = value.cast::<PyString>().map_err(|_| wrong_type(name, "a str", value))?;
    string.to_str().map_err(|cause| {
        if cause.is_instance_of::<PyUnicodeEncodeError>(value.py()) {
            wrong_value(name, "valid Unicode, with no lone surrogate")
        } else {
            cause
        }
    })
}

/// The contents of `bytes`, a `bytearray` or a `memoryview`, if `value` is one.
pub fn binary(value: &Object) -> PyResult<Option<PyBackedBytes>> {
    let is_binary = value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyMemoryView>();
    if !is_binary {
        return Ok(None);
    }
    Ok(Some(value.py().get_type::<PyBytes>().call1((value,))?.extract()?))
}

/// Bytes, or the UTF-8 of text such as a token.
pub fn bytes_or_text(value: &Object, name: &str) -> PyResult<PyBackedBytes> {
    if value.is_instance_of::<PyString>() {
        return Ok(new_bytes(value.py(), text(value, name)?.as_bytes())?.into());
    }
    binary(value)?.ok_or_else(|| wrong_type(name, "bytes or a str", value))
}

/// Calls `from_digits` for an integer of any size, and `from_bytes` for bytes or text.
pub fn from_any_seed<T>(
    seed: &Object,
    from_digits: fn(&str) -> sameseed::Result<T>,
    from_bytes: fn(&[u8]) -> sameseed::Result<T>,
) -> PyResult<T> {
    if seed.is_instance_of::<PyString>() || binary(seed)?.is_some() {
        return from_bytes(&bytes_or_text(seed, "seed")?).map_err(raise);
    }
    let refusal = || wrong_type("seed", "an integer, a str or bytes", seed);
    let digits = seed.py().import("builtins")?.call_method1("hex", (seed,));
    let digits = digits.map_err(|cause| if_wrong_type(seed.py(), cause, refusal))?;
    from_digits(text(&digits, "seed")?).map_err(raise)
}
