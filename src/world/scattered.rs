//! A sum of octaves at each point of a batch.
//!
//! An octave takes a few short loops over a run of points. In one long loop, each step would wait
//! for the last, and it would take a third longer.

use super::batch::{BATCH, Batch, Plane};
use super::hashed::Hashed;
use super::kernel::{Nodes, Shape, skew, with_shape};
use super::kind::NoiseKind;
use super::lanes::{apart, load, load_pair, starts, store};
use super::lattice::Lattice;
use super::scratch::Room;
use super::shuffle::has_narrow;
use super::sum::{Factors, Sum, fold};
use super::table::{CELL, Marks, NARROW, Table, VECTORS, WIDE};
use crate::simd;
use bytemuck::Zeroable;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

const RUN: usize = 128;

/// Where a run of points falls on each axis of a lattice.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Run {
    cells: [[u32; RUN]; 3],
    places: [[f32; RUN]; 3],
    lines: [[[u32; RUN]; 4]; 3],
}

/// Fills `out` to the batch's padded length. Simplex noise leaves the batch skewed.
#[inline(never)]
pub(super) fn sum_batch(sum: &Sum, batch: &mut Batch, out: &mut Plane, room: &mut Room) {
    with_shape!(sum.kind, batch.dimensions, [Smooth, Perlin, Simplex], K => {
        dispatch!(simd::level(), simd => sum_with::<_, K>(simd, sum, batch, out, room));
    });
}

#[inline(always)]
fn sum_with<S: Simd, K: Shape>(
    simd: S,
    sum: &Sum,
    batch: &mut Batch,
    out: &mut Plane,
    Room { blocks, numbers, run, .. }: &mut Room,
) {
    if K::KIND == NoiseKind::Simplex {
        let (len, [xs, ys, zs]) = (batch.padded_len(), &mut batch.axes);
        for ((x, y), z) in xs[..len].iter_mut().zip(ys).zip(zs) {
            let shift = skew(&[*x, *y, *z][..K::D]);
            for coordinate in &mut [x, y, z][..K::D] {
                **coordinate += shift;
            }
        }
    }
    out[..batch.padded_len()].fill(sum.base());
    // No table will serve a few points, or ones that are far apart even for the first octave.
    let mut axes = batch.axes.iter().zip(sum.lattice(sum.first)).take(K::D);
    let is_compact = batch.len >= BATCH / 8
        && axes.all(|(xs, ruler)| (xs[3] - xs[0]).abs() * ruler.frequency < 4.0);
    if is_compact {
        blocks.measure(simd, batch);
    }
    let (order, count) = (&mut [0; VECTORS], batch.len.div_ceil(S::f32s::LEN));
    let all: Marks =
        std::array::from_fn(|word| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word) as u32));
    for octave in sum.first..sum.end {
        let (lattice, amplitude) = (&sum.lattice(octave), sum.octaves.amplitudes[octave]);
        let factors = sum.factors::<K, _>(S::f32s::splat(simd, amplitude));
        let table =
            if is_compact { Table::<K>::fill(simd, lattice, blocks, numbers) } else { None };
        let mut left = all;
        if let Some(table) = &table {
            for size in
                [CELL, NARROW, WIDE].into_iter().filter(|&size| size != NARROW || has_narrow::<S>())
            {
                for vectors in
                    take(&mut left, table.fitting[size], order).chunks(RUN / S::f32s::LEN)
                {
                    run.split(simd, (lattice, false), batch, vectors);
                    match size {
                        CELL => run.add_picked::<S, K, CELL>(table, factors, vectors, out),
                        NARROW if has_narrow::<S>() => {
                            run.add_picked::<S, K, NARROW>(table, factors, vectors, out)
                        }
                        _ => run.add_picked::<S, K, WIDE>(table, factors, vectors, out),
                    }
                }
            }
        }
        for vectors in take(&mut left, all, order).chunks(RUN / S::f32s::LEN) {
            run.split(simd, (lattice, true), batch, vectors);
            run.add_hashed::<S, K>(simd, lattice, factors, vectors, out);
        }
    }
}

/// Where each of a run's vectors starts in the run, and its index in the batch.
#[inline(always)]
fn each<S: Simd>(vectors: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    starts::<S>(RUN).zip(vectors.iter().map(|&vector| usize::from(vector) % (BATCH / S::f32s::LEN)))
}

impl Run {
    /// With `wraps`, cells are brought into the first period.
    #[inline(always)]
    fn split<S: Simd>(
        &mut self,
        simd: S,
        (lattice, wraps): (&Lattice, bool),
        batch: &Batch,
        vectors: &[u8],
    ) {
        for (axis, (ruler, xs)) in
            lattice.iter().zip(&batch.axes).enumerate().take(batch.dimensions)
        {
            let (cells, places) = (&mut self.cells[axis], &mut self.places[axis]);
            let work = {
                #[inline(always)]
                move || {
                    let rulers = ruler.splat(simd);
                    for (at, vector) in each::<S>(vectors) {
                        let (rounded, place) =
                            rulers.split(load_pair(simd, xs, vector * S::f32s::LEN));
                        store(
                            if wraps { rulers.nodes(rounded, 0) } else { rounded.cells() },
                            cells,
                            at,
                        );
                        store(place, places, at);
                    }
                }
            };
            apart(simd, work);
        }
    }

    #[inline(always)]
    fn add_hashed<S: Simd, K: Shape>(
        &mut self,
        simd: S,
        lattice: &Lattice,
        factors: Factors<S::f32s>,
        vectors: &[u8],
        out: &mut Plane,
    ) {
        let work = {
            #[inline(always)]
            move || {
                for ((ruler, cells), all) in
                    lattice.iter().zip(&self.cells).zip(&mut self.lines).take(K::D)
                {
                    let (rulers, mut lines) = (ruler.splat(simd), [S::u32s::splat(simd, 0); 4]);
                    for (at, _) in each::<S>(vectors) {
                        rulers.lines(load(simd, cells, at), &mut lines[..K::TAPS]);
                        for (slots, &lines) in all.iter_mut().zip(&lines[..K::TAPS]) {
                            store(lines, slots, at);
                        }
                    }
                }
                for (at, vector) in each::<S>(vectors) {
                    let nodes = Hashed::<K, _>::new(
                        #[inline(always)]
                        |axis, step| load::<S, S::u32s>(simd, &self.lines[axis][step], at),
                    );
                    self.add::<S, K>(&nodes, factors, (at, vector), out);
                }
            }
        };
        apart(simd, work);
    }

    #[inline(always)]
    fn add_picked<S: Simd, K: Shape, const SIZE: usize>(
        &self,
        table: &Table<K>,
        factors: Factors<S::f32s>,
        vectors: &[u8],
        out: &mut Plane,
    ) {
        let simd = factors.scale.token();
        let work = {
            #[inline(always)]
            move || {
                for (at, vector) in each::<S>(vectors) {
                    let cells = [load(simd, &self.cells[0], at), load(simd, &self.cells[1], at)];
                    let nodes = table.window::<S, SIZE>(vector, cells);
                    self.add::<S, K>(&nodes, factors, (at, vector), out);
                }
            }
        };
        apart(simd, work);
    }

    #[inline(always)]
    fn add<S: Simd, K: Shape>(
        &self,
        nodes: &impl Nodes<S>,
        factors: Factors<S::f32s>,
        (at, vector): (usize, usize),
        out: &mut Plane,
    ) {
        let (simd, [xs, ys, zs]) = (factors.scale.token(), &self.places);
        let places = [load(simd, xs, at), load(simd, ys, at), load(simd, zs, at)];
        let octave = K::octave(nodes, places, factors.scale);
        let (term, at) = (fold(octave, factors.height), vector * S::f32s::LEN);
        store(term + load::<S, S::f32s>(simd, out, at), out, at);
    }
}

/// Lists the vectors that are `wanted` among those that are `left`, and takes them away. A branch on
/// each vector would be too hard to foresee.
#[inline(always)]
fn take<'a>(left: &mut Marks, wanted: Marks, order: &'a mut [u8; VECTORS]) -> &'a [u8] {
    let mut len = 0;
    for ((left, wanted), first) in left.iter_mut().zip(wanted).zip((0..=u8::MAX).step_by(64)) {
        let mut bits = *left & wanted;
        *left &= !wanted;
        if bits == u64::MAX {
            order[len..len + 64]
                .copy_from_slice(&std::array::from_fn::<_, 64, _>(|bit| first + bit as u8));
            (len, bits) = (len + 64, 0);
        }
        while bits != 0 {
            order[len % VECTORS] = first + bits.trailing_zeros() as u8;
            (len, bits) = (len + 1, bits & (bits - 1));
        }
    }
    &order[..len]
}
