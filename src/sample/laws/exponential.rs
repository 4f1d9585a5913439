//! The exponential law, by a ziggurat.

use crate::Result;
use crate::error::require;
use crate::rng::LentRng;
use crate::sample::ziggurat::StandardExponential;
use crate::sample::{Law, Source, positive};

pub(super) struct Exponential {
    mean: f64,
}

#[inline]
pub(super) fn new(rate: f64) -> Result<Exponential> {
    positive("rate", rate)?;
    let mean = 1.0 / rate;
    require!(
        mean * StandardExponential::BOUND <= f64::MAX,
        "rate {rate:?} could give a result too large for a 64-bit float"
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

    fn fill(&self, rng: &mut LentRng, out: &mut [f64]) {
        let mean = self.mean;
        StandardExponential::fill(rng, out, move |x| x * mean);
    }
}
