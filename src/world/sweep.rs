//! Smooth and Perlin noise on a tile.
//!
//! Both are blended along x, then z, then y. So in a strip of columns, the first two stages run once
//! for each row of nodes. A point then costs one blend for each octave, into a sum in a register.

use super::kernel::{Shape, blend, with_shape};
use super::lanes::{LANES, apart, counting, load, store};
use super::layer::{Layer, room_a_row};
use super::pieces;
use super::scratch::Room;
use super::sum::{Sum, crest};
use super::ticks::Needs;
use super::tile::{SPAN, Target, Tile};
use crate::simd;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

/// The most octaves that are added in one pass.
pub(super) const GROUP: usize = 8;

/// Room for one vector of columns of any one octave: the most rows, with terms and four planes.
pub(super) const NUMBERS: usize = 4 * SPAN * 5 * LANES;

/// A strip is narrowed until its terms and planes are about this many numbers, which stay in the cache.
const CACHED: usize = 6 * 1024;

/// The most vectors in a strip.
const WIDEST: usize = 5;

/// Whether a sweep is faster than a batch of the same points.
pub(super) fn pays([width, height, _]: [usize; 3]) -> bool {
    width > 1 && (height > 1 || width > 8)
}

#[inline(never)]
pub(super) fn sweep(sum: &Sum, tile: &Tile, target: Target, room: &mut Room) {
    with_shape!(sum.kind, tile.dimensions, [Smooth, Perlin], K => {
        dispatch!(simd::level(), simd => sweep_with::<_, K>(simd, sum, tile, target, room));
    });
}

#[inline(always)]
fn sweep_with<S: Simd, K: Shape>(simd: S, sum: &Sum, tile: &Tile, target: Target, room: &mut Room) {
    let Room { layers, numbers, node_rows, .. } = room;
    let ([width, height, depth], mut first) = (tile.extent, sum.first);
    while first < sum.end {
        let (mut count, mut size) = (0, 0);
        for (layer, octave) in layers.iter_mut().zip(first..sum.end) {
            let lattice = sum.lattice(octave);
            let more = Needs::of::<K>(&lattice[1], tile, 1).count * room_a_row::<K>();
            if (size + more) * S::f32s::LEN > NUMBERS {
                break;
            }
            let (scale, height) = sum.factors::<K, f32>(sum.octaves.amplitudes[octave]);
            layer.prepare::<S, K>(simd, &lattice, tile, scale);
            (layer.offset, layer.height) = (size, height);
            (count, size) = (count + 1, size + more);
        }
        let widest = (2..=WIDEST).rfind(|vectors| vectors * size * S::f32s::LEN <= CACHED);
        for strip in pieces(width.div_ceil(S::f32s::LEN), widest.unwrap_or(1), 1) {
            let column = strip.start * S::f32s::LEN;
            for slice in 0..depth {
                for layer in &mut layers[..count] {
                    layer.make_terms::<S, K>(simd, (&strip, slice), &mut numbers.0, node_rows);
                }
                let start = target.start(0, slice) + column;
                let rows = Rows {
                    layers: &layers[..count],
                    terms: &numbers.0,
                    base: (first == sum.first).then(|| sum.base()),
                    extent: [(width - column).min(strip.len() * S::f32s::LEN), height],
                    stride: target.strides[0],
                };
                let out = &mut target.out[start..];
                match (K::IS_SMOOTH, sum.is_folded()) {
                    (true, false) => rows.add::<S, 1, false>(simd, out),
                    (true, true) => rows.add::<S, 1, true>(simd, out),
                    (false, false) => rows.add::<S, 2, false>(simd, out),
                    (false, true) => rows.add::<S, 2, true>(simd, out),
                }
            }
        }
        first += count;
    }
}

/// The stage along y, for one slice of a strip.
#[derive(Clone, Copy)]
struct Rows<'a> {
    layers: &'a [Layer],
    terms: &'a [f32],
    /// What the sums start from, unless the output has them from an earlier pass.
    base: Option<f32>,
    extent: [usize; 2],
    stride: usize,
}

impl Rows<'_> {
    #[inline(always)]
    fn add<S: Simd, const TERMS: usize, const FOLDS: bool>(&self, simd: S, out: &mut [f32]) {
        match self.extent[0].div_ceil(S::f32s::LEN) {
            1 => self.add_vectors::<S, TERMS, FOLDS, 1>(simd, out),
            2 => self.add_vectors::<S, TERMS, FOLDS, 2>(simd, out),
            3 => self.add_vectors::<S, TERMS, FOLDS, 3>(simd, out),
            4 => self.add_vectors::<S, TERMS, FOLDS, 4>(simd, out),
            _ => self.add_vectors::<S, TERMS, FOLDS, WIDEST>(simd, out),
        }
    }

    #[inline(always)]
    fn add_vectors<S: Simd, const TERMS: usize, const FOLDS: bool, const V: usize>(
        &self,
        simd: S,
        out: &mut [f32],
    ) {
        let work = {
            #[inline(always)]
            move || {
                let Rows { layers, terms, base, extent: [width, height], stride } = *self;
                let (lanes, whole) = (S::f32s::LEN, (V - 1) * S::f32s::LEN);
                for row in 0..height.min(SPAN) {
                    let (out, last) = out[row * stride..].split_at_mut(whole);
                    let mut sums = [S::f32s::splat(simd, base.unwrap_or(0.0)); V];
                    if base.is_none() {
                        for (vector, sum) in sums.iter_mut().enumerate().take(V - 1) {
                            *sum = load(simd, out, vector * lanes);
                        }
                        sums[V - 1] = load_some(simd, last, width - whole);
                    }
                    for layer in layers {
                        let ys = &layer.ticks[1];
                        let start = (layer.offset + ys.starts[row] as usize * TERMS) * V * lanes;
                        let (terms, weights) =
                            (&terms[start..][..4 * V * lanes], ys.weights_of(simd, row));
                        for (vector, sum) in sums.iter_mut().enumerate() {
                            let mut four = weights;
                            for (index, term) in four.iter_mut().enumerate() {
                                let at = (index / TERMS * V + vector) * TERMS + index % TERMS;
                                *term = load(simd, terms, at * lanes);
                            }
                            let value = blend(four, weights);
                            let height = S::f32s::splat(simd, layer.height);
                            *sum += if FOLDS { crest::<S>(value, height) } else { value };
                        }
                    }
                    for (vector, &sum) in sums.iter().enumerate().take(V - 1) {
                        store(sum, out, vector * lanes);
                    }
                    store_some::<S>(sums[V - 1], last, width - whole);
                }
            }
        };
        apart(simd, work);
    }
}

/// The first `count` items, and zeros.
#[inline(always)]
fn load_some<S: Simd>(simd: S, items: &[f32], count: usize) -> S::f32s {
    let zero = S::f32s::splat(simd, 0.0);
    if items.len() < S::f32s::LEN {
        return S::f32s::from_fn(simd, |lane| if lane < count { items[lane] } else { 0.0 });
    }
    counting::<S, S::i32s>(simd).simd_lt(count as i32).select(load(simd, items, 0), zero)
}

/// Writes the first `count` lanes.
#[inline(always)]
fn store_some<S: Simd>(vector: S::f32s, items: &mut [f32], count: usize) {
    let simd = vector.token();
    if count == S::f32s::LEN {
        store(vector, items, 0);
    } else if items.len() < S::f32s::LEN {
        let mut lanes = [0.0; LANES];
        store(vector, &mut lanes, 0);
        items[..count].copy_from_slice(&lanes[..count]);
    } else {
        let is_used = counting::<S, S::i32s>(simd).simd_lt(count as i32);
        store(is_used.select(vector, load(simd, items, 0)), items, 0);
    }
}
