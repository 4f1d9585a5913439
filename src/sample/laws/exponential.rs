//! The exponential law, by a ziggurat.

use crate::error::require;
use crate::sample::ziggurat::StandardExponential;
use crate::sample::{Law, Source, positive};
use crate::{Result, Rng};

pub(super) struct Exponential {
    mean: f64,
}

#[inline]
pub(super) fn new(rate: f64) -> Result<Exponential> {
    positive("rate", rate)?;
    let mean = 1.0 / rate;
    require!(
        mean * StandardExponential::BOUND <= f64::MAX,
        "rate {rate:?} could overflow a double"
    );
    Ok(Exponential { mean })
}

impl Law for Exponential {
    type Word = u64;
    type Value = f64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        StandardExponential::draw(source) * self.mean
    }

    fn fill(&self, rng: &mut Rng, out: &mut [f64]) {
        let mean = self.mean;
        StandardExponential::fill(rng, out, move |x| x * mean);
    }
}
