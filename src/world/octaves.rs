//! Up to sixteen lattices, kept field by field so that a single point can put them in its lanes.

use super::lanes::{LANES, load, load_pair};
use super::lattice::{Axis, Lattice, Ruler, Rulers};
use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

pub(super) const MAX_OCTAVES: usize = LANES;

/// Those that are not set are zero, which is harmless in a spare lane.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Octaves {
    frequencies: [[f64; MAX_OCTAVES]; 3],
    starts: [[u32; MAX_OCTAVES]; 3],
    tweaks: [[u32; MAX_OCTAVES]; 3],
    offsets: [[f32; MAX_OCTAVES]; 3],
    periods: [[u32; MAX_OCTAVES]; 3],
    /// Each one's share of their sum.
    pub amplitudes: [f32; MAX_OCTAVES],
}

impl Octaves {
    pub fn set(&mut self, index: usize, lattice: Lattice, amplitude: f32) {
        self.amplitudes[index] = amplitude;
        for (axis, Ruler { frequency, keys, period }) in lattice.into_iter().enumerate() {
            self.frequencies[axis][index] = frequency;
            self.starts[axis][index] = keys.start;
            self.tweaks[axis][index] = keys.tweak;
            self.offsets[axis][index] = keys.offset;
            self.periods[axis][index] = period;
        }
    }

    #[inline(always)]
    pub fn ruler(&self, index: usize, axis: usize) -> Ruler {
        let keys = Axis {
            start: self.starts[axis][index],
            tweak: self.tweaks[axis][index],
            offset: self.offsets[axis][index],
        };
        Ruler { frequency: self.frequencies[axis][index], keys, period: self.periods[axis][index] }
    }

    /// One axis of a vector of lattices, from the one at `first`.
    #[inline(always)]
    pub fn rulers<S: Simd>(&self, simd: S, first: usize, axis: usize) -> Rulers<S> {
        Rulers {
            frequencies: load_pair(simd, &self.frequencies[axis], first),
            offsets: load::<S, S::f32s>(simd, &self.offsets[axis], first).widen().into(),
            starts: load(simd, &self.starts[axis], first),
            tweaks: load(simd, &self.tweaks[axis], first),
            periods: load(simd, &self.periods[axis], first),
            wraps: self.periods[axis][0] != 0,
        }
    }
}
