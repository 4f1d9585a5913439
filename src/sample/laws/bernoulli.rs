//! A biased coin: whether `f64` is below p.

use crate::Result;
use crate::rng::unit_f64;
use crate::sample::{Mapping, probability};

#[derive(Clone, Copy)]
pub(super) struct Bernoulli(f64);

#[inline]
pub(super) fn new(p: f64) -> Result<Bernoulli> {
    probability("p", p)?;
    Ok(Bernoulli(p))
}

impl Mapping for Bernoulli {
    type Word = u64;
    type Value = bool;

    #[inline(always)]
    fn map(self, word: u64) -> bool {
        unit_f64(word) < self.0
    }
}
