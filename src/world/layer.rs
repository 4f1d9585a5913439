//! One octave of a sweep, up to its terms: the stages along x and z, for a strip of columns.
//!
//! Results are kept by row of nodes, then by vector of columns, and then by part.

use super::kernel::{Parts, Shape};
use super::lanes::{Aligned, LANES, apart, load, starts, store};
use super::lattice::{Lattice, mix};
use super::shuffle::{has_narrow, pick, window};
use super::ticks::{Lanes, Ticks};
use super::tile::{SPAN, Tile};
use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use std::ops::Range;

/// Rows of nodes that are hashed together, so that their stores are done before any is loaded.
const ROWS: usize = 16;

/// The parts of the nodes of those rows, with room for a window past the last.
pub(super) type NodeRows = Aligned<[[[f32; SPAN + 2 * LANES]; 3]; ROWS]>;

#[derive(Zeroable)]
pub(super) struct Layer {
    /// The starts of rows lead straight to their terms.
    pub ticks: [Ticks; 3],
    /// The plane of nodes in each place of the ring that holds those around a slice.
    held: [u32; 4],
    /// Where its terms are, in vectors for each vector of the strip. Its planes follow them.
    offset: usize,
    /// Of its crests.
    pub height: f32,
}

impl Layer {
    /// Takes its room from `offset` on, and gives where that ends.
    #[inline(always)]
    pub fn prepare<S: Simd, K: Shape>(
        &mut self,
        lattice: &Lattice,
        tile: &Tile,
        scale: S::f32s,
        offset: usize,
    ) -> usize {
        let simd = scale.token();
        for (axis, (ticks, ruler)) in self.ticks.iter_mut().zip(lattice).enumerate().take(K::D) {
            let lanes = if axis == 0 { Lanes::MayHash } else { Lanes::Across };
            ticks.prepare::<S, K::Plane>(ruler, tile, (axis, lanes), scale);
        }
        let ys = &mut self.ticks[1];
        for at in starts::<S>(tile.extent[1].min(SPAN)) {
            let rows: S::u32s = load(simd, &ys.starts, at);
            store(rows * K::TERMS as u32 + offset as u32, &mut ys.starts, at);
        }
        self.offset = offset;
        offset + ys.nodes * (K::TERMS + if K::D == 3 { K::TAPS * K::PARTS } else { 0 })
    }

    /// Makes the terms of one slice. A strip's slices come in order, from 0.
    #[inline(always)]
    pub fn make_terms<S: Simd, K: Shape>(
        &mut self,
        simd: S,
        (strip, slice): (&Range<usize>, usize),
        numbers: &mut [f32],
        node_rows: &mut NodeRows,
    ) {
        let (row, numbers) = (strip.len() * S::f32s::LEN, &mut numbers[..]);
        let (terms, planes) =
            numbers[self.offset * row..].split_at_mut(self.ticks[1].nodes * K::TERMS * row);
        if K::D == 2 {
            return self.along_x::<S, K>(simd, strip, 0, terms, node_rows);
        }
        if slice == 0 {
            self.held = [u32::MAX; 4];
        }
        let (len, first) = (self.ticks[1].nodes * K::PARTS * row, self.ticks[2].starts[slice]);
        let start = |node: u32| node as usize % K::TAPS * len;
        for node in first..first + K::TAPS as u32 {
            if std::mem::replace(&mut self.held[node as usize % K::TAPS], node) != node {
                let (z, plane) = (self.ticks[2].lines[node as usize], &mut planes[start(node)..]);
                self.along_x::<S, K>(simd, strip, z, &mut plane[..len], node_rows);
            }
        }
        let (weights, size) = (self.ticks[2].weights_of(simd, slice), K::PARTS * S::f32s::LEN);
        let plane = |tap: u32| planes[start(first + tap)..][..len].chunks_exact(size);
        let around = plane(0).zip(plane(1)).zip(plane(2).zip(plane(3)));
        for (terms, ((a, b), (c, d))) in terms.chunks_exact_mut(K::TERMS * S::f32s::LEN).zip(around)
        {
            let planes = [
                get::<S, K>(simd, a),
                get::<S, K>(simd, b),
                get::<S, K>(simd, c),
                get::<S, K>(simd, d),
            ];
            put::<S>(K::along_z::<S>(&planes, weights), K::TERMS, terms);
        }
    }

    /// The stage along x for each row of nodes, in the plane whose line is `z`.
    #[inline(always)]
    fn along_x<S: Simd, K: Shape>(
        &self,
        simd: S,
        strip: &Range<usize>,
        z: u32,
        out: &mut [f32],
        Aligned(node_rows): &mut NodeRows,
    ) {
        let (strip, size) = (strip.clone(), K::PARTS * S::f32s::LEN);
        let work = {
            #[inline(always)]
            move || {
                let lines = self.ticks[1].lines[..self.ticks[1].nodes].chunks(ROWS);
                for (chunk, ys) in lines.enumerate() {
                    let pitch = strip.len() * size;
                    let out = &mut out[chunk * ROWS * pitch..];
                    if self.ticks[0].widest >= window::<S>(false) {
                        self.hash_columns::<S, K>(simd, &strip, (ys, z), out);
                        continue;
                    }
                    let first = self.hash_rows::<S, K>(simd, &strip, (ys, z), node_rows);
                    let rows = &node_rows[..ys.len()];
                    if has_narrow::<S>() && self.ticks[0].widest < window::<S>(true) {
                        self.pick_columns::<S, K, true>(simd, &strip, (rows, first), out);
                    } else {
                        self.pick_columns::<S, K, false>(simd, &strip, (rows, first), out);
                    }
                }
            }
        };
        apart(simd, work);
    }

    /// Hashes each node of the strip once, and gives the index of the first.
    #[inline(always)]
    fn hash_rows<S: Simd, K: Shape>(
        &self,
        simd: S,
        strip: &Range<usize>,
        (ys, z): (&[u32], u32),
        rows: &mut [[[f32; SPAN + 2 * LANES]; 3]],
    ) -> usize {
        let widen =
            |[least, most]: [u32; 2], ends: &[u32; 2]| [least.min(ends[0]), most.max(ends[1])];
        let [first, last] = self.ticks[0].ends[strip.clone()].iter().fold([u32::MAX, 0], widen);
        for at in starts::<S>(((last - first) as usize + K::TAPS).min(SPAN)) {
            let xs = load::<S, S::u32s>(simd, &self.ticks[0].lines, first as usize + at) ^ z;
            for (row, &y) in rows.iter_mut().zip(ys) {
                for (slots, part) in row.iter_mut().zip(K::node::<S>(mix(xs ^ y))).take(K::PARTS) {
                    store(part, slots, at);
                }
            }
        }
        first as usize
    }

    #[inline(always)]
    fn pick_columns<S: Simd, K: Shape, const NARROW: bool>(
        &self,
        simd: S,
        strip: &Range<usize>,
        (rows, first): (&[[[f32; SPAN + 2 * LANES]; 3]], usize),
        out: &mut [f32],
    ) {
        let size = K::PARTS * S::f32s::LEN;
        for vector in strip.clone() {
            let (weights, least) = (
                self.ticks[0].weights_from(simd, vector * S::f32s::LEN),
                self.ticks[0].ends[vector][0],
            );
            let starts: S::u32s = load(simd, &self.ticks[0].starts, vector * S::u32s::LEN);
            let (indices, corner) = (starts - least, (least as usize - first).min(SPAN));
            let mut at = (vector - strip.start) * size;
            for row in rows {
                let tap = {
                    #[inline(always)]
                    |tap: usize| {
                        let mut parts = [weights[0]; 3];
                        for (part, nodes) in parts.iter_mut().zip(row).take(K::PARTS) {
                            *part = pick::<S, NARROW>(nodes, corner + tap, indices);
                        }
                        parts
                    }
                };
                put::<S>(K::along_x::<S>(tap, weights), K::PARTS, &mut out[at..at + size]);
                at += strip.len() * size;
            }
        }
    }

    /// For columns so far apart that they share few nodes.
    #[inline(always)]
    fn hash_columns<S: Simd, K: Shape>(
        &self,
        simd: S,
        strip: &Range<usize>,
        (ys, z): (&[u32], u32),
        out: &mut [f32],
    ) {
        let size = K::PARTS * S::f32s::LEN;
        for vector in strip.clone() {
            let (weights, mut xs) = (
                self.ticks[0].weights_from(simd, vector * S::f32s::LEN),
                [S::u32s::splat(simd, z); 4],
            );
            for (tap, xs) in xs.iter_mut().enumerate().take(K::TAPS) {
                *xs ^= load::<S, S::u32s>(
                    simd,
                    &self.ticks[0].lines,
                    tap * SPAN + vector * S::u32s::LEN,
                );
            }
            let mut at = (vector - strip.start) * size;
            for &y in ys {
                let row = K::along_x::<S>(
                    #[inline(always)]
                    |tap| K::node::<S>(mix(xs[tap] ^ y)),
                    weights,
                );
                put::<S>(row, K::PARTS, &mut out[at..at + size]);
                at += strip.len() * size;
            }
        }
    }
}

#[inline(always)]
fn get<S: Simd, K: Shape>(simd: S, slots: &[f32]) -> Parts<S> {
    let mut parts = [S::f32s::splat(simd, 0.0); 3];
    for (index, part) in parts.iter_mut().enumerate().take(K::PARTS) {
        *part = load(simd, slots, index * S::f32s::LEN);
    }
    parts
}

#[inline(always)]
fn put<S: Simd>(parts: Parts<S>, count: usize, slots: &mut [f32]) {
    for (index, part) in parts.into_iter().enumerate().take(count) {
        store(part, slots, index * S::f32s::LEN);
    }
}
