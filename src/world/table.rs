//! An octave at points that lie close together, such as those of a warped tile. Each node of their
//! box is hashed once into a table, and a vector of points picks its nodes from small windows of it.
//!
//! A vector is a block of [`COLUMNS`] points across, and so is the window of cells that they may be
//! in. For one load to hold a window, each node is followed by those below it.

use super::batch::{BATCH, Batch, COLUMNS};
use super::kernel::{Nodes, Parts, Shape};
use super::lanes::{Aligned, LANES, apart, bounds, counting, load_pair, starts, store};
use super::lattice::{Lattice, Ruler, mix};
use super::shuffle::{pick, window};
use super::sweep::NUMBERS;
use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use std::marker::PhantomData;

/// The most vectors in a batch.
pub(super) const VECTORS: usize = BATCH / COLUMNS;

/// The rows of points in a vector, and of cells in a window.
#[inline(always)]
fn rows<S: Simd>() -> usize {
    S::f32s::LEN / COLUMNS
}

/// The box around each vector of a batch, and where the last table has its window.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Blocks {
    least: [[f64; VECTORS]; 3],
    most: [[f64; VECTORS]; 3],
    /// Where each window starts in the table.
    corners: [u32; VECTORS],
    /// Minus the [`index`] of its first cell.
    shifts: [u32; VECTORS],
    whole: [[f64; 2]; 3],
    len: usize,
}

/// The sizes of window, from the fastest.
pub(super) const CELL: usize = 0;
pub(super) const NARROW: usize = 1;
pub(super) const WIDE: usize = 2;

/// A bit for each vector of a batch.
pub(super) type Marks = [u64; VECTORS / 64];

/// Where a cell is in a window, plus a number that is the same for all of its cells.
#[inline(always)]
fn index<S: Simd>(xs: S::u32s, ys: S::u32s) -> S::u32s {
    (xs << rows::<S>().ilog2()) + ys
}

impl Blocks {
    #[inline(always)]
    pub fn measure<S: Simd>(&mut self, simd: S, batch: &Batch) {
        apart(
            simd,
            #[inline(always)]
            || self.find_boxes(simd, batch),
        );
    }

    #[inline(always)]
    fn find_boxes<S: Simd>(&mut self, simd: S, batch: &Batch) {
        self.len = batch.len.div_ceil(S::f32s::LEN);
        for (axis, xs) in batch.axes.iter().enumerate().take(batch.dimensions) {
            let (least, most) = (&mut self.least[axis], &mut self.most[axis]);
            let boxes = least.iter_mut().zip(most.iter_mut()).take(self.len);
            for ((least, most), xs) in boxes.zip(xs.chunks_exact(S::f32s::LEN)) {
                let [low, high] = load_pair(simd, xs, 0);
                (*least, *most) = (low.min(high).reduce_min(), low.max(high).reduce_max());
            }
            let padded = self.len.next_multiple_of(LANES);
            least[self.len..padded].fill(xs[0]);
            most[self.len..padded].fill(xs[0]);
            self.whole[axis] =
                [bounds(simd, &least[..padded])[0], bounds(simd, &most[..padded])[1]];
        }
    }

    /// For a table that starts at the node `first`. Gives the vectors that fit each size of window.
    #[inline(always)]
    fn find_windows<S: Simd>(
        &mut self,
        simd: S,
        rulers: &[Ruler],
        first: [i64; 3],
        strides: [usize; 3],
    ) -> [Marks; 3] {
        let work = {
            #[inline(always)]
            move || match rulers {
                [x, y] => self.find_windows_in(simd, [x, y], first, strides),
                _ => {
                    self.find_windows_in(simd, [&rulers[0], &rulers[1], &rulers[2]], first, strides)
                }
            }
        };
        apart(simd, work)
    }

    #[inline(always)]
    fn find_windows_in<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        lattice: [&Ruler; D],
        first: [i64; 3],
        strides: [usize; 3],
    ) -> [Marks; 3] {
        let mut marks = [Marks::default(); 3];
        for at in starts::<S>(self.len.min(VECTORS)) {
            let mut cells = [S::u32s::splat(simd, 0); 3];
            let (mut spans, mut corners) = (cells, cells[0]);
            for axis in 0..D {
                let rulers = lattice[axis].splat(simd);
                cells[axis] = rulers.split(load_pair(simd, &self.least[axis], at)).0.cells();
                spans[axis] =
                    rulers.split(load_pair(simd, &self.most[axis], at)).0.cells() - cells[axis];
                corners += (cells[axis] - first[axis] as u32) * strides[axis] as u32;
            }
            store(corners, &mut self.corners, at);
            store(!index::<S>(cells[0], cells[1]) + 1, &mut self.shifts, at);
            let is_used = counting::<S, S::i32s>(simd).simd_lt((self.len - at) as i32);
            let beyond = spans[1] >> rows::<S>().ilog2() | spans[2];
            let columns = |is_narrow| (window::<S>(is_narrow) / rows::<S>()).ilog2();
            let misses = [
                spans[0] | spans[1] | spans[2],
                spans[0] >> columns(true) | beyond,
                spans[0] >> columns(false) | beyond,
            ];
            for (marks, misses) in marks.iter_mut().zip(misses) {
                let fits = misses.simd_eq(0) & is_used;
                marks[at / 64] |= fits.to_bitmask() << (at % 64);
            }
        }
        marks
    }
}

/// The nodes of one octave in a box.
pub(super) struct Table<'a, K> {
    nodes: &'a [f32; NUMBERS],
    blocks: &'a Blocks,
    /// For each size of window, the vectors whose points are all in one.
    pub fitting: [Marks; 3],
    shape: PhantomData<K>,
}

/// The most nodes along x and y. They fix the table's layout, so a window is checked only once.
#[inline(always)]
fn largest<K: Shape>() -> [usize; 2] {
    if K::D == 2 { [56, 56] } else { [24, 15] }
}

/// The numbers from a node to the next along each axis, and from one part to the next.
#[inline(always)]
fn strides<S: Simd, K: Shape>() -> ([usize; 3], usize) {
    let part = largest::<K>()[0] * rows::<S>();
    ([rows::<S>(), K::PARTS * part, largest::<K>()[1] * K::PARTS * part], part)
}

impl<'a, K: Shape> Table<'a, K> {
    /// Makes one, unless it would save no time.
    #[inline(always)]
    pub fn fill<S: Simd>(
        simd: S,
        lattice: &Lattice,
        blocks: &'a mut Blocks,
        Aligned(nodes): &'a mut Aligned<[f32; NUMBERS]>,
    ) -> Option<Self> {
        let ([wide, high], plane) = (largest::<K>(), strides::<S, K>().0[2]);
        let (mut first, mut extent) = ([0; 3], [1; 3]);
        for (axis, most) in
            [wide, high, (NUMBERS - LANES) / plane].into_iter().enumerate().take(K::D)
        {
            let span;
            (first[axis], span) = lattice[axis].span(blocks.whole[axis]);
            if span + K::TAPS as u64 > most as u64 {
                return None;
            }
            extent[axis] = span as usize + K::TAPS;
        }
        let fitting = blocks.find_windows(simd, &lattice[..K::D], first, strides::<S, K>().0);
        let count: usize = fitting[WIDE].iter().map(|bits| bits.count_ones() as usize).sum();
        // Picking a node costs about half as much as hashing it.
        let hashes = extent[0].div_ceil(COLUMNS) * extent[1] * extent[2];
        if 2 * hashes >= count * K::TAPS.pow(K::D as u32) {
            return None;
        }
        let first = [0, 1, 2].map(|axis| lattice[axis].wrapped(first[axis]));
        apart(
            simd,
            #[inline(always)]
            || Self::hash(simd, lattice, (first, extent), nodes),
        );
        Some(Table { nodes, blocks, fitting, shape: PhantomData })
    }

    #[inline(always)]
    fn hash<S: Simd>(
        simd: S,
        [xs, ys, zs]: &Lattice,
        (first, extent): ([i64; 3], [usize; 3]),
        nodes: &mut [f32; NUMBERS],
    ) {
        let (lanes, (strides, part)) = (counting::<S, S::u32s>(simd), strides::<S, K>());
        let (across, down) = (lanes >> rows::<S>().ilog2(), lanes & (rows::<S>() as u32 - 1));
        let mut lines = [lanes; 56 / COLUMNS];
        let lines = &mut lines[..extent[0].div_ceil(COLUMNS)];
        for (column, lines) in (0..).step_by(COLUMNS).zip(&mut *lines) {
            *lines = xs.lines(first[0], across + column as u32);
        }
        for z in 0..extent[2] {
            let plane = zs.lines(first[2], S::u32s::splat(simd, z as u32));
            for y in 0..extent[1] {
                let row = ys.lines(first[1], down + y as u32);
                let row = if K::D == 2 { row } else { row ^ plane };
                let slots = &mut nodes[z * strides[2] + y * strides[1]..][..strides[1]];
                for (at, &lines) in starts::<S>(part).zip(&*lines) {
                    for (index, vector) in
                        K::node::<S>(mix(lines ^ row)).into_iter().enumerate().take(K::PARTS)
                    {
                        store(vector, slots, index * part + at);
                    }
                }
            }
        }
    }

    /// The nodes of a vector that fits, whose points are in these cells along x and y.
    #[inline(always)]
    pub fn window<S: Simd, const SIZE: usize>(
        &self,
        vector: usize,
        cells: [S::u32s; 2],
    ) -> impl Nodes<S> {
        let ([x, y, z], part) = strides::<S, K>();
        let reach = (K::TAPS - 1) * (x + y + (K::D - 2) * z) + (K::PARTS - 1) * part + S::f32s::LEN;
        let corner = (self.blocks.corners[vector] as usize).min(NUMBERS - reach);
        let indices = index::<S>(cells[0], cells[1]) + self.blocks.shifts[vector];
        Window::<S, K, SIZE> {
            nodes: &self.nodes[corner..corner + reach],
            indices,
            shape: PhantomData,
        }
    }
}

/// The table from the first node of one vector on.
struct Window<'a, S: Simd, K, const SIZE: usize> {
    nodes: &'a [f32],
    indices: S::u32s,
    shape: PhantomData<K>,
}

impl<S: Simd, K: Shape, const SIZE: usize> Nodes<S> for Window<'_, S, K, SIZE> {
    #[inline(always)]
    fn at(&self, [x, y, z]: [usize; 3]) -> Parts<S> {
        let (strides, part) = strides::<S, K>();
        let start = x * strides[0] + y * strides[1] + (K::D - 2) * z * strides[2];
        let mut parts = [S::f32s::splat(self.indices.token(), 0.0); 3];
        for (index, slot) in parts.iter_mut().enumerate().take(K::PARTS) {
            *slot = match (SIZE, start + index * part) {
                (CELL, at) => S::f32s::splat(self.indices.token(), self.nodes[at]),
                (NARROW, at) => pick::<S, true>(self.nodes, at, self.indices),
                (_, at) => pick::<S, false>(self.nodes, at, self.indices),
            };
        }
        parts
    }

    #[inline(always)]
    fn along(&self, marks: [S::mask32s; 3], count: usize) -> Parts<S> {
        // One axis stands out: the only one with a step, or the only one without.
        let (rest, own) = if count == 1 { (0, 1) } else { (1, 0) };
        let mut parts = self.at([own, rest, rest]);
        for axis in 1..K::D {
            let mut steps = [rest; 3];
            steps[axis] = own;
            let stands_out = if count == 1 { marks[axis] } else { !marks[axis] };
            for (part, other) in parts.iter_mut().zip(self.at(steps)) {
                *part = stands_out.select(other, *part);
            }
        }
        parts
    }
}
