//! A sum of octaves at each point of a batch.

use super::batch::{Batch, Plane};
use super::hashed::{self, Sample};
use super::kernel::{Shape, skew, with_shape};
use super::kind::NoiseKind;
use super::lanes::{load, load_pair, store};
use super::scratch::Room;
use super::sum::{Sum, crest};
use super::table::{Marks, Table, VECTORS};
use crate::simd;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

/// Vectors that are placed together, and then evaluated together.
const RUN: usize = 8;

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
    Room { blocks, numbers, .. }: &mut Room,
) {
    if K::KIND == NoiseKind::Simplex {
        let (len, [xs, ys, zs]) = (batch.padded_len(), &mut batch.axes);
        for ((x, y), z) in xs[..len].iter_mut().zip(ys).zip(zs) {
            let mut point = [*x, *y, *z];
            skew(&mut point[..K::D]);
            [*x, *y, *z] = point;
        }
    }
    out[..batch.padded_len()].fill(sum.base());
    // If not even the first few points share a cell of the first octave, no table will serve.
    let is_compact = batch.axes.iter().zip(sum.lattice(sum.first)).take(K::D);
    let is_compact =
        { is_compact }.all(|(xs, ruler)| (xs[3] - xs[0]).abs() * ruler.frequency < 4.0);
    if is_compact {
        blocks.measure(simd, batch);
    }
    let (mut samples, mut order) = ([Sample::new(simd); RUN], [0; VECTORS]);
    let order = &mut order[..batch.len.div_ceil(S::f32s::LEN)];
    for octave in sum.first..sum.end {
        let (lattice, folds) = (sum.lattice(octave), sum.is_folded());
        let amplitude = S::f32s::splat(simd, sum.octaves.amplitudes[octave]);
        let (scale, height) = sum.factors::<K, _>(amplitude);
        let table = match is_compact {
            true => Table::<K>::plan(simd, &lattice, blocks, numbers.0.len()),
            false => None,
        };
        let (fitting, rest) = sort(table.as_ref().map(|table| table.fitting), order);
        if let Some(table) = table {
            table.fill(simd, &mut numbers.0);
            let out = &mut *out;
            table.evaluate::<S>(
                (batch, blocks, &numbers.0),
                fitting,
                scale,
                #[inline(always)]
                move |vector, value| add::<S>(value, folds.then_some(height), vector, out),
            );
        }
        for run in rest.chunks(RUN) {
            for (axis, xs) in batch.axes.iter().enumerate().take(K::D) {
                let rulers = lattice[axis].splat(simd);
                for (sample, &vector) in samples.iter_mut().zip(run) {
                    let xs = load_pair(simd, xs, usize::from(vector) * S::f32s::LEN);
                    sample.place::<K>(axis, &rulers, xs);
                    sample.value = scale;
                }
            }
            hashed::evaluate::<S, K>(simd, &mut samples[..run.len()]);
            for (sample, &vector) in samples.iter().zip(run) {
                add::<S>(sample.value, folds.then_some(height), vector.into(), out);
            }
        }
    }
}

#[inline(always)]
fn add<S: Simd>(value: S::f32s, height: Option<S::f32s>, vector: usize, out: &mut Plane) {
    let term = match height {
        Some(height) => crest::<S>(value, height),
        None => value,
    };
    let at = vector * S::f32s::LEN;
    store(term + load::<S, S::f32s>(value.token(), out, at), out, at);
}

/// The vectors that are marked, and the rest. It does not branch on a mark, which is hard to foresee.
#[inline(always)]
fn sort(marks: Option<Marks>, order: &mut [u8]) -> (&[u8], &[u8]) {
    let (marks, len) = (marks.unwrap_or_default(), order.len());
    let count = marks.iter().map(|bits| bits.count_ones() as usize).sum();
    if count == 0 || count == len {
        order.iter_mut().enumerate().for_each(|(vector, slot)| *slot = vector as u8);
    } else {
        let mut marked = 0;
        for vector in 0..len {
            let mark = (marks[vector / 64] >> (vector % 64) & 1) as usize;
            order[if mark == 1 { marked } else { count + vector - marked }] = vector as u8;
            marked += mark;
        }
    }
    order.split_at(count)
}
