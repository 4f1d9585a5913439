//! The calls of `compat.NumPy` that take NumPy's own arguments, and give its arrays.

use crate::argument::{Number, Object, Optional};
use crate::bulk::shape_of;
use crate::collection::floats;
use crate::error::{wrong_type, wrong_value};
use crate::generated::CompatNumPy;
use crate::items::index_array;
use crate::memory::{new_int, too_large};
use crate::numpy::is_integer;
use pyo3::prelude::*;

#[pymethods]
impl CompatNumPy {
    /// One of the items of `a`, or an array of `size` of them. An integer stands for those below it.
    ///
    /// They may repeat if `replace` is true. `p` has the chance of each, and adds up to 1.
    #[pyo3(signature = (a, size = None, replace = Optional::Omitted, p = None))]
    #[pyo3(text_signature = "($self, a, size=None, replace=True, p=None)")]
    fn choice<'py>(
        &self,
        a: &Object<'py>,
        size: Option<&Object<'py>>,
        replace: Optional<'_, 'py>,
        p: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, (items, n)) = (a.py(), population(a, "a")?);
        if let Some(items) = &items
            && items.getattr("ndim")?.gt(1)?
        {
            return Err(wrong_value("a", "of one dimension, as in NumPy"));
        }
        let shape = size.map(shape_of).transpose()?;
        let count = shape.iter().flatten().try_fold(1, |count: usize, &it| count.checked_mul(it));
        let count = count.ok_or_else(|| too_large("size"))?;
        let replace = replace.given().map_or(Ok(true), Object::is_truthy)?;
        let p = p.map(|p| floats(p, "p")).transpose()?;
        let draw = |rng: &mut sameseed::compat::NumPy| match (replace, &p) {
            (true, None) => rng.choice_many_indices(n, count),
            (true, Some(p)) => rng.choice_many_weighted_indices(n, count, p),
            (false, None) => rng.choice_distinct_indices(n, count),
            (false, Some(p)) => rng.choice_distinct_weighted_indices(n, count, p),
        };
        let work = if replace { count } else { n as usize };
        self.state.draw_and_build(py, work, draw, |indices| match shape {
            None => at(items, new_int(py, indices[0])?),
            Some(shape) => at(items, index_array(py, indices)?)?.call_method1("reshape", (shape,)),
        })
    }

    /// An array of the rows of `x`, in a random order. An integer stands for those below it.
    fn permutation<'py>(&self, x: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, (items, n)) = (x.py(), population(x, "x")?);
        let build = |order| at(items, index_array(py, order)?);
        self.state.draw_and_build(py, n as usize, |rng| rng.permutation_indices(n), build)
    }
}

/// The array that NumPy makes of an argument, unless that is an integer, and the number of items.
fn population<'py>(given: &Object<'py>, name: &str) -> PyResult<(Option<Object<'py>>, u64)> {
    if is_integer(given)? {
        let count = i64::read(given, name)?.try_into();
        return Ok((None, count.map_err(|_| wrong_value(name, "at least 0"))?));
    }
    let array = given.py().import("numpy")?.call_method1("asarray", (given,))?;
    if array.getattr("ndim")?.eq(0)? {
        return Err(wrong_type(name, "an integer, a list or an array, as in NumPy", given));
    }
    let len = array.len()? as u64;
    Ok((Some(array), len))
}

fn at<'py>(items: Option<Object<'py>>, index: Object<'py>) -> PyResult<Object<'py>> {
    match items {
        Some(items) => items.get_item(index),
        None => Ok(index),
    }
}
