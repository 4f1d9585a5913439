//! The draw that the gamma and beta laws share.

use super::unit::{neg_ln, open_unit};
use super::ziggurat::StandardNormal;
use super::{Source, first_accepted};
use crate::math::{at_most, ln, ln_1p, polynomial};

/// Marsaglia and Tsang's gamma. A shape below 1 is raised by 1, and the caller scales the result
/// down by e^(−E/shape), which can underflow where the final value does not.
pub(super) struct RaisedGamma {
    pub shape: f64,
    center: f64,
    spread: f64,
    /// For a tighter squeeze: the logarithm of the chance to accept is at least
    /// −tightness · x⁴ / min(1 + t, 1).
    tightness: f64,
}

/// Short of 1 by far more than rounding, so that the squeeze accepts only what the specified test does.
const SURE: f64 = 1.0 - 1e-8;

impl RaisedGamma {
    #[inline]
    pub fn new(shape: f64) -> Self {
        let center = if shape < 1.0 { shape + 1.0 } else { shape } - 1.0 / 3.0;
        let spread = 1.0 / (3.0 * center.sqrt());
        Self { shape, center, spread, tightness: spread * spread * (1.0 / 12.0) }
    }

    /// No draw is above this.
    pub fn bound(&self) -> f64 {
        self.value(self.spread * StandardNormal::BOUND)
    }

    fn value(&self, t: f64) -> f64 {
        let root = 1.0 + t;
        self.center * (root * root * root)
    }

    /// The specified test.
    #[cold]
    fn accepts(&self, t: f64, u: f64, fourth: f64) -> bool {
        u < 1.0 - 0.0331 * fourth || ln(u) < self.center * (3.0 * ln_1p_beyond_cubic(t))
    }

    pub fn is_raised(&self) -> bool {
        self.shape < 1.0
    }

    /// The raised gamma, and E, which is 0 for a shape that was not raised.
    #[cfg_attr(not(sameseed_js), inline(always))]
    pub fn draw(&self, source: &mut impl Source<u64>) -> (f64, f64) {
        (self.draw_without_e(source), if self.is_raised() { neg_ln(source.word()) } else { 0.0 })
    }

    // A download is better off with one copy.
    #[cfg_attr(not(sameseed_js), inline(always))]
    pub fn draw_without_e(&self, source: &mut impl Source<u64>) -> f64 {
        let accepted = first_accepted(
            #[inline(always)]
            || {
                let x = StandardNormal::draw(source);
                let (t, u) = (self.spread * x, open_unit(source.word() >> 12));
                let fourth = (x * x) * (x * x);
                let is_sure = (SURE - u) * at_most(1.0 + t, 1.0) > self.tightness * fourth;
                (t > -1.0 && (is_sure || self.accepts(t, u, fourth))).then_some(t)
            },
        );
        self.value(accepted.unwrap_or(0.0))
    }
}

/// ln(1 + t) − (t − t²/2 + t³/3). The usual form of the test cancels to noise for huge shapes.
fn ln_1p_beyond_cubic(t: f64) -> f64 {
    let square = t * t;
    if t.abs() < 0.001 {
        (square * square) * polynomial(t, &[-1.0 / 4.0, 1.0 / 5.0, -1.0 / 6.0, 1.0 / 7.0])
    } else {
        (ln_1p(t) - t) + square * (0.5 - t / 3.0)
    }
}
