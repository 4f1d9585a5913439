//! Arguments on which CPython's `random` or NumPy would not do what the core does. The core knows
//! only doubles and places, so these are refused here.

use crate::argument::{Number, Object};
use crate::array::Array;
use crate::bulk::check_fit;
use crate::collection::members;
use crate::error::{wrong_type, wrong_value};
use crate::numpy::{is_column, is_integer, is_ndarray};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyRange, PySequence};
use std::fmt::Display;

/// CPython works in its arguments' own type, and a `float32` or a `Fraction` rounds differently.
fn read_double(value: &Object, name: impl Display) -> PyResult<f64> {
    let double = f64::read(value, &name)?;
    if value.is_instance_of::<PyFloat>() || is_integer(value)? {
        return Ok(double);
    }
    let wanted =
        "a float or an integer, because CPython does not use 64-bit floats for other types";
    Err(wrong_type(name, wanted, value))
}

fn not_as_doubles(what: &str) -> PyErr {
    PyValueError::new_err(format!(
        "{what} overflows its integer type or is beyond 2^53. CPython calculates it with integers \
         and sameseed with 64-bit floats, so their results would differ"
    ))
}

/// The ends of `uniform`.
pub fn check_ends(a: &Object, b: &Object) -> PyResult<()> {
    let (from, to) = (read_double(a, "a")?, read_double(b, "b")?);
    if is_integer(a)? && is_integer(b)? && f64::read(&b.sub(a)?, "b - a")? != to - from {
        return Err(not_as_doubles("b - a"));
    }
    Ok(())
}

/// The weights of `choices`. CPython's running sum is an integer until it meets a float.
pub fn summed_floats<'py>(weights: &Object<'py>, name: &str) -> PyResult<Vec<f64>> {
    let mut so_far: Option<(Object<'py>, f64)> = None;
    let mut has_met_a_float = false;
    members(weights, name, |weight, name| {
        let double = read_double(weight, name)?;
        has_met_a_float |= weight.is_instance_of::<PyFloat>();
        if !has_met_a_float {
            let (theirs, ours) = match &so_far {
                Some((theirs, ours)) => (theirs.add(weight)?, ours + double),
                None => (weight.clone(), double),
            };
            if !theirs.eq(ours)? {
                return Err(not_as_doubles("the sum of the weights"));
            }
            so_far = Some((theirs, ours));
        }
        Ok(double)
    })
}

/// CPython's `choice` and `choices` read `items[i]`, which for a pandas Series is a label.
pub fn check_labels(items: &Object) -> PyResult<()> {
    if items.is_instance_of::<PyList>() || !is_column(items)? || !items.hasattr("iloc")? {
        return Ok(());
    }
    let (py, len) = (items.py(), items.len()? as isize);
    let places = py.import("pandas")?.call_method1("Index", (PyRange::new(py, 0, len)?,))?;
    if items.getattr("index")?.call_method1("equals", (places,))?.is_truthy()? {
        return Ok(());
    }
    Err(PyValueError::new_err(
        "items is a Series with its own index, so CPython would choose by label. For CPython's \
         results, pass [items[i] for i in range(len(items))]. To choose by position, pass \
         list(items)",
    ))
}

/// The items of `sample`.
pub fn check_sequence(items: &Object) -> PyResult<()> {
    match items.cast::<PySequence>() {
        Ok(_) => Ok(()),
        Err(_) => Err(wrong_type("items", "a sequence, such as a list, as in CPython", items)),
    }
}

/// CPython's `shuffle` swaps `items[i]` and `items[j]`, which loses one of them if they are views.
pub fn check_swappable(items: &Object) -> PyResult<()> {
    if !is_ndarray(items)? {
        return Ok(());
    }
    if items.getattr("ndim")?.gt(1)? || !items.getattr("dtype")?.getattr("names")?.is_none() {
        return Err(PyTypeError::new_err(
            "items is an array of rows or records. CPython's shuffle would repeat some of them \
             and lose others. Shuffle a list of their indices instead",
        ));
    }
    check_soft_mask(items)
}

/// Whether NumPy's `shuffle` returns with no draw, as it does for rows that hold nothing.
pub fn is_hollow(items: &Object) -> PyResult<bool> {
    if !is_ndarray(items)? {
        return Ok(false);
    }
    check_soft_mask(items)?;
    items.getattr("size")?.eq(0)
}

fn check_soft_mask(array: &Object) -> PyResult<()> {
    match array.getattr_opt("hardmask")? {
        Some(is_hard) if is_hard.is_truthy()? => Err(wrong_value(
            "items",
            "an array with no hard mask, because the original shuffle loses items with one",
        )),
        _ => Ok(()),
    }
}

/// The `out` of `randint` stands for NumPy's `dtype`, which must hold the whole range.
pub fn check_dtype(out: Option<&Object>, low: Option<&Object>, high: &Object) -> PyResult<()> {
    let Some(array) = out.map(Array::open).transpose()? else { return Ok(()) };
    if array.dtype().integers().is_none() || array.item_size() < 4 {
        return Err(array.wrong_dtype(
            "integers of 32 or 64 bits, because NumPy gives different numbers for smaller types",
        ));
    }
    let low = low.map_or(Ok(0), |low| i64::read(low, "low"))?;
    let range = i128::from(low)..=i128::from(i64::read(high, "high")?) - 1;
    // The core refuses an empty range.
    if range.is_empty() { Ok(()) } else { check_fit(array.dtype(), &range) }
}
