//! A direction in the plane.

use crate::math::sin_cos_turns;
use crate::rng::unit_f64;
use crate::sample::Mapping;

#[derive(Clone, Copy)]
pub(super) struct OnCircle;

pub(super) fn new() -> OnCircle {
    OnCircle
}

impl Mapping for OnCircle {
    type Word = u64;
    type Value = [f64; 2];

    #[inline(always)]
    fn map(self, word: u64) -> [f64; 2] {
        let (sin, cos) = sin_cos_turns(unit_f64(word));
        [cos, sin]
    }
}
