//! Arrays where a call takes numbers. The package's `_broadcast` works out the shapes.

use crate::argument::Object;
use crate::array::Array;
use crate::bulk::grid_array;
use crate::collection::lent_floats;
use crate::column::{Cell, Column};
use crate::doubles;
use crate::error::raise;
use crate::numpy::shapes;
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
    let (py, method) = (rng.py(), rng.getattr(method)?);
    let arguments = arguments(py, params, given);
    if size.or(out).is_none()
        && let Some((columns, _)) = ready_columns(py, &arguments, None)?
    {
        return method.call1(PyTuple::new(py, columns)?);
    }
    let all = (method, arguments, size, out);
    shapes(py)?.call_method1(intern!(py, "draw"), all)
}

/// `function` for each place, straight into a new array. `finish` then changes them all in place.
#[inline(never)]
pub fn evaluate_each<'py, const N: usize>(
    py: Python<'py>,
    params: &[Described; N],
    given: &[Option<&Object<'py>>],
    finish: Option<fn(&mut [f64])>,
    function: impl Fn([Cell; N]) -> sameseed::Result<f64> + Sync,
) -> PyResult<Object<'py>> {
    with_columns(py, params, given, &|columns, out| {
        let columns: [&[Cell]; N] = std::array::from_fn(|at| &*columns[at]);
        for (index, result) in out.iter_mut().enumerate() {
            let row = columns.map(|column| column[index.min(column.len() - 1)]);
            *result = function(row).map_err(|error| (index, error))?;
        }
        if let Some(finish) = finish {
            finish(out);
        }
        Ok(())
    })
}

/// It fails with the index of the first place that the core refuses.
type Evaluation<'a> =
    dyn Fn(&[Column], &mut [f64]) -> Result<(), (usize, sameseed::Error)> + Sync + 'a;

/// Not generic, so that it is compiled once for all the functions.
fn with_columns<'py>(
    py: Python<'py>,
    params: &[Described],
    given: &[Option<&Object<'py>>],
    evaluate: &Evaluation,
) -> PyResult<Object<'py>> {
    /// Some take as long as hundreds of draws, and the quickest as a few.
    const COST: usize = 16;
    let (arrays, shape) = columns(py, arguments(py, params, given), None)?;
    let columns = arrays.iter().map(Column::of).collect::<PyResult<Vec<_>>>()?;
    let refusal = |(index, error)| PyValueError::new_err(format!("at index {index}: {error}"));
    let array = grid_array::<f64>(py, &shape, None)?;
    let written = array.write_costly(COST, |out| evaluate(&columns, out).map_err(refusal));
    written.map_err(|error| with_place(py, error, shape))
}

/// `fill` takes a flat list for each parameter, and writes a result for each place.
#[inline(never)]
pub fn fill_each<'py, const N: usize>(
    py: Python<'py>,
    given: [(&str, &Object<'py>); N],
    out: Option<&Object<'py>>,
    fill: fn([&[f64]; N], &mut [f64]) -> sameseed::Result<()>,
) -> PyResult<Object<'py>> {
    let arguments = given.map(|(name, value)| (name, "float64", value.clone()));
    let (columns, shape) = columns(py, arguments.into(), out)?;
    let array = grid_array::<f64>(py, &shape, out)?;
    let mut lists = Vec::new();
    for (column, (name, _)) in columns.iter().zip(given) {
        lists.push(lent_floats(column, name)?.apart_from(&array, name)?);
    }
    let lists = std::array::from_fn(|at| &*lists[at]);
    let written = array.write(|out| fill(lists, out).map_err(raise));
    written.map_err(|error| with_place(py, error, shape))
}

/// A flat array for each argument, and the shape of the results.
type Columns<'py> = (Vec<Object<'py>>, Vec<usize>);

fn columns<'py>(
    py: Python<'py>,
    arguments: Vec<(&str, &str, Object<'py>)>,
    out: Option<&Object<'py>>,
) -> PyResult<Columns<'py>> {
    match ready_columns(py, &arguments, out)? {
        Some(columns) => Ok(columns),
        None => shapes(py)?.call_method1(intern!(py, "columns"), (arguments, out))?.extract(),
    }
}

/// The usual case: numbers, beside vectors of doubles that all have one length. To find that out in
/// Python takes longer than hundreds of results do.
fn ready_columns<'py>(
    py: Python<'py>,
    arguments: &[(&str, &str, Object<'py>)],
    out: Option<&Object<'py>>,
) -> PyResult<Option<Columns<'py>>> {
    if arguments.iter().any(|it| it.1 != "float64") {
        return Ok(None);
    }
    let values = || arguments.iter().map(|it| &it.2);
    let number = |value: &Object| match value.cast_exact::<PyInt>() {
        Ok(integer) => integer.extract::<i64>().ok().map(|integer| integer as f64),
        Err(_) => value.cast_exact::<PyFloat>().ok().map(|float| float.value()),
    };
    let mut len = None;
    for vector in values().filter(|it| number(it).is_none()).chain(out) {
        match doubles::buffer(vector)?.filter(|it| it.is_c_contiguous()).map(|it| it.item_count()) {
            Some(own) if *len.get_or_insert(own) == own => {}
            _ => return Ok(None),
        }
    }
    let column = |value: &Object<'py>| match number(value) {
        Some(number) => Array::of(py, &[number]),
        None => Ok(value.clone()),
    };
    len.map(|len| Ok((values().map(column).collect::<PyResult<_>>()?, vec![len]))).transpose()
}

/// The same error, with an index along each axis.
fn with_place(py: Python, error: PyErr, shape: Vec<usize>) -> PyErr {
    let arguments = (error.value(py).to_string(), shape);
    match shapes(py).and_then(|shapes| shapes.call_method1("with_place", arguments)) {
        Ok(message) => PyValueError::new_err(message.unbind()),
        Err(other) => other,
    }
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
