//! A running checksum of a game's state.

use crate::argument::{Number, Object, text};
use crate::collection::members;
use crate::doubles;
use crate::error::{raise, wrong_type, wrong_value};
use crate::memory::zeroed;
use crate::numpy::{is_boolean, is_float, is_integer, is_plain_ndarray};
use pyo3::buffer::{Element, PyBuffer};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};
use sameseed::ChecksumValue;
use std::fmt::Display;

/// Adds a value to a running checksum, which starts at 0. The result is below 2^53.
///
/// `value` is a number, a bool, a str, or a list of numbers, which counts as its items in turn.
/// Numbers count by value, so 3 and 3.0 are alike, as are 0 and -0, and all NaNs.
#[pyfunction]
pub fn checksum(running: &Object, value: &Object) -> PyResult<u64> {
    // The core has to see a bad `running` even when there is no item.
    let mut running = add(u64::read(running, "running")?, [0u8; 0])?;
    if value.is_instance_of::<PyString>() {
        return add(running, text(value, "value")?);
    }
    if let Some(sum) = add_number(running, value, "value")? {
        return Ok(sum);
    }
    if let Some(sum) = add_array(running, value)? {
        return Ok(sum);
    }
    if !value.hasattr(intern!(value.py(), "__iter__"))? {
        return Err(wrong_type("value", "an int, a float, a str or a list of numbers", value));
    }
    members(value, "value", |item, name| {
        let sum = add_number(running, item, name)?;
        running = sum.ok_or_else(|| wrong_type(name, "an int or a float", item))?;
        Ok(())
    })?;
    Ok(running)
}

fn add(running: u64, value: impl ChecksumValue) -> PyResult<u64> {
    sameseed::checksum(running, value).map_err(raise)
}

/// Other kinds of number, such as `Fraction`, are left out because they would have to be rounded.
fn add_number(running: u64, value: &Object, name: impl Display) -> PyResult<Option<u64>> {
    Ok(Some(if let Ok(float) = value.cast::<PyFloat>() {
        add(running, float.value())?
    } else if is_boolean(value)? {
        add(running, value.is_truthy()?)?
    } else if is_integer(value)? {
        match i128::read(value, name)? {
            number @ ..0 => add(running, number as i64)?,
            number => add(running, number as u64)?,
        }
    } else if is_float(value)? {
        let number: f64 = value.extract()?;
        if !number.is_nan() && value.ne(number)? {
            return Err(wrong_value(name, "a number that a 64-bit float holds"));
        }
        add(running, number)?
    } else {
        return Ok(None);
    }))
}

/// A NumPy array of numbers, row by row, whatever its shape and its layout in memory.
fn add_array(running: u64, value: &Object) -> PyResult<Option<u64>> {
    if !is_plain_ndarray(value)? {
        return Ok(None);
    }
    if let Some(buffer) = doubles::buffer(value)? {
        return add(running, doubles::copied(value.py(), &buffer, "value")?).map(Some);
    }
    let dtype = value.getattr("dtype")?;
    match (dtype.getattr("kind")?.extract()?, dtype.getattr("itemsize")?.extract()?) {
        ('i', 8u64) => add_as::<i64>(running, value, "int64").map(Some),
        ('u', 8) => add_as::<u64>(running, value, "uint64").map(Some),
        ('b' | 'i' | 'u' | 'f', ..=8) => add_as::<f64>(running, value, "float64").map(Some),
        _ => Ok(None),
    }
}

fn add_as<T>(running: u64, array: &Object, dtype: &str) -> PyResult<u64>
where
    T: Element + Default,
    Vec<T>: ChecksumValue,
{
    let py = array.py();
    let flat = py.import("numpy")?.call_method1("require", (array, dtype, "CA"))?;
    let flat = flat.call_method0("ravel")?;
    let mut items = zeroed(flat.len()?, "value")?;
    if !items.is_empty() {
        PyBuffer::<T>::get(&flat)?.copy_to_slice(py, &mut items)?;
    }
    add(running, items)
}
