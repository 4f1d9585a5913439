//! Vectors and Python objects whose size or number the caller chooses. When memory runs out, these
//! raise `MemoryError`, where Rust's own abort and PyO3's conversions panic.

use pyo3::exceptions::PyMemoryError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

/// `name` is the argument that sets the size.
#[cold]
pub fn too_large(name: &str) -> PyErr {
    PyMemoryError::new_err(format!("{name} is too large for memory"))
}

/// An empty vector with room for `len` items.
pub fn reserved<T>(len: usize, name: &str) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| too_large(name))?;
    Ok(items)
}

pub fn zeroed<T: Clone + Default>(len: usize, name: &str) -> PyResult<Vec<T>> {
    let mut items = reserved(len, name)?;
    items.resize(len, T::default());
    Ok(items)
}

/// For the members of an iterable, which can outnumber its length.
#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T, name: &str) -> PyResult<()> {
    if items.len() == items.capacity() {
        items.try_reserve(1).map_err(|_| too_large(name))?;
    }
    items.push(item);
    Ok(())
}

pub fn new_list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item = PyResult<Bound<'py, PyAny>>>,
) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the call gives a new reference, or null with an exception set.
    let list = unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyList_New(0)) }?;
    let list = list.cast_into::<PyList>()?;
    items.into_iter().try_for_each(|item| list.append(item?))?;
    Ok(list.into_any())
}

pub fn new_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |out| {
        out.copy_from_slice(bytes);
        Ok(())
    })
}

pub fn new_str<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

pub fn new_int(py: Python<'_>, number: u64) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the call gives a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromUnsignedLongLong(number)) }
}

pub fn new_float(py: Python<'_>, number: f64) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the call gives a new reference, or null with an exception set.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyFloat_FromDouble(number)) }
}
