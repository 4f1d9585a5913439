//! Arrays where a call takes numbers. The package's `_broadcast` works out the shapes.

use crate::argument::Object;
use crate::bulk::grid_array;
use crate::collection::lent_floats;
use crate::error::raise;
use crate::rng::Rng;
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PyRange, PyTuple};

/// A parameter's name, its NumPy type, and its default.
type Described<'a> = (&'a str, &'a str, f64);

#[inline(always)]
pub fn has_array(given: &[Option<&Object>]) -> PyResult<bool> {
    let is_plain =
        |it: &&Object| it.is_exact_instance_of::<PyFloat>() || it.is_exact_instance_of::<PyInt>();
    if given.iter().flatten().all(is_plain) { Ok(false) } else { any_is_array(given) }
}

#[inline(never)]
fn any_is_array(given: &[Option<&Object>]) -> PyResult<bool> {
    for value in given.iter().flatten() {
        let is_list = value.is_instance_of::<PyList>()
            || value.is_instance_of::<PyTuple>()
            || value.is_instance_of::<PyRange>();
        // NumPy's scalars have `ndim` too.
        let ndim = || value.getattr_opt(intern!(value.py(), "ndim"));
        if is_list || ndim()?.map_or(Ok(false), |ndim| ndim.is_truthy())? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `method` is the generator's, and takes a flat list for each parameter.
#[inline(never)]
pub fn draw_each<'py>(
    rng: &Bound<'py, Rng>,
    method: &str,
    params: &[Described],
    given: &[Option<&Object<'py>>],
    size: Option<&Object<'py>>,
    out: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let all = (rng.getattr(method)?, arguments(rng.py(), params, given), size, out);
    rng.py().import("sameseed._broadcast")?.call_method1("draw", all)
}

#[inline(never)]
pub fn evaluate_each<'py>(
    py: Python<'py>,
    function: &str,
    params: &[Described],
    given: &[Option<&Object<'py>>],
) -> PyResult<Object<'py>> {
    let function = py.import("sameseed._native")?.getattr(function)?;
    py.import("sameseed._broadcast")?
        .call_method1("evaluate", (function, arguments(py, params, given)))
}

/// `fill` takes a flat list for each parameter, and writes a result for each place.
#[inline(never)]
pub fn fill_each<'py, const N: usize>(
    py: Python<'py>,
    given: [(&str, &Object<'py>); N],
    out: Option<&Object<'py>>,
    fill: fn([&[f64]; N], &mut [f64]) -> sameseed::Result<()>,
) -> PyResult<Object<'py>> {
    let helpers = py.import("sameseed._broadcast")?;
    let arguments = given.map(|(name, value)| (name, "float64", value));
    let (columns, shape): ([Object; N], Vec<usize>) =
        helpers.call_method1("columns", (arguments, out))?.extract()?;
    let array = grid_array::<f64>(py, &shape, out)?;
    let mut lists = Vec::new();
    for (column, (name, _)) in columns.iter().zip(given) {
        lists.push(lent_floats(column, name)?.apart_from(&array, name)?);
    }
    let lists = std::array::from_fn(|at| &*lists[at]);
    array.write(|out| fill(lists, out).map_err(raise)).map_err(|error| {
        match helpers.call_method1("with_place", (error.value(py).to_string(), shape)) {
            Ok(message) => PyValueError::new_err(message.unbind()),
            Err(other) => other,
        }
    })
}

/// Each parameter's name, NumPy type and value.
fn arguments<'a, 'py>(
    py: Python<'py>,
    params: &[Described<'a>],
    given: &[Option<&Object<'py>>],
) -> Vec<(&'a str, &'a str, Object<'py>)> {
    let argument = |(&(name, dtype, default), given): (&Described<'a>, &Option<&Object<'py>>)| {
        (name, dtype, given.cloned().unwrap_or_else(|| PyFloat::new(py, default).into_any()))
    };
    params.iter().zip(given).map(argument).collect()
}
