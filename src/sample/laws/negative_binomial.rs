//! The negative binomial law: a Poisson whose mean is a gamma.

use super::gamma::Gamma;
use crate::Result;
use crate::error::require;
use crate::math::PoissonMass;
use crate::sample::counting::Counting;
use crate::sample::raised_gamma::RaisedGamma;
use crate::sample::{Law, MAX_POISSON_MEAN, Source, successes_and_p};

pub(super) struct NegativeBinomial(Gamma);

#[inline]
pub(super) fn new(successes: f64, p: f64) -> Result<NegativeBinomial> {
    successes_and_p(successes, p)?;
    let (raised, scale) = (RaisedGamma::new(successes), (1.0 - p) / p);
    let fits = raised.bound() * scale <= MAX_POISSON_MEAN;
    require!(
        fits,
        "successes {successes:?} with p {p:?} could give a count that is too large, near 2^53"
    );
    Ok(NegativeBinomial(Gamma { raised, scale }))
}

impl Law for NegativeBinomial {
    type Word = u64;
    type Value = u64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> u64 {
        let mass = PoissonMass { mean: self.0.draw(source) };
        Counting { mass, origin: 0, downward: false }.draw(source)
    }
}
