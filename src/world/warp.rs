//! Bending coordinates: each one moves by a Perlin noise of its own.

use super::batch::{Batch, Planes};
use super::kind::NoiseKind;
use super::lanes::Aligned;
use super::lattice::lattice;
use super::octaves::{MAX_OCTAVES, Octaves};
use super::scattered::sum_batch;
use super::scratch::Room;
use super::sum::{Fold, Sum};
use super::sweep::sweep;
use super::tile::{Target, Tile};
use crate::key::{Domain, Key};
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// The second octave keeps a straight border from becoming a plain arc.
const AMPLITUDES: [f32; 2] = [0.75, 0.25];

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Warp {
    /// The most that a coordinate moves.
    pub reach: f64,
    /// Those of x, then of y and then of z.
    octaves: Octaves,
}

#[inline(always)]
pub(super) fn bent(x: f64, reach: f64, bend: f32) -> f64 {
    x + reach * f64::from(bend)
}

impl Warp {
    pub fn new(key: Key, size: f64, reach: f64, periods: [f64; 3]) -> Warp {
        let mut warp = Warp::zeroed();
        if reach > 0.0 {
            warp.reach = reach;
            for index in 0..3 * AMPLITUDES.len() {
                let octave = index % AMPLITUDES.len();
                let frequency = f64::from(1 << octave) / size;
                let lattice = lattice(key, (Domain::Warp, index), frequency, periods);
                warp.octaves.set(index, lattice, AMPLITUDES[octave]);
            }
        }
        warp
    }

    #[inline(always)]
    pub fn is_active(&self) -> bool {
        self.reach > 0.0
    }

    /// The octaves of some axes.
    fn sum(&self, axes: Range<usize>) -> Sum<'_> {
        let (first, end) = (axes.start * AMPLITUDES.len(), axes.end * AMPLITUDES.len());
        Sum { kind: NoiseKind::Perlin, fold: Fold::None, octaves: &self.octaves, first, end }
    }

    pub fn bend_point(&self, point: &mut [f64]) {
        let Aligned(terms) = &mut Aligned([0.0; MAX_OCTAVES]);
        self.sum(0..point.len()).terms(point, terms);
        for (x, terms) in point.iter_mut().zip(terms.chunks(AMPLITUDES.len())) {
            *x = bent(*x, self.reach, terms.iter().fold(0.0, |sum, term| sum + term));
        }
    }

    #[inline(never)]
    pub fn bend_batch(&self, batch: &mut Batch, bends: &mut Planes, room: &mut Room) {
        if !self.is_active() {
            return;
        }
        let (dimensions, len, reach) = (batch.dimensions, batch.padded_len(), self.reach);
        for (axis, bends) in bends.0.iter_mut().enumerate().take(dimensions) {
            sum_batch(&self.sum(axis..axis + 1), batch, bends, room);
        }
        vectorized(
            #[inline(always)]
            || {
                for (xs, bends) in batch.axes.iter_mut().zip(&bends.0).take(dimensions) {
                    for (x, &bend) in xs[..len].iter_mut().zip(bends) {
                        *x = bent(*x, reach, bend);
                    }
                }
            },
        );
    }

    /// Lists the bent points of a tile, whose bends can still take the fast way.
    #[inline(never)]
    pub fn list(&self, tile: &Tile, batch: &mut Batch, bends: &mut Planes, room: &mut Room) {
        let strides = [tile.extent[0], tile.extent[0] * tile.extent[1]];
        let bent_axes = if self.is_active() { tile.dimensions } else { 0 };
        for (axis, out) in bends.0.iter_mut().enumerate().take(bent_axes) {
            sweep(&self.sum(axis..axis + 1), tile, Target { out, strides }, room);
        }
        vectorized(
            #[inline(always)]
            || batch.list(tile, self.is_active().then_some((self.reach, bends))),
        );
    }
}
