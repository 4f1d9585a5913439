//! Two independent normals from two words, by Box and Muller's transform.

use super::normal::{self, Normal};
use crate::Result;
use crate::math::sin_cos_turns;
use crate::rng::unit_f64;
use crate::sample::unit::neg_ln;
use crate::sample::{Law, Source};

pub(super) struct BoxMuller(Normal);

#[inline]
pub(super) fn new(mean: f64, sd: f64) -> Result<BoxMuller> {
    normal::new(mean, sd).map(BoxMuller)
}

impl Law for BoxMuller {
    type Word = u64;
    type Value = [f64; 2];

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> [f64; 2] {
        let radius = (2.0 * neg_ln(source.word())).sqrt();
        let (sin, cos) = sin_cos_turns(unit_f64(source.word()));
        [self.0.at(radius * cos), self.0.at(radius * sin)]
    }
}
