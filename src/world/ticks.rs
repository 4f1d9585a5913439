//! Where the coordinates of one axis of a tile fall on a lattice.

use super::kernel::Shape;
use super::lanes::{LANES, apart, counting, load, load_pair, starts, store};
use super::lattice::Ruler;
use super::shuffle::window;
use super::tile::{SPAN, Tile};
use bytemuck::Zeroable;
use fearless_simd::prelude::*;

/// The most nodes that an axis needs, with room for a vector from any of them.
pub(super) const NODES: usize = 4 * SPAN + LANES;

#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Ticks {
    weights: [[f32; SPAN]; 4],
    /// The index among the nodes of each coordinate's first one. Its others follow that one.
    pub starts: [u32; SPAN],
    pub lines: [u32; NODES],
    /// The least and the greatest start of each vector, and the most nodes between two such.
    pub ends: [[u32; 2]; SPAN / 4],
    pub widest: usize,
    /// They are all from `first` to the last, unless most of those would go unused. Each coordinate
    /// then has nodes of its own.
    pub nodes: usize,
    first: i64,
    is_dense: bool,
}

/// What the lanes of a sweep have to do with an axis.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lanes {
    /// They run along another.
    Across,
    /// They run along it, and pick from a list of nodes.
    Listed,
    /// The same, unless they are too far apart for a window. They then hash nodes of their own.
    MayHash,
}

impl Ticks {
    #[inline(always)]
    pub fn prepare<S: Simd, K: Shape>(
        &mut self,
        ruler: &Ruler,
        tile: &Tile,
        (axis, lanes): (usize, Lanes),
        scale: S::f32s,
    ) {
        let (simd, xs, len) = (scale.token(), &tile.axes[axis], tile.extent[axis]);
        let work = {
            #[inline(always)]
            move || {
                self.set::<S, K>(ruler, tile, axis, scale);
                self.widest = match lanes {
                    Lanes::Across => 0,
                    Lanes::MayHash if self.nodes > SPAN => NODES,
                    _ => self.measure(simd, len),
                };
                match lanes == Lanes::MayHash && self.widest >= window::<S>(false) {
                    true => self.spread_lines::<S, K>(simd, ruler, (xs, len)),
                    false => self.list_lines::<S, K>(simd, ruler, xs),
                }
            }
        };
        apart(simd, work);
    }

    /// Works out all but the lines and the ends.
    #[inline(always)]
    fn set<S: Simd, K: Shape>(&mut self, ruler: &Ruler, tile: &Tile, axis: usize, scale: S::f32s) {
        let (simd, len) = (scale.token(), tile.extent[axis].min(SPAN));
        let (rulers, (first, span)) = (ruler.splat(simd), ruler.span(tile.bounds[axis]));
        let is_dense = span <= (K::TAPS * (len - 1)) as u64;
        let nodes = if is_dense { span as usize + K::TAPS } else { K::TAPS * len };
        (self.nodes, self.first, self.is_dense) = (nodes, first, is_dense);
        for at in starts::<S>(len) {
            let (cells, places) = rulers.split(load_pair(simd, &tile.axes[axis], at));
            for (slots, weights) in
                self.weights.iter_mut().zip(K::weights::<S>(places, axis, scale))
            {
                store(weights, slots, at);
            }
            let own =
                (counting::<S, S::u32s>(simd) + at as u32).min(len as u32 - 1) * K::TAPS as u32;
            store(if is_dense { cells.cells() - first as u32 } else { own }, &mut self.starts, at);
        }
    }

    /// Finds the ends, and gives the most nodes between two. Coordinates mostly rise or fall, and
    /// the ends are then a vector's first and last lanes. If not, it gives more than a window holds.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, len: usize) -> usize {
        let (mut widest, mut is_between) = (0, S::mask32s::splat(simd, true));
        let vectors = self.starts.chunks_exact(S::u32s::LEN).take(len.div_ceil(S::u32s::LEN));
        for (ends, starts) in self.ends.iter_mut().zip(vectors) {
            let (first, last) = (starts[0], starts[S::u32s::LEN - 1]);
            let span = first.abs_diff(last);
            *ends = [first.min(last), first.max(last)];
            is_between &= (S::u32s::from_slice(simd, starts) - ends[0]).simd_le(span);
            widest = widest.max(span as usize);
        }
        if is_between.all_true() { widest } else { NODES }
    }

    /// Lists the line of each node.
    #[inline(always)]
    fn list_lines<S: Simd, K: Shape>(&mut self, simd: S, ruler: &Ruler, xs: &[f64]) {
        let (mut steps, ruler) = (counting::<S, S::u32s>(simd), *ruler);
        if self.is_dense {
            let first = ruler.wrapped(self.first);
            for at in starts::<S>(self.nodes.min(4 * SPAN)) {
                store(ruler.lines(first, steps), &mut self.lines, at);
                steps += S::u32s::LEN as u32;
            }
        } else {
            for (at, &x) in (0..self.nodes).step_by(K::TAPS).zip(xs) {
                store(ruler.lines(ruler.wrapped(ruler.split(x).0), steps), &mut self.lines, at);
            }
        }
    }

    /// Instead of that list: the line of each coordinate's first node, then of each second one, and
    /// so on, [`SPAN`] apart.
    #[inline(always)]
    fn spread_lines<S: Simd, K: Shape>(
        &mut self,
        simd: S,
        ruler: &Ruler,
        (xs, len): (&[f64], usize),
    ) {
        let (rulers, mut lines) = (ruler.splat(simd), [S::u32s::splat(simd, 0); 4]);
        for at in starts::<S>(len) {
            let cells = rulers.split(load_pair(simd, xs, at)).0;
            rulers.lines(rulers.nodes(cells, 0), &mut lines[..K::TAPS]);
            for (tap, &lines) in lines.iter().enumerate().take(K::TAPS) {
                store(lines, &mut self.lines, tap * SPAN + at);
            }
        }
    }

    /// The weights of a vector of coordinates.
    #[inline(always)]
    pub fn weights_from<S: Simd>(&self, simd: S, at: usize) -> [S::f32s; 4] {
        let [a, b, c, d] = &self.weights;
        [load(simd, a, at), load(simd, b, at), load(simd, c, at), load(simd, d, at)]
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
