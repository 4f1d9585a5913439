//! From Python's values to Rust's, with refusals that name the argument.

use crate::array;
use crate::error::{wrong_type, wrong_value};
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyList, PyMapping, PyMemoryView, PyString};
use pyo3::types::{PyTuple, PyType};
use std::convert::Infallible;
use std::fmt::Display;

pub type Object<'py> = Bound<'py, PyAny>;

pub trait Number: Sized {
    fn read(value: &Object, name: impl Display) -> PyResult<Self>;
}

impl Number for f64 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<f64> {
        value
            .extract()
            .map_err(|cause| reworded(cause, value, &name, "a number", "within ±1.8e308"))
    }
}

impl Number for f32 {
    fn read(value: &Object, name: impl Display) -> PyResult<f32> {
        Ok(f64::read(value, name)? as f32)
    }
}

impl Number for i64 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<i64> {
        integer(value, &name, "from -2^63 to 2^63 - 1", || value.extract())
    }
}

impl Number for u64 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<u64> {
        integer(value, &name, "at least 0 and fit in 64 bits", || value.extract())
    }
}

/// An integer of 64 bits, signed or not.
impl Number for i128 {
    #[inline(always)]
    fn read(value: &Object, name: impl Display) -> PyResult<i128> {
        integer(value, &name, "from -2^63 to 2^64 - 1", || match value.extract::<i64>() {
            Ok(number) => Ok(number.into()),
            Err(signed) => unsigned(value, signed),
        })
    }
}

#[cold]
fn unsigned(value: &Object, signed: PyErr) -> PyResult<i128> {
    if !signed.is_instance_of::<PyOverflowError>(value.py()) {
        return Err(signed);
    }
    value.extract::<u64>().map(i128::from)
}

/// A length.
impl Number for usize {
    fn read(value: &Object, name: impl Display) -> PyResult<usize> {
        const RANGE: &str = "from 0 to sys.maxsize";
        let length: isize = integer(value, &name, RANGE, || value.extract())?;
        length.try_into().map_err(|_| wrong_value(name, RANGE))
    }
}

#[inline(always)]
fn integer<T>(
    value: &Object,
    name: &dyn Display,
    range: &str,
    extract: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    if value.is_instance_of::<PyBool>() {
        return Err(wrong_type(name, "an integer", value));
    }
    extract().map_err(|cause| reworded(cause, value, name, "an integer", range))
}

#[cold]
fn reworded(cause: PyErr, value: &Object, name: &dyn Display, kind: &str, range: &str) -> PyErr {
    if cause.is_instance_of::<PyOverflowError>(value.py()) {
        wrong_value(name, range)
    } else if cause.is_instance_of::<PyTypeError>(value.py()) {
        wrong_type(name, kind, value)
    } else {
        cause
    }
}

/// An argument that has a default. Unlike an `Option`, it does not take `None` for absence.
pub enum Optional<'py> {
    Omitted,
    Given(Object<'py>),
}

impl<'py> FromPyObject<'_, 'py> for Optional<'py> {
    type Error = Infallible;

    #[inline]
    fn extract(value: Borrowed<'_, 'py, PyAny>) -> Result<Self, Infallible> {
        Ok(Optional::Given(value.to_owned()))
    }
}

impl Optional<'_> {
    #[inline(always)]
    pub fn or<T: Number>(self, default: T, name: &str) -> PyResult<T> {
        match self {
            Optional::Omitted => Ok(default),
            Optional::Given(value) => T::read(&value, name),
        }
    }
}

pub fn text<'a>(value: &'a Object, name: &str) -> PyResult<&'a str> {
    let string = value.cast::<PyString>().map_err(|_| wrong_type(name, "a str", value))?;
    string.to_str().map_err(|_| wrong_value(name, "valid Unicode, with no lone surrogate"))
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

/// Saved state, as bytes or as a token.
pub fn saved_state(saved: &Object) -> PyResult<Vec<u8>> {
    if saved.is_instance_of::<PyString>() {
        return Ok(text(saved, "saved")?.into());
    }
    let bytes = binary(saved)?.ok_or_else(|| wrong_type("saved", "bytes or a str", saved))?;
    Ok(bytes.to_vec())
}

/// The members of anything that yields numbers in a definite order.
pub fn numbers<T: Number>(values: &Object, name: &str) -> PyResult<Vec<T>> {
    static SET: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = values.py();
    let plain = values.is_instance_of::<PyList>() || values.is_instance_of::<PyTuple>();
    let refusal = || wrong_type(name, "an ordered collection of numbers", values);
    if !plain
        && (values.is_instance(SET.import(py, "collections.abc", "Set")?)?
            || values.cast::<PyMapping>().is_ok())
    {
        return Err(refusal());
    }
    let members = values.try_iter().map_err(|_| refusal())?;
    let expected = match values.len() {
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => usize::MAX,
        len => len.unwrap_or(0),
    };
    let mut numbers = room_for(expected, name)?;
    for (index, member) in members.enumerate() {
        numbers.push(T::read(&member?, format_args!("{name}[{index}]"))?);
    }
    Ok(numbers)
}

/// [`numbers`], with a short cut for an array that already holds doubles.
pub fn floats(values: &Object, name: &str) -> PyResult<Vec<f64>> {
    array::doubles(values, name)?.map_or_else(|| numbers(values, name), Ok)
}

/// An empty vector. Rust aborts when memory runs out, and Python raises.
pub fn room_for<T>(len: usize, name: &str) -> PyResult<Vec<T>> {
    let mut room = Vec::new();
    match room.try_reserve_exact(len) {
        Ok(()) => Ok(room),
        Err(_) => Err(PyMemoryError::new_err(format!("{name} is too large for memory"))),
    }
}
