//! The list of engines.

use crate::argument::Object;
use crate::error::wrong_value;
use crate::pickling;
use pyo3::prelude::*;

/// A description of an engine, from `engines()`.
#[pyclass(frozen, eq, hash, get_all, module = "sameseed")]
#[derive(PartialEq, Hash)]
pub struct EngineInfo {
    /// The name, without parameters: `lcg`.
    name: &'static str,
    /// The parameters that go in brackets after the name, or nothing: `a, c, m`.
    parameters: &'static str,
    /// A full name that can be used as it is: `lcg(5, 1, 8)`.
    example: &'static str,
    /// The range of `raw`, as text for people to read.
    range: &'static str,
    /// The period, as text for people to read.
    period: &'static str,
    /// Whether it is recommended for new projects. The others are for compatibility or teaching.
    recommended: bool,
}

#[pymethods]
impl EngineInfo {
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        pickling::call(py, "_engine_info", (self.name,))
    }

    fn __repr__(&self) -> String {
        let Self { name, range, period, recommended, .. } = self;
        let recommended = if *recommended { "True" } else { "False" };
        format!(
            "<EngineInfo name='{name}' range='{range}' period='{period}' recommended={recommended}>"
        )
    }
}

/// Describes every engine, the default first.
#[pyfunction]
pub fn engines() -> Vec<EngineInfo> {
    let describe = |info: &sameseed::EngineInfo| {
        let sameseed::EngineInfo { name, parameters, example, range, period, recommended, .. } =
            *info;
        EngineInfo { name, parameters, example, range, period, recommended }
    };
    sameseed::engines().map(describe).collect()
}

/// What a pickled `EngineInfo` calls.
#[pyfunction(name = "_engine_info")]
pub fn named(name: &str) -> PyResult<EngineInfo> {
    let info = engines().into_iter().find(|info| info.name == name);
    info.ok_or_else(|| wrong_value("name", format!("that of an engine, not {name:?}")))
}
