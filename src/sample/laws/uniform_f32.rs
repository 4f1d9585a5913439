//! A single-precision float in [lo, hi), computed in doubles, where no range overflows.

use crate::Result;
use crate::math::at_most;
use crate::rng::unit_f32;
use crate::sample::{Mapping, finite_range};

#[derive(Clone, Copy)]
pub(super) struct UniformF32 {
    lo: f64,
    span: f64,
    top: f32,
}

#[inline]
pub(super) fn new(lo: f32, hi: f32) -> Result<UniformF32> {
    finite_range(lo.into(), hi.into())?;
    let top = if lo < hi { hi.next_down() } else { lo };
    Ok(UniformF32 { lo: lo.into(), span: f64::from(hi) - f64::from(lo), top })
}

impl Mapping for UniformF32 {
    type Word = u32;
    type Value = f32;

    #[inline(always)]
    fn map(self, word: u32) -> f32 {
        let exact = self.lo + self.span * f64::from(unit_f32(word));
        // Rounded down, so that each float of a coarse range gets the share that it spans.
        let nearest = exact as f32;
        at_most(if f64::from(nearest) > exact { nearest.next_down() } else { nearest }, self.top)
    }
}
