//! The native module of the Python package.

mod argument;
#[allow(unsafe_code)]
mod array;
#[allow(unsafe_code)]
mod bit_generator;
mod broadcast;
mod bulk;
mod checksum;
mod collection;
#[allow(unsafe_code)]
mod column;
mod dice;
#[allow(unsafe_code)]
mod doubles;
mod draw;
mod engines;
mod error;
mod generated;
mod integers;
mod items;
#[allow(unsafe_code)]
mod memory;
mod multinomial;
mod names;
mod numpy;
mod numpy_choice;
mod pickling;
mod rng;
mod runtimes;
#[allow(unsafe_code)]
mod shared;

use pyo3::panic::PanicException;
use pyo3::prelude::*;

/// The compiled part of sameseed. Import its names from `sameseed` instead.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // PyO3 makes this type when it first meets an exception, and cannot if that is a `MemoryError`.
    module.py().get_type::<PanicException>();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<engines::EngineInfo>()?;
    module.add_class::<rng::Rng>()?;
    module.add_function(wrap_pyfunction!(bit_generator::connect, module)?)?;
    module.add_function(wrap_pyfunction!(checksum::checksum, module)?)?;
    module.add_function(wrap_pyfunction!(engines::engines, module)?)?;
    module.add_function(wrap_pyfunction!(engines::named, module)?)?;
    module.add_function(wrap_pyfunction!(pickling::restore, module)?)?;
    generated::add_all(module)?;
    // The package decides what is public.
    module.delattr("__all__")
}
