//! The Weibull law: a power of an exponential.

use super::pareto::power;
use crate::Result;
use crate::math::{elementary::exp, ln};
use crate::sample::Mapping;
use crate::sample::unit::neg_ln;

#[derive(Clone, Copy)]
pub(super) struct Weibull {
    power: f64,
    scale: f64,
}

#[inline]
pub(super) fn new(shape: f64, scale: f64) -> Result<Weibull> {
    Ok(Weibull { power: power(shape, scale, 3.7)?, scale })
}

impl Mapping for Weibull {
    type Word = u64;
    type Value = f64;

    #[inline(always)]
    fn map(self, word: u64) -> f64 {
        self.scale * exp(ln(neg_ln(word)) * self.power)
    }
}
