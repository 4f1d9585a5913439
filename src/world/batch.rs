//! Up to a thousand arbitrary points, on their way through the warp and a field.

use super::lanes::{Aligned, LANES, load};
use super::period;
use super::shuffle::interleave;
use super::tile::{SPAN, Target, Tile};
use super::warp::bent;
use crate::simd::vectorized;
use bytemuck::Zeroable;
use fearless_simd::f32x4;
use fearless_simd::prelude::*;
use std::array::from_fn;

/// The most points in a batch.
pub(super) const BATCH: usize = 1024;

/// A tile is listed in strips of this many columns, so that a vector is a compact block of points.
pub(super) const COLUMNS: usize = 4;

/// A number for each point of a batch, and room to read past the last.
pub(super) type Plane = [f32; BATCH + LANES];

/// First the bends of a batch, and then its results.
pub(super) type Planes = Aligned<[Plane; 3]>;

/// Interleaves results from one plane or three, until `out` is full.
#[inline(always)]
pub(super) fn unpack(planes: &[&[f32]], out: &mut [f32]) {
    let [a, b, c] = planes else {
        return out.copy_from_slice(&planes[0][..out.len()]);
    };
    let results = a.iter().zip(*b).zip(*c);
    for (out, ((&a, &b), &c)) in out.as_chunks_mut().0.iter_mut().zip(results) {
        *out = [a, b, c];
    }
}

impl Planes {
    /// Each of them, from the point `first` on.
    #[inline(always)]
    pub fn from(&self, first: usize) -> [&[f32]; 3] {
        self.0.each_ref().map(|plane| &plane[first..])
    }
}

/// Kernels run past `len` to a whole number of vectors, so the last point is repeated that far.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Batch {
    /// The spare room lets the last row of a narrow strip be written whole.
    pub axes: [[f64; BATCH + LANES / 2]; 3],
    pub dimensions: usize,
    pub len: usize,
}

impl Batch {
    /// Writes a span of the points that have a coordinate from each list.
    pub fn copy(&mut self, lists: &[&[f64]], span: std::ops::Range<usize>) {
        for (slots, xs) in self.axes.iter_mut().zip(lists) {
            slots[..span.len()].copy_from_slice(&xs[span.clone()]);
        }
    }

    /// Takes the first `len` points as written.
    #[inline(always)]
    pub fn close(&mut self, dimensions: usize, len: usize) {
        (self.dimensions, self.len) = (dimensions, len);
        for axis in &mut self.axes[..dimensions] {
            let last = axis[len - 1];
            axis[len..len.next_multiple_of(LANES)].fill(last);
        }
    }

    #[inline(always)]
    pub fn padded_len(&self) -> usize {
        self.len.next_multiple_of(LANES).min(BATCH)
    }

    /// Brings the points into the first period.
    #[inline(never)]
    pub fn reduce(&mut self, periods: [f64; 3]) {
        let len = self.padded_len();
        vectorized(
            #[inline(always)]
            || {
                for (xs, period) in self.axes.iter_mut().zip(periods).take(self.dimensions) {
                    period::reduce(&mut xs[..len], period);
                }
            },
        );
    }

    /// Lists the points of a tile. `bends` are a warp's reach, and its planes in the tile's order.
    #[inline(always)]
    pub fn list(&mut self, tile: &Tile, bends: Option<(f64, &Planes)>) {
        let ([xs, ys, zs], [across, down, up]) = (&mut self.axes, &tile.axes);
        let bends = |axis: usize| bends.map(|(reach, planes)| (reach, &planes.0[axis]));
        list(tile, xs, bends(0), |[column, _, _]| from_fn(|lane| across[column + lane]));
        list(tile, ys, bends(1), |[_, row, _]| [down[row]; COLUMNS]);
        if tile.dimensions == 3 {
            list(tile, zs, bends(2), |[_, _, slice]| [up[slice]; COLUMNS]);
        }
        self.close(tile.dimensions, tile.extent.iter().product());
    }
}

/// One axis of that. `block` gives the coordinates of a strip's row.
#[inline(always)]
fn list(
    tile: &Tile,
    slots: &mut [f64; BATCH + LANES / 2],
    bends: Option<(f64, &Plane)>,
    block: impl Fn([usize; 3]) -> [f64; COLUMNS],
) {
    let [width, height, _] = tile.extent;
    for Strip { column, columns, slice, first } in strips(tile.extent) {
        for row in 0..height.min(SPAN) {
            let mut block = block([column.min(SPAN - COLUMNS), row, slice.min(SPAN - 1)]);
            if let Some((reach, bends)) = bends {
                let at = ((slice * height + row) * width + column) % BATCH;
                for (x, &bend) in block.iter_mut().zip(&bends[at..]) {
                    *x = bent(*x, reach, bend);
                }
            }
            slots[(first + row * columns) % BATCH..][..COLUMNS].copy_from_slice(&block);
        }
    }
}

/// Copies the results of a tile that was listed to their places.
#[inline(always)]
pub(super) fn place<S: Simd, const PARTS: usize>(
    simd: S,
    planes: &Planes,
    extent: [usize; 3],
    target: Target,
) {
    for Strip { column, columns, slice, first } in strips(extent) {
        for row in 0..extent[1] {
            let (from, to) = (first + row * columns, target.start(row, slice) + column * PARTS);
            let ([a, b, c], out) = (planes.from(from.min(BATCH)), &mut target.out[to..]);
            // A length that is known here makes each copy a few instructions.
            match columns {
                1 => unpack(&[a, b, c][..PARTS], &mut out[..PARTS]),
                2 => unpack(&[a, b, c][..PARTS], &mut out[..2 * PARTS]),
                3 => unpack(&[a, b, c][..PARTS], &mut out[..3 * PARTS]),
                _ if PARTS == 1 => unpack(&[a], &mut out[..COLUMNS]),
                _ => interleave::<S, f32x4<S>>(
                    [load(simd, a, 0), load(simd, b, 0), load(simd, c, 0)],
                    out,
                ),
            }
        }
    }
}

/// Some columns of one slice, whose points are listed row by row from `first` on.
struct Strip {
    column: usize,
    columns: usize,
    slice: usize,
    first: usize,
}

#[inline(always)]
fn strips([width, height, depth]: [usize; 3]) -> impl Iterator<Item = Strip> {
    (0..depth).flat_map(move |slice| {
        (0..width).step_by(COLUMNS).map(move |column| {
            let (columns, first) = (COLUMNS.min(width - column), (slice * width + column) * height);
            Strip { column, columns, slice, first }
        })
    })
}
