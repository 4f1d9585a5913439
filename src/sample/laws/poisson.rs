//! The Poisson law.

use crate::Result;
use crate::math::PoissonMass;
use crate::sample::counting::Counting;
use crate::sample::poisson_mean;

#[inline]
pub(super) fn new(mean: f64) -> Result<Counting<PoissonMass>> {
    poisson_mean(mean)?;
    Ok(Counting { mass: PoissonMass { mean }, origin: 0, downward: false })
}
