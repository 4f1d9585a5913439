//! A point in the unit ball, by rejection from the cube around it.

use crate::sample::unit::open_unit;
use crate::sample::{Law, Source, first_accepted};

pub(super) struct InBall<const DIMENSIONS: usize>;

pub(super) fn new() -> InBall<2> {
    InBall
}

impl<const DIMENSIONS: usize> Law for InBall<DIMENSIONS> {
    type Word = u64;
    type Value = [f64; DIMENSIONS];

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> [f64; DIMENSIONS] {
        let accepted = first_accepted(|| {
            let point = std::array::from_fn(|_| 2.0 * open_unit(source.word() >> 12) - 1.0);
            (point.iter().map(|x| x * x).sum::<f64>() < 1.0).then_some(point)
        });
        accepted.unwrap_or([0.0; DIMENSIONS])
    }
}
