//! A double in [lo, hi).

use crate::Result;
use crate::math::at_most;
use crate::rng::unit_f64;
use crate::sample::{Mapping, finite_range};

#[derive(Clone, Copy)]
pub(super) struct Uniform {
    lo: f64,
    span: f64,
    /// 2 if the ends were halved to keep the span finite, and otherwise 1.
    factor: f64,
    top: f64,
}

#[inline]
pub(super) fn new(lo: f64, hi: f64) -> Result<Uniform> {
    finite_range(lo, hi)?;
    let top = if lo < hi { hi.next_down() } else { lo };
    Ok(if (hi - lo).is_finite() {
        Uniform { lo, span: hi - lo, factor: 1.0, top }
    } else {
        Uniform { lo: lo / 2.0, span: hi / 2.0 - lo / 2.0, factor: 2.0, top }
    })
}

impl Mapping for Uniform {
    type Word = u64;
    type Value = f64;

    #[inline(always)]
    fn map(self, word: u64) -> f64 {
        at_most((self.lo + self.span * unit_f64(word)) * self.factor, self.top)
    }
}
