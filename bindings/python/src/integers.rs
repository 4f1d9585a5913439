//! Integers in a range, which may be signed or unsigned, and bytes.

use crate::argument::{Number, Object, signed_or_not, without_point};
use crate::array::{Array, unlocked};
use crate::broadcast::{draw_each, has_array};
use crate::collection::integers;
use crate::memory::too_large;
use crate::rng::Rng;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

#[pymethods]
impl Rng {
    /// An integer from 0 to `n` - 1. All are equally likely.
    #[pyo3(signature = (n, *, size = None, out = None))]
    fn below<'py>(
        this: &Bound<'py, Rng>,
        n: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let py = n.py();
        if has_array(&[Some(n)])? {
            return draw_each(this, "_below_each", &[("n", "int64", 0.0)], &[Some(n)], size, out);
        }
        let whole;
        let n = if n.is_exact_instance_of::<PyInt>() {
            n
        } else {
            whole = without_point(n, &"n")?;
            &whole
        };
        let n = signed_or_not(n, &"n", "from 1 to 2^64 - 1")?;
        match this.get().state.bulk(size, out) {
            // An `n` below 1 goes on to the core, which refuses it.
            _ if n < 1 => this.get().state.single(py, |rng| rng.below(n as i64)),
            None => this.get().state.single(py, |rng| rng.below(n as u64)),
            Some(bulk) => bulk.between(0, n - 1),
        }
    }

    /// An integer from `lo` to `hi`, both included. All are equally likely.
    ///
    /// The bounds must both be signed 64-bit integers, or both unsigned ones.
    #[pyo3(signature = (lo, hi, *, size = None, out = None))]
    fn between<'py>(
        this: &Bound<'py, Rng>,
        lo: &Object<'py>,
        hi: &Object<'py>,
        size: Option<&Object<'py>>,
        out: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let given = [Some(lo), Some(hi)];
        if has_array(&given)? {
            let bounds = [("lo", "int64", 0.0), ("hi", "int64", 0.0)];
            return draw_each(this, "_between_each", &bounds, &given, size, out);
        }
        let (py, lo, hi) = (lo.py(), i128::read(lo, "lo")?, i128::read(hi, "hi")?);
        let unsigned = lo.max(hi) > i128::from(i64::MAX);
        if unsigned && lo.min(hi) < 0 {
            return Err(PyValueError::new_err(format!(
                "lo and hi must both fit in int64 or both in uint64, but the range is {lo} to {hi}"
            )));
        }
        match this.get().state.bulk(size, out) {
            // A reversed range goes on to the core, which refuses it.
            Some(bulk) if lo <= hi => bulk.between(lo, hi),
            _ if unsigned => this.get().state.single(py, |rng| rng.between(lo as u64, hi as u64)),
            _ => this.get().state.single(py, |rng| rng.between(lo as i64, hi as i64)),
        }
    }

    fn _below_each<'py>(&self, n: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, mut tops) = (n.py(), integers::<i64>(n, "n")?);
        if let Some((index, n)) = tops.iter().enumerate().find(|(_, n)| **n < 1) {
            return Err(PyValueError::new_err(format!(
                "at index {index}: n must be at least 1, not {n}"
            )));
        }
        tops.iter_mut().for_each(|n| *n -= 1);
        self.state.draw_and_build(
            py,
            tops.len(),
            |rng| rng.between_each(&[0], &tops),
            |it| Array::of(py, &it),
        )
    }

    /// `n` random bytes.
    fn bytes<'py>(&self, n: &Object<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let (py, n) = (n.py(), usize::read(n, "n")?);
        let made = PyBytes::new_with(py, n, |out| {
            unlocked(py, n, || self.state.with(|rng| rng.fill_bytes(out)));
            Ok(())
        });
        made.map_err(|_| too_large("n"))
    }
}
