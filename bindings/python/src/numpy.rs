//! NumPy's and pandas's types, recognised without importing them.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyType};

/// A module's type, unless the module has not been imported, in which case nothing is of that type.
fn loaded_type<'py>(
    py: Python<'py>,
    cache: &'static PyOnceLock<Py<PyType>>,
    module: &Bound<'py, PyString>,
    name: &str,
) -> PyResult<Option<&'py Bound<'py, PyType>>> {
    static MODULES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    let loaded = MODULES.import(py, "sys", "modules")?.get_item(module)?;
    loaded.filter(|it| !it.is_none()).map(|_| cache.import(py, module.to_str()?, name)).transpose()
}

fn numpy_type<'py>(
    py: Python<'py>,
    cache: &'static PyOnceLock<Py<PyType>>,
    name: &str,
) -> PyResult<Option<&'py Bound<'py, PyType>>> {
    loaded_type(py, cache, intern!(py, "numpy"), name)
}

/// Whether it is a pandas Series or Index.
pub fn is_column(value: &Bound<PyAny>) -> PyResult<bool> {
    static TYPES: [(PyOnceLock<Py<PyType>>, &str); 2] =
        [(PyOnceLock::new(), "Series"), (PyOnceLock::new(), "Index")];
    let py = value.py();
    for (cache, name) in &TYPES {
        if let Some(kind) = loaded_type(py, cache, intern!(py, "pandas"), name)?
            && value.is_instance(kind)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn is_float(value: &Bound<PyAny>) -> PyResult<bool> {
    static FLOATING: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let floating = numpy_type(value.py(), &FLOATING, "floating")?;
    Ok(value.is_instance_of::<PyFloat>()
        || floating.map_or(Ok(false), |it| value.is_instance(it))?)
}

/// Python's, which includes a `bool`, or NumPy's.
pub fn is_integer(value: &Bound<PyAny>) -> PyResult<bool> {
    static INTEGER: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
        return Ok(value.is_instance_of::<PyInt>());
    }
    numpy_type(value.py(), &INTEGER, "integer")?.map_or(Ok(false), |it| value.is_instance(it))
}

pub fn is_ndarray(value: &Bound<PyAny>) -> PyResult<bool> {
    ndarray(value.py())?.map_or(Ok(false), |ndarray| value.is_instance(ndarray))
}

pub fn ndarray(py: Python<'_>) -> PyResult<Option<&Bound<'_, PyType>>> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    numpy_type(py, &NDARRAY, "ndarray")
}

/// Python's has `__index__`, and so has NumPy's before 2.3.
#[cold]
pub fn is_boolean(value: &Bound<PyAny>) -> PyResult<bool> {
    static BOOL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(value.is_instance_of::<PyBool>()
        || numpy_type(value.py(), &BOOL, "bool_")?.is_some_and(|it| value.is_exact_instance(it)))
}

/// Subclasses are left out, since their memory is not the whole story: it may be masked.
pub fn is_plain_ndarray(value: &Bound<PyAny>) -> PyResult<bool> {
    Ok(!value.is_instance_of::<PyList>()
        && ndarray(value.py())?.is_some_and(|ndarray| value.is_exact_instance(ndarray)))
}

/// The package's `_broadcast`, which does import NumPy.
pub fn shapes(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let import = || py.import("sameseed._broadcast").map(Bound::unbind);
    Ok(MODULE.get_or_try_init(py, import)?.bind(py))
}
