//! Student's t: a normal over the root of a chi-square's mean.

use crate::Result;
use crate::math::elementary::exp;
use crate::sample::raised_gamma::RaisedGamma;
use crate::sample::ziggurat::StandardNormal;
use crate::sample::{Law, Source, degrees};

/// Below this, the tails pass the largest double.
const MIN_DF: f64 = 0.1;

pub(super) struct StudentT(RaisedGamma);

#[inline]
pub(super) fn new(df: f64) -> Result<StudentT> {
    degrees(df, MIN_DF)?;
    Ok(StudentT(RaisedGamma::new(df / 2.0)))
}

impl Law for StudentT {
    type Word = u64;
    type Value = f64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        let (normal, half_df) = (StandardNormal::draw(source), self.0.shape);
        let (gamma, shrink) = self.0.draw(source);
        let value = normal * (half_df / gamma).sqrt();
        if shrink == 0.0 { value } else { value * exp(shrink / (2.0 * half_df)) }
    }
}
