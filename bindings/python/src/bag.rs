//! The shuffle bag.

use crate::argument::{Object, numbers, saved_state};
use crate::array::Element;
use crate::bulk::Results;
use crate::error::raise;
use crate::rng::Rng;
use crate::shared::Shared;
use pyo3::prelude::*;
use pyo3::types::PyType;

/// Deals each index its count of times in every round, in a random order.
///
/// The counts add up to at least 1 and at most 2^53.
#[pyclass(frozen, module = "sameseed")]
pub struct Bag {
    /// A deal locks the generator first, and then this.
    state: Shared<sameseed::Bag>,
    len: usize,
}

#[pymethods]
impl Bag {
    #[new]
    fn new(counts: &Object) -> PyResult<Bag> {
        let counts = numbers(counts, "counts")?;
        let bag = sameseed::Bag::new(&counts).map_err(raise)?;
        Ok(Bag { state: Shared::new(bag), len: counts.len() })
    }

    /// Continues from what `serialize` or `token` gave, in any language.
    #[classmethod]
    fn restore(_class: &Bound<PyType>, saved: &Object) -> PyResult<Bag> {
        let bag = sameseed::Bag::restore(saved_state(saved)?).map_err(raise)?;
        let len = bag.counts().len();
        Ok(Bag { len, state: Shared::new(bag) })
    }

    /// The next index. After the last of a round, the bag is full again.
    #[pyo3(signature = (rng, *, size = None, out = None))]
    fn deal<'py>(
        &self,
        py: Python<'py>,
        rng: &Rng,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        match rng.bulk(size, out) {
            None => rng.single(py, |rng| Ok(self.state.with(|bag| bag.deal(rng)))),
            Some(bulk) => bulk.integers(i64::DTYPE, Results::indices(self.len), |rng, out| {
                self.state.with(|bag| bag.fill::<u64>(rng, out));
                Ok(())
            }),
        }
    }

    /// How many deals are left in this round: at least 1.
    #[getter]
    fn remaining(&self) -> u64 {
        self.state.with(|bag| bag.remaining())
    }

    /// The bag as bytes that every language and every later release can restore.
    fn serialize(&self) -> Vec<u8> {
        self.state.with(|bag| bag.serialize())
    }

    /// The bag as one line of text that is safe in URLs and JSON.
    fn token(&self) -> String {
        self.state.with(|bag| bag.token())
    }

    /// A separate bag at the same point of its round.
    fn clone(&self) -> Bag {
        Bag { state: Shared::new(self.state.copy()), len: self.len }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Vec<u8>,))> {
        Ok((py.get_type::<Bag>().getattr("restore")?, (self.serialize(),)))
    }

    fn __eq__(&self, other: &Bag) -> bool {
        std::ptr::eq(self, other) || self.state.copy() == other.state.copy()
    }

    fn __repr__(&self) -> String {
        format!("<Bag remaining={}>", self.remaining())
    }
}
