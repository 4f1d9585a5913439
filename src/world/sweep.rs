//! Smooth and Perlin noise on a tile.
//!
//! Both are blended along x, then z, then y. So in a strip of columns, the first two stages run once
//! for each row of nodes. A point then costs one blend for each octave, into a sum in a register.

use super::kernel::{Shape, with_shape};
use super::lanes::{LANES, apart, counting, load, store};
use super::layer::Layer;
use super::scratch::Room;
use super::sum::{Factors, Sum, fold};
use super::tile::{SPAN, Target, Tile};
use super::{pieces, pillars};
use crate::simd;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

/// The most octaves that are added in one pass.
pub(super) const GROUP: usize = 8;

/// Room for one vector of columns of any one octave: the most rows, with terms and four planes.
pub(super) const NUMBERS: usize = 4 * SPAN * 5 * LANES;

/// A strip is narrowed until its terms and planes are about this many numbers, which stay in the cache.
const CACHED: usize = 10 * 1024;

/// The most vectors in a strip.
const WIDEST: usize = 5;

#[inline(never)]
pub(super) fn sweep(sum: &Sum, tile: &Tile, target: Target, room: &mut Room) {
    with_shape!(sum.kind, tile.dimensions, [Smooth, Perlin], K => match pillars::axis(tile.extent) {
        None => dispatch!(simd::level(), simd => sweep_with::<_, K>(simd, sum, tile, target, room)),
        Some(2) if K::D == 3 => {
            dispatch!(simd::level(), simd => pillars::sweep::<_, K, 2>(simd, sum, tile, target, room))
        }
        _ => dispatch!(simd::level(), simd => pillars::sweep::<_, K, 1>(simd, sum, tile, target, room)),
    });
}

#[inline(always)]
fn sweep_with<S: Simd, K: Shape>(simd: S, sum: &Sum, tile: &Tile, target: Target, room: &mut Room) {
    let Room { layers, numbers, node_rows, .. } = room;
    let ([width, height, depth], mut first) = (tile.extent, sum.first);
    while first < sum.end {
        let (mut count, mut size) = (0, 0);
        for (layer, octave) in layers.iter_mut().zip(first..sum.end) {
            let Factors { scale, height } = sum.factors::<K, f32>(sum.octaves.amplitudes[octave]);
            let end = layer.prepare::<S, K>(
                &sum.lattice(octave),
                tile,
                S::f32s::splat(simd, scale),
                size,
            );
            if end * S::f32s::LEN > NUMBERS {
                break;
            }
            layer.height = height.unwrap_or(0.0);
            (count, size) = (count + 1, end);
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
                // This stage is the same in two dimensions and in three, so they share its code.
                match sum.is_folded() {
                    false => rows.add::<S, K::Plane, false>(simd, out),
                    true => rows.add::<S, K::Plane, true>(simd, out),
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
    terms: &'a [f32; NUMBERS],
    /// What the sums start from, unless the output has them from an earlier pass.
    base: Option<f32>,
    extent: [usize; 2],
    stride: usize,
}

impl Rows<'_> {
    #[inline(always)]
    fn add<S: Simd, K: Shape, const FOLDS: bool>(&self, simd: S, out: &mut [f32]) {
        match self.extent[0].div_ceil(S::f32s::LEN) {
            1 => self.add_vectors::<S, K, FOLDS, 1>(simd, out),
            2 => self.add_vectors::<S, K, FOLDS, 2>(simd, out),
            3 => self.add_vectors::<S, K, FOLDS, 3>(simd, out),
            4 => self.add_vectors::<S, K, FOLDS, 4>(simd, out),
            _ => self.add_vectors::<S, K, FOLDS, WIDEST>(simd, out),
        }
    }

    #[inline(always)]
    fn add_vectors<S: Simd, K: Shape, const FOLDS: bool, const V: usize>(
        &self,
        simd: S,
        out: &mut [f32],
    ) {
        let work = {
            #[inline(always)]
            move || {
                let Rows { layers, terms, base, extent: [width, height], stride } = *self;
                let (lanes, whole) = (S::f32s::LEN, (V - 1) * S::f32s::LEN);
                let (base, is_first) = (S::f32s::splat(simd, base.unwrap_or(0.0)), base.is_some());
                for row in 0..height.min(SPAN) {
                    let mut sums = [base; V];
                    if !is_first {
                        let (out, last) = out[row * stride..].split_at(whole);
                        for (vector, sum) in sums.iter_mut().enumerate().take(V - 1) {
                            *sum = load(simd, out, vector * lanes);
                        }
                        sums[V - 1] = load_some(simd, last, width - whole);
                    }
                    for layer in layers {
                        let ys = &layer.ticks[1];
                        let start =
                            (ys.starts[row] as usize * (V * lanes)).min(NUMBERS - 4 * V * lanes);
                        let (terms, weights) =
                            (&terms[start..][..4 * V * lanes], ys.weights_of(simd, row));
                        let height = FOLDS.then_some(S::f32s::splat(simd, layer.height));
                        for (vector, sum) in sums.iter_mut().enumerate() {
                            let mut rows = [[base; 3]; 4];
                            for (tap, row) in rows.iter_mut().enumerate().take(K::TAPS) {
                                for (part, term) in row.iter_mut().enumerate().take(K::TERMS) {
                                    *term = load(
                                        simd,
                                        terms,
                                        ((tap * V + vector) * K::TERMS + part) * lanes,
                                    );
                                }
                            }
                            *sum += fold(K::along_y::<S>(&rows, weights), height);
                        }
                    }
                    let (out, last) = out[row * stride..].split_at_mut(whole);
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
