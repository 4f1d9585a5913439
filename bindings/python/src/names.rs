//! Names, on their way into an object and out of it.

use crate::argument::{Number, Object, text};
use crate::error::{if_wrong_type, wrong_type};
use crate::memory::{new_float, new_list, new_str, push, too_large};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PySequence, PyString};

/// One name, or a sequence of them.
pub struct NameList {
    names: Vec<String>,
    is_sequence: bool,
}

impl NameList {
    pub fn read(given: &Object, name: &str) -> PyResult<NameList> {
        if given.is_instance_of::<PyString>() {
            let names = vec![owned(text(given, name)?, name)?];
            return Ok(NameList { names, is_sequence: false });
        }
        let wrong = |_| wrong_type(name, "a str or a list of them", given);
        let mut names = Vec::new();
        for item in given.cast::<PySequence>().map_err(wrong)?.try_iter()? {
            push(&mut names, owned(text(&item?, "each name")?, name)?, name)?;
        }
        Ok(NameList { names, is_sequence: true })
    }

    pub fn iter(&self) -> impl Iterator<Item = &String> {
        self.names.iter()
    }

    /// The shape of all the results, if those of each name have these sides.
    pub fn shape(&self, sides: &[usize]) -> Vec<usize> {
        self.is_sequence.then_some(self.names.len()).iter().chain(sides).copied().collect()
    }
}

/// `name` is the argument that holds the text.
fn owned(text: &str, name: &str) -> PyResult<String> {
    let mut owned = String::new();
    owned.try_reserve_exact(text.len()).map_err(|_| too_large(name))?;
    Ok(owned + text)
}

/// The `items()` of a mapping or a pandas Series, or else pairs. `noun` is what errors call each number.
pub fn read_entries(table: &Object, name: &str, noun: &str) -> PyResult<Vec<(String, f64)>> {
    let py = table.py();
    let refusal =
        || wrong_type(name, &format!("a mapping from names to {noun}s, or pairs of them"), table);
    let items = table.getattr_opt(intern!(py, "items"))?.map(|items| items.call0()).transpose()?;
    let pairs = items.as_ref().unwrap_or(table).try_iter();
    let pairs = pairs.map_err(|cause| if_wrong_type(py, cause, refusal))?;
    let mut entries = Vec::new();
    for pair in pairs {
        let pair = pair?;
        let is_sequence = pair.cast::<PySequence>().is_ok() && !pair.is_instance_of::<PyString>();
        if !is_sequence || pair.len()? != 2 {
            let wanted = format!("a name and a {noun}");
            return Err(wrong_type(format_args!("each of {name}"), &wanted, &pair));
        }
        let key = pair.get_item(0)?;
        let key = text(&key, "an entry's name")?;
        let number = f64::read(&pair.get_item(1)?, format_args!("the {noun} of '{key:.80}'"))?;
        push(&mut entries, (owned(key, name)?, number), name)?;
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
