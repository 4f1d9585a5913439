//! Up to a thousand arbitrary points, on their way through the warp and a field.

use super::lanes::{Aligned, LANES};
use super::period;
use super::tile::{Target, Tile};
use super::warp::bent;
use crate::simd::vectorized;
use bytemuck::Zeroable;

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
    #[inline(never)]
    pub fn list(&mut self, tile: &Tile, bends: Option<(f64, &Planes)>) {
        let [width, height, depth] = tile.extent;
        vectorized(
            #[inline(always)]
            || {
                for (axis, (slots, xs)) in self.axes.iter_mut().zip(&tile.axes).enumerate() {
                    if axis == tile.dimensions {
                        break;
                    }
                    for Strip { column, columns, slice, first } in strips(tile.extent) {
                        let across = *xs[column..].first_chunk().expect("an axis is padded");
                        for row in 0..height {
                            let mut block: [f64; COLUMNS] = match axis {
                                0 => across,
                                _ => [xs[if axis == 1 { row } else { slice }]; COLUMNS],
                            };
                            if let Some((reach, Aligned(bends))) = bends {
                                let at = (slice * height + row) * width + column;
                                for (x, &bend) in
                                    block.iter_mut().zip(&bends[axis][at..at + COLUMNS])
                                {
                                    *x = bent(*x, reach, bend);
                                }
                            }
                            slots[first + row * columns..][..COLUMNS].copy_from_slice(&block);
                        }
                    }
                }
                self.close(tile.dimensions, width * height * depth);
            },
        );
    }
}

/// Copies the results of a tile that was listed to their places.
#[inline(never)]
pub(super) fn place<const PARTS: usize>(planes: &Planes, extent: [usize; 3], target: Target) {
    for Strip { column, columns, slice, first } in strips(extent) {
        for row in 0..extent[1] {
            let planes = &planes.from(first + row * columns)[..PARTS];
            let start = target.start(row, slice) + column * PARTS;
            let out = &mut target.out[start..];
            // A length that is known here makes each copy a few instructions.
            match columns {
                1 => unpack(planes, &mut out[..PARTS]),
                2 => unpack(planes, &mut out[..2 * PARTS]),
                3 => unpack(planes, &mut out[..3 * PARTS]),
                _ => unpack(planes, &mut out[..COLUMNS * PARTS]),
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
