//! A direction in space. Its height is uniform, as Archimedes showed.

use super::on_circle::OnCircle;
use crate::sample::unit::open_unit;
use crate::sample::{Law, Source};

pub(super) struct OnSphere;

pub(super) fn new() -> OnSphere {
    OnSphere
}

impl Law for OnSphere {
    type Word = u64;
    type Value = [f64; 3];

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> [f64; 3] {
        let z = 2.0 * open_unit(source.word() >> 12) - 1.0;
        let radius = ((1.0 - z) * (1.0 + z)).sqrt();
        let [x, y] = OnCircle.draw(source);
        [radius * x, radius * y, z]
    }
}
