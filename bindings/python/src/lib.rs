//! The native module of the Python package.

mod argument;
#[allow(unsafe_code)]
mod array;
mod bag;
#[allow(unsafe_code)]
mod bit_generator;
mod bulk;
mod draws;
mod engines;
mod error;
mod generated;
mod items;
mod rng;
mod shared;
mod summary;
mod weighted;

use pyo3::prelude::*;

/// The compiled part of sameseed. Import its names from `sameseed` instead.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<bag::Bag>()?;
    module.add_class::<engines::EngineInfo>()?;
    module.add_class::<rng::Rng>()?;
    module.add_class::<weighted::Weighted>()?;
    module.add_function(wrap_pyfunction!(bit_generator::connect, module)?)?;
    module.add_function(wrap_pyfunction!(engines::engines, module)?)?;
    module.add_function(wrap_pyfunction!(summary::mean, module)?)?;
    module.add_function(wrap_pyfunction!(summary::variance, module)?)?;
    generated::add_stats(module)?;
    // The package decides what is public.
    module.delattr("__all__")
}
