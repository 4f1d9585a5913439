//! The beta law: one gamma's share of the sum of two.

use crate::Result;
use crate::math::{elementary::exp, ln};
use crate::sample::raised_gamma::RaisedGamma;
use crate::sample::{Law, Source, positive};

pub(super) struct Beta(RaisedGamma, RaisedGamma);

#[inline]
pub(super) fn new(a: f64, b: f64) -> Result<Beta> {
    positive("a", a)?;
    positive("b", b)?;
    Ok(Beta(RaisedGamma::new(a), RaisedGamma::new(b)))
}

impl Law for Beta {
    type Word = u64;
    type Value = f64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        let (x, x_shrink) = self.0.draw(source);
        let (y, y_shrink) = self.1.draw(source);
        let (a, b) = (self.0.shape, self.1.shape);
        let least = a.min(b);
        if least >= 1.0 {
            return (x / 2.0) / (x / 2.0 + y / 2.0);
        }
        // Both gammas may underflow, so only the logarithm of their ratio is formed.
        let shrink = (x_shrink * (least / a) - y_shrink * (least / b)) / least;
        let ln_ratio = (ln(y) - ln(x)) + shrink;
        let odds = exp(-ln_ratio.abs());
        (if ln_ratio > 0.0 { odds } else { 1.0 }) / (1.0 + odds)
    }
}
