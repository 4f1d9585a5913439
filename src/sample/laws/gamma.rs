//! The gamma law.

use crate::Result;
use crate::error::require;
use crate::math::elementary::exp;
use crate::sample::raised_gamma::RaisedGamma;
use crate::sample::{Law, Source, positive};

pub(super) struct Gamma {
    pub raised: RaisedGamma,
    pub scale: f64,
}

#[inline]
pub(super) fn new(shape: f64, scale: f64) -> Result<Gamma> {
    positive("shape", shape)?;
    positive("scale", scale)?;
    let raised = RaisedGamma::new(shape);
    let fits = raised.bound() * scale <= f64::MAX;
    require!(
        fits,
        "scale {scale:?} with shape {shape:?} could give a result too large for a 64-bit float"
    );
    Ok(Gamma { raised, scale })
}

impl Law for Gamma {
    type Word = u64;
    type Value = f64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        let (value, shrink) = self.raised.draw(source);
        if shrink == 0.0 {
            return value * self.scale;
        }
        // In two halves, so that a large scale can outweigh a factor too small for a double.
        let half = exp(-0.5 * (shrink / self.raised.shape));
        value * self.scale * half * half
    }
}
