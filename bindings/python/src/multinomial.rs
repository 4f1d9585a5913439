//! `multinomial` with an array for `n`, or with weights along the last axis of a table.

use crate::argument::Object;
use crate::array::{Array, Element};
use crate::broadcast::has_array;
use crate::collection::{floats, integers};
use crate::error::raise;
use crate::memory::zeroed;
use crate::rng::Rng;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

pub fn has_tables(n: &Object, weights: &Object) -> PyResult<bool> {
    let is_table = if weights.is_instance_of::<PyList>() || weights.is_instance_of::<PyTuple>() {
        weights.is_truthy()? && has_array(&[Some(&weights.get_item(0)?)])?
    } else {
        weights.getattr_opt("ndim")?.map_or(Ok(false), |ndim| ndim.gt(1))?
    };
    Ok(is_table || has_array(&[Some(n)])?)
}

pub fn draw_each<'py>(
    rng: &Rng,
    n: &Object<'py>,
    weights: &Object<'py>,
    size: Option<&Object<'py>>,
    out: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, shapes) = (n.py(), crate::numpy::shapes(n.py())?);
    let (ns, weights, shape): (Object, Object, Vec<usize>) =
        shapes.call_method1("tables", (n, weights, size, out))?.extract()?;
    let (ns, weights) = (integers::<u64>(&ns, "n")?, floats(&weights, "weights")?);
    let (&width, sides) = shape.split_last().expect("it has an axis of weights");
    let laws = || ns.iter().zip(weights.chunks_exact(width));

    let mut spare = sameseed::Rng::new(0).map_err(raise)?;
    for (index, (&n, weights)) in laws().enumerate() {
        if let Err(why) = spare.fill_multinomial(n, weights, &mut []) {
            let message =
                shapes.call_method1("with_place", (format!("at index {index}: {why}"), sides))?;
            return Err(PyValueError::new_err(message.unbind()));
        }
    }
    let mut counts = zeroed(weights.len(), "weights")?;
    let draw = |rng: &mut sameseed::Rng| {
        for ((&n, weights), row) in laws().zip(counts.chunks_exact_mut(width)) {
            rng.fill_multinomial(n, weights, row)?;
        }
        Ok(counts)
    };
    let counts = rng.state.draw_and_build(py, weights.len(), draw, |counts| {
        Array::of_type(py, &counts, i64::DTYPE)
    })?;
    shapes.call_method1("placed", (counts, shape, out))
}
