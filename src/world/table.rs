//! An octave at points that lie close together, such as those of a warped tile. Each node of their
//! box is hashed once into a table, and a vector of points picks its nodes from small windows of it.
//!
//! A vector is a block of [`COLUMNS`] points across, and so is the window of cells that they may be
//! in. For one load to hold a window, each node is followed by those below it.

use super::batch::{BATCH, Batch, COLUMNS};
use super::kernel::{Nodes, Parts, Shape};
use super::lanes::{LANES, apart, bounds, counting, load, load_pair, starts, store};
use super::lattice::{Lattice, mix};
use super::shuffle::{has_narrow, pick, window};
use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use std::marker::PhantomData;

/// The most vectors in a batch.
pub(super) const VECTORS: usize = BATCH / COLUMNS;

/// Vectors that are placed together, and then evaluated together.
const RUN: usize = 8;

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
    /// The [`index`] of its first cell.
    firsts: [u32; VECTORS],
    whole: [[f64; 2]; 3],
    len: usize,
}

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
}

/// The nodes of one octave in a box.
pub(super) struct Table<'a, K> {
    lattice: &'a Lattice,
    first: [i64; 3],
    /// The numbers in a row of one part, and in all the rows of a plane.
    pitch: usize,
    plane: usize,
    extent: [usize; 3],
    is_narrow: bool,
    /// The vectors whose points are all in one window.
    pub fitting: Marks,
    shape: PhantomData<K>,
}

impl<'a, K: Shape> Table<'a, K> {
    /// Lays one out in `room` numbers, unless it would save no time.
    #[inline(always)]
    pub fn plan<S: Simd>(
        simd: S,
        lattice: &'a Lattice,
        blocks: &mut Blocks,
        room: usize,
    ) -> Option<Self> {
        let (mut first, mut extent) = ([0; 3], [1; 3]);
        for axis in 0..K::D {
            let span;
            (first[axis], span) = lattice[axis].span(blocks.whole[axis]);
            extent[axis] = span.min(BATCH as u64) as usize + K::TAPS;
        }
        let pitch = (extent[0] * rows::<S>()).next_multiple_of(S::f32s::LEN);
        let plane = extent[1] * K::PARTS * pitch;
        // A window costs about half of what hashing its nodes does.
        let saved = |vectors: usize| vectors * S::f32s::LEN * K::TAPS.pow(K::D as u32) / 2;
        let size = plane.saturating_mul(extent[2]);
        let pays = |vectors: usize| size / K::PARTS < saved(vectors);
        if size > room - LANES || extent.iter().any(|&nodes| nodes >= BATCH) || !pays(blocks.len) {
            return None;
        }
        let (fitting, shape) = (Marks::default(), PhantomData);
        let mut table =
            Table { lattice, first, pitch, plane, extent, is_narrow: false, fitting, shape };
        let [wide, narrow] = table.find_windows(simd, blocks);
        let count = |marks: Marks| marks.iter().map(|bits| bits.count_ones() as usize).sum();
        table.is_narrow = has_narrow::<S>() && 8 * count(narrow) >= 7 * count(wide);
        table.fitting = if table.is_narrow { narrow } else { wide };
        pays(count(table.fitting)).then_some(table)
    }

    /// Gives the vectors that fit a window, and those that fit a narrow one.
    #[inline(always)]
    fn find_windows<S: Simd>(&self, simd: S, blocks: &mut Blocks) -> [Marks; 2] {
        let mut marks = [Marks::default(); 2];
        let strides = [rows::<S>(), K::PARTS * self.pitch, self.plane];
        for at in starts::<S>(blocks.len) {
            let mut cells = [S::u32s::splat(simd, 0); 3];
            let (mut spans, mut corners) = (cells, cells[0]);
            for axis in 0..K::D {
                let rulers = self.lattice[axis].splat(simd);
                cells[axis] = rulers.split(load_pair(simd, &blocks.least[axis], at)).0.cells();
                let last = rulers.split(load_pair(simd, &blocks.most[axis], at)).0.cells();
                spans[axis] = last - cells[axis];
                corners += (cells[axis] - self.first[axis] as u32) * strides[axis] as u32;
            }
            store(corners, &mut blocks.corners, at);
            store(index::<S>(cells[0], cells[1]), &mut blocks.firsts, at);
            let is_used = counting::<S, S::i32s>(simd).simd_lt((blocks.len - at) as i32);
            let beyond = spans[1] >> rows::<S>().ilog2() | spans[2];
            for (marks, is_narrow) in marks.iter_mut().zip([false, true]) {
                let columns = window::<S>(is_narrow) / rows::<S>();
                let fits = (spans[0] >> columns.ilog2() | beyond).simd_eq(0) & is_used;
                marks[at / 64] |= fits.to_bitmask() << (at % 64);
            }
        }
        marks
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&self, simd: S, nodes: &mut [f32]) {
        let ([xs, ys, zs], lanes) = (self.lattice, counting::<S, S::u32s>(simd));
        let (across, down) = (lanes >> rows::<S>().ilog2(), lanes & (rows::<S>() as u32 - 1));
        // The lines of a row wait in the last row of all, which is then the last to be written.
        let last = self.plane * self.extent[2] - self.pitch;
        for at in starts::<S>(self.pitch) {
            let lines = xs.lines(self.first[0], across + (at / rows::<S>()) as u32);
            store(S::f32s::from_bits(lines), nodes, last + at);
        }
        for z in 0..self.extent[2] {
            let plane = zs.lines(self.first[2], S::u32s::splat(simd, z as u32));
            for y in 0..self.extent[1] {
                let row = ys.lines(self.first[1], down + y as u32);
                let row = if K::D == 2 { row } else { row ^ plane };
                let start = z * self.plane + y * K::PARTS * self.pitch;
                for at in starts::<S>(self.pitch) {
                    let lines = load::<S, S::f32s>(simd, nodes, last + at).to_bits();
                    let node = K::node::<S>(mix(lines ^ row));
                    for (part, &vector) in node.iter().enumerate().take(K::PARTS) {
                        store(vector, nodes, start + part * self.pitch + at);
                    }
                }
            }
        }
    }

    /// Gives `add` the index and the octave of each of these vectors, which fit.
    #[inline(always)]
    pub fn evaluate<S: Simd>(
        &self,
        (batch, blocks, nodes): (&Batch, &Blocks, &[f32]),
        vectors: &[u8],
        scale: S::f32s,
        add: impl FnMut(usize, S::f32s),
    ) {
        if has_narrow::<S>() && self.is_narrow {
            self.evaluate_with::<S, true>((batch, blocks, nodes), vectors, scale, add);
        } else {
            self.evaluate_with::<S, false>((batch, blocks, nodes), vectors, scale, add);
        }
    }

    #[inline(always)]
    fn evaluate_with<S: Simd, const NARROW: bool>(
        &self,
        (batch, blocks, nodes): (&Batch, &Blocks, &[f32]),
        vectors: &[u8],
        scale: S::f32s,
        mut add: impl FnMut(usize, S::f32s),
    ) {
        let (simd, pitch, plane, lattice) = (scale.token(), self.pitch, self.plane, *self.lattice);
        let work = {
            #[inline(always)]
            move || {
                let rulers =
                    [lattice[0].splat(simd), lattice[1].splat(simd), lattice[2].splat(simd)];
                let mut placed = [([scale; 3], scale.to_bits()); RUN];
                for run in vectors.chunks(RUN) {
                    for (&vector, (places, indices)) in run.iter().zip(&mut placed) {
                        let (vector, mut cells) = (usize::from(vector), [*indices; 3]);
                        for axis in 0..K::D {
                            let xs = load_pair(simd, &batch.axes[axis], vector * S::f32s::LEN);
                            let (rounded, place) = rulers[axis].split(xs);
                            (cells[axis], places[axis]) = (rounded.cells(), place);
                        }
                        *indices = index::<S>(cells[0], cells[1]) - blocks.firsts[vector];
                    }
                    for (&vector, &(places, indices)) in run.iter().zip(&placed) {
                        let nodes = &nodes[blocks.corners[usize::from(vector)] as usize..];
                        let shape = PhantomData;
                        let window = Window::<S, K, NARROW> { nodes, pitch, plane, indices, shape };
                        add(vector.into(), K::octave(&window, places, scale));
                    }
                }
            }
        };
        apart(simd, work);
    }
}

/// The table from the first node of one vector on.
struct Window<'a, S: Simd, K, const NARROW: bool> {
    nodes: &'a [f32],
    pitch: usize,
    plane: usize,
    indices: S::u32s,
    shape: PhantomData<K>,
}

impl<S: Simd, K: Shape, const NARROW: bool> Nodes<S> for Window<'_, S, K, NARROW> {
    #[inline(always)]
    fn at(&self, [x, y, z]: [usize; 3]) -> Parts<S> {
        let mut parts = [S::f32s::splat(self.indices.token(), 0.0); 3];
        for (part, slot) in parts.iter_mut().enumerate().take(K::PARTS) {
            // The same range for each x, so that it is checked once.
            let start = z * self.plane + (y * K::PARTS + part) * self.pitch;
            let row = &self.nodes[start..][..(K::TAPS - 1) * rows::<S>() + S::f32s::LEN];
            *slot = pick::<S, NARROW>(row, x * rows::<S>(), self.indices);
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
