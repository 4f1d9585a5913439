//! Arguments that are collections of numbers.

use crate::argument::{Number, Object, word};
use crate::doubles::{self, Doubles};
use crate::error::{if_wrong_type, wrong_type};
use crate::memory::{push, reserved, zeroed};
use crate::numpy::{is_column, is_plain_ndarray, shapes};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyOverflowError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyMapping, PySequence, PyString, PyTuple, PyType};
use std::fmt::Arguments;

/// The members of anything that yields its own numbers in a definite order.
pub fn numbers<T: Number>(values: &Object, name: &str) -> PyResult<Vec<T>> {
    members(values, name, |member, name| T::read(member, name))
}

/// [`numbers`], with a short cut for an array of integers.
pub fn integers<T: Number + TryFrom<i64>>(values: &Object, name: &str) -> PyResult<Vec<T>> {
    let buffer = widened(values, "i", "int64")?.and_then(|it| PyBuffer::<i64>::get(&it).ok());
    if let Some(buffer) = buffer {
        let mut signed = zeroed(buffer.item_count(), name)?;
        buffer.copy_to_slice(values.py(), &mut signed)?;
        if let Ok(integers) = signed.into_iter().map(T::try_from).collect() {
            return Ok(integers);
        }
    }
    numbers(values, name)
}

/// [`numbers`], with a short cut for an array.
pub fn floats(values: &Object, name: &str) -> PyResult<Vec<f64>> {
    let buffer = match doubles::buffer(values)? {
        None => widened(values, "fiu", "float64")?.map_or(Ok(None), |it| doubles::buffer(&it))?,
        buffer => buffer,
    };
    match buffer {
        Some(buffer) => doubles::copied(values.py(), &buffer, name),
        None => numbers(values, name),
    }
}

/// [`floats`], with no copy if they already lie in a row.
pub fn lent_floats(values: &Object, name: &str) -> PyResult<Doubles> {
    match doubles::buffer(values)? {
        Some(buffer) if buffer.is_c_contiguous() => Ok(Doubles::Lent(buffer)),
        _ => floats(values, name).map(Doubles::Copied),
    }
}

/// The [`floats`] of a square's rows, or of a list that has them end to end.
pub fn matrix(values: &Object, name: &str) -> PyResult<Vec<f64>> {
    let rows = shapes(values.py())?.call_method1("rows", (values, name))?;
    floats(&rows, name)
}

/// A vector of NumPy's or pandas's as an array of `dtype`, if its own type is of one of these `kinds`.
fn widened<'py>(values: &Object<'py>, kinds: &str, dtype: &str) -> PyResult<Option<Object<'py>>> {
    let py = values.py();
    let array = match () {
        _ if values.is_instance_of::<PyList>() || values.is_instance_of::<PyTuple>() => {
            return Ok(None);
        }
        _ if is_plain_ndarray(values)? => values.clone(),
        _ if is_column(values)? => values.call_method0("to_numpy")?,
        _ => return Ok(None),
    };
    let kind = array.getattr(intern!(py, "dtype"))?.getattr(intern!(py, "kind"))?;
    let fits =
        kinds.contains(kind.extract::<char>()?) && array.getattr(intern!(py, "ndim"))?.eq(1)?;
    let converted =
        || array.call_method1(intern!(py, "astype"), (dtype, "C", "unsafe", true, false));
    fits.then(converted).transpose()
}

/// [`numbers`], each read as a [`word`].
pub fn words(values: &Object, name: &str) -> PyResult<Vec<u64>> {
    members(values, name, |member, name| word(member, name))
}

pub fn members<'py, T>(
    values: &Object<'py>,
    name: &str,
    mut read: impl FnMut(&Object<'py>, Arguments) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let py = values.py();
    let refusal = || wrong_type(name, "an ordered, one-dimensional collection of numbers", values);
    if !yields_its_values(values)? {
        return Err(refusal());
    }
    let members = values.try_iter().map_err(|cause| if_wrong_type(py, cause, refusal))?;
    let expected = match values.len() {
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => usize::MAX,
        len => len.unwrap_or(0),
    };
    let mut numbers = reserved(expected, name)?;
    for (index, member) in members.enumerate() {
        push(&mut numbers, read(&member?, format_args!("{name}[{index}]"))?, name)?;
    }
    Ok(numbers)
}

/// Iterating a table gives its labels or its rows, a mapping its keys, and a set no fixed order.
fn yields_its_values(values: &Object) -> PyResult<bool> {
    static SET: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let py = values.py();
    if values.is_instance_of::<PyList>() || values.is_instance_of::<PyTuple>() {
        return Ok(true);
    }
    if values.is_instance(SET.import(py, "collections.abc", "Set")?)? {
        return Ok(false);
    }
    Ok(match attribute(values, intern!(py, "shape"))?.cast::<PyTuple>() {
        // A pandas Series has keys, and yet yields its values.
        Ok(shape) => shape.len() == 1 && values.cast::<PyMapping>().is_err(),
        // As for `dict`, a mapping is whatever has keys. A database's row is a sequence too.
        Err(_) => {
            attribute(values, intern!(py, "keys"))?.is_none() || values.cast::<PySequence>().is_ok()
        }
    })
}

/// The attribute, or `None`. PyO3's own way makes an exception first, which takes far longer.
fn attribute<'py>(value: &Object<'py>, name: &Bound<'py, PyString>) -> PyResult<Object<'py>> {
    static GETATTR: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = value.py();
    GETATTR.import(py, "builtins", "getattr")?.call1((value, name, py.None()))
}
