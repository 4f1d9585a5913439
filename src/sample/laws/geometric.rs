//! Trials up to and including the first success, by inversion.

use crate::Result;
use crate::error::require;
use crate::math::ln_1p;
use crate::sample::Mapping;
use crate::sample::unit::neg_ln;

/// Below this, the uniform draw is too coarse to tell even common counts apart.
const MIN_P: f64 = 1e-14;

#[derive(Clone, Copy)]
pub(super) struct Geometric {
    scale: f64,
}

#[inline]
pub(super) fn new(p: f64) -> Result<Geometric> {
    require!((MIN_P..=1.0).contains(&p), "p must be from 1e-14 to 1, not {p:?}");
    Ok(Geometric { scale: if p == 1.0 { 0.0 } else { -1.0 / ln_1p(-p) } })
}

impl Mapping for Geometric {
    type Word = u64;
    type Value = u64;

    #[inline(always)]
    fn map(self, word: u64) -> u64 {
        1 + ((neg_ln(word) * self.scale) as i64).cast_unsigned()
    }
}
