//! e to the power of a normal.

use super::normal::{self, Normal};
use crate::Result;
use crate::error::require;
use crate::math::elementary::exp;
use crate::rng::LentRng;
use crate::sample::ziggurat::StandardNormal;
use crate::sample::{Law, Source, finite, not_negative};
use crate::simd::vectorized;

/// Just under the logarithm of the largest double.
const MAX_EXPONENT: f64 = 709.78;

pub(super) struct Lognormal(Normal);

#[inline]
pub(super) fn new(mu: f64, sigma: f64) -> Result<Lognormal> {
    finite("mu", mu)?;
    not_negative("sigma", sigma)?;
    let reach = StandardNormal::BOUND * sigma;
    let fits = mu + reach <= MAX_EXPONENT && (mu - reach).is_finite();
    require!(
        fits,
        "mu {mu:?} with sigma {sigma:?} could give a result too large for a 64-bit float. They are \
         the mean and standard deviation of the result's logarithm"
    );
    normal::new(mu, sigma).map(Lognormal)
}

impl Law for Lognormal {
    type Word = u64;
    type Value = f64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        exp(self.0.draw(source))
    }

    fn fill(&self, rng: &mut LentRng, out: &mut [f64]) {
        for piece in out.chunks_mut(4096) {
            self.0.fill(rng, piece);
            vectorized(
                #[inline(always)]
                || {
                    for value in piece {
                        *value = exp(*value);
                    }
                },
            );
        }
    }
}
