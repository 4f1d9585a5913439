//! Names, on their way into an object and out of it.

use crate::argument::{Number, Object, text};
use crate::error::{if_wrong_type, wrong_type};
use crate::memory::{new_float, new_list, new_str, push, too_large};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PySequence, PyString};

/// The `items()` of a mapping or a pandas Series, or else pairs.
pub fn read_entries(table: &Object, name: &str) -> PyResult<Vec<(String, f64)>> {
    let (py, wanted) = (table.py(), "a mapping from names to weights, or pairs of them");
    let items = table.getattr_opt(intern!(py, "items"))?.map(|items| items.call0()).transpose()?;
    let pairs = items.as_ref().unwrap_or(table).try_iter();
    let pairs =
        pairs.map_err(|cause| if_wrong_type(py, cause, || wrong_type(name, wanted, table)))?;
    let mut entries = Vec::new();
    for pair in pairs {
        let pair = pair?;
        let is_sequence = pair.cast::<PySequence>().is_ok() && !pair.is_instance_of::<PyString>();
        if !is_sequence || pair.len()? != 2 {
            return Err(wrong_type(format_args!("each of {name}"), "a name and a weight", &pair));
        }
        let key = pair.get_item(0)?;
        let key = text(&key, "an entry's name")?;
        let weight = f64::read(&pair.get_item(1)?, format_args!("the weight of '{key:.80}'"))?;
        let mut owned = String::new();
        owned.try_reserve_exact(key.len()).map_err(|_| too_large(name))?;
        push(&mut entries, (owned + key, weight), name)?;
    }
    Ok(entries)
}

pub fn new_entries<'py>(py: Python<'py>, entries: &[(String, f64)]) -> PyResult<Object<'py>> {
    let pair = |(name, weight): &(String, f64)| {
        new_list(py, [new_str(py, name).map(Bound::into_any), new_float(py, *weight)])
    };
    new_list(py, entries.iter().map(pair))
}

pub fn new_names<'py>(py: Python<'py>, names: &[&str]) -> PyResult<Object<'py>> {
    new_list(py, names.iter().map(|name| Ok(new_str(py, name)?.into_any())))
}
