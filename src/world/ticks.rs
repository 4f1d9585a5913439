//! Where the coordinates of one axis of a tile fall on a lattice.

use super::kernel::Shape;
use super::lanes::{LANES, counting, load_pair, starts, store};
use super::lattice::Ruler;
use super::tile::{SPAN, Tile};
use bytemuck::Zeroable;
use fearless_simd::prelude::*;

#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Ticks {
    pub weights: [[f32; SPAN]; 4],
    /// The index in `lines` of each coordinate's first node. Its others follow that one.
    pub starts: [u32; SPAN],
    /// Of the nodes that the coordinates need, with room to write a vector from any of them.
    pub lines: [u32; 4 * SPAN + LANES],
}

/// The nodes that an axis needs: all from the first to the last, unless most of those would go
/// unused. Each coordinate then has its own.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub first: Option<i64>,
    pub count: usize,
}

impl Needs {
    #[inline(always)]
    pub fn of<K: Shape>(ruler: &Ruler, tile: &Tile, axis: usize) -> Needs {
        let ((first, span), most) = (ruler.span(tile.bounds[axis]), K::TAPS * tile.extent[axis]);
        if span <= (most - K::TAPS) as u64 {
            return Needs { first: Some(first), count: span as usize + K::TAPS };
        }
        Needs { first: None, count: most }
    }
}

impl Ticks {
    /// Works out all but the lines.
    #[inline(always)]
    pub fn weigh<S: Simd, K: Shape>(
        &mut self,
        ruler: &Ruler,
        xs: &[f64],
        needs: Needs,
        scale: S::f32s,
    ) {
        let (simd, rulers) = (scale.token(), ruler.splat(scale.token()));
        for at in starts::<S>(xs.len().min(SPAN)) {
            let (cells, places) = rulers.split(load_pair(simd, xs, at));
            for (weights, slots) in
                K::weights::<S>(places, scale).into_iter().zip(&mut self.weights)
            {
                store(weights, slots, at);
            }
            let starts = match needs.first {
                Some(first) => cells.cells() - first as u32,
                None => (counting::<S, S::u32s>(simd) + at as u32) * K::TAPS as u32,
            };
            store(starts, &mut self.starts, at);
        }
    }

    #[inline(always)]
    pub fn list_lines<S: Simd, K: Shape>(
        &mut self,
        simd: S,
        ruler: &Ruler,
        xs: &[f64],
        needs: Needs,
    ) {
        let steps = counting::<S, S::u32s>(simd);
        if let Some(first) = needs.first {
            for at in starts::<S>(needs.count) {
                store(ruler.lines(first, steps + at as u32), &mut self.lines, at);
            }
        } else {
            for (index, &x) in xs.iter().enumerate().take(needs.count / K::TAPS) {
                store(ruler.lines(ruler.split(x).0, steps), &mut self.lines, index * K::TAPS);
            }
        }
    }

    /// Instead of that list: the line of each coordinate's first node, then of each second one, and
    /// so on, [`SPAN`] apart.
    #[inline(always)]
    pub fn spread_lines<S: Simd, K: Shape>(&mut self, simd: S, ruler: &Ruler, xs: &[f64]) {
        let (rulers, mut lines) = (ruler.splat(simd), [S::u32s::splat(simd, 0); 4]);
        for at in starts::<S>(xs.len()) {
            rulers.lines(rulers.split(load_pair(simd, xs, at)).0, 0, &mut lines[..K::TAPS]);
            for (tap, &lines) in lines.iter().enumerate().take(K::TAPS) {
                store(lines, &mut self.lines, tap * SPAN + at);
            }
        }
    }

    /// One coordinate's weights, in every lane.
    #[inline(always)]
    pub fn weights_of<S: Simd>(&self, simd: S, index: usize) -> [S::f32s; 4] {
        let mut weights = [S::f32s::splat(simd, 0.0); 4];
        for (weight, all) in weights.iter_mut().zip(&self.weights) {
            *weight = S::f32s::splat(simd, all[index]);
        }
        weights
    }
}
