//! The Pareto law: e to the power of an exponential.

use crate::Result;
use crate::error::require;
use crate::math::elementary::exp;
use crate::sample::unit::neg_ln;
use crate::sample::{Mapping, positive};

#[derive(Clone, Copy)]
pub(super) struct Pareto {
    power: f64,
    scale: f64,
}

#[inline]
pub(super) fn new(shape: f64, scale: f64) -> Result<Pareto> {
    Ok(Pareto { power: power(shape, scale, 37.0)?, scale })
}

/// 1 / `shape`, for a law that gives `scale` · e^(x / `shape`), with x below `reach`.
#[inline]
pub(super) fn power(shape: f64, scale: f64, reach: f64) -> Result<f64> {
    positive("shape", shape)?;
    positive("scale", scale)?;
    let fits = scale * exp(reach * (1.0 / shape)) <= f64::MAX;
    require!(
        fits,
        "scale {scale:?} with shape {shape:?} could give a result too large for a 64-bit float"
    );
    Ok(1.0 / shape)
}

impl Mapping for Pareto {
    type Word = u64;
    type Value = f64;

    #[inline(always)]
    fn map(self, word: u64) -> f64 {
        self.scale * exp(neg_ln(word) * self.power)
    }
}
