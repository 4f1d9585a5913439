//! A small box of points: each of some x with each of some y and z.

use super::lanes::{LANES, bounds};
use bytemuck::Zeroable;
use fearless_simd::prelude::*;

/// The most coordinates on an axis. It leaves room for the border of a chunk of 64.
pub(super) const SPAN: usize = 80;

/// The coordinates may be in any order and at any distances, but within the field's first period.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Tile {
    /// The last of each is repeated to a whole number of vectors.
    pub axes: [[f64; SPAN]; 3],
    /// The least and the greatest of each.
    pub bounds: [[f64; 2]; 3],
    /// A grid has a depth of 1.
    pub extent: [usize; 3],
    pub dimensions: usize,
}

impl Tile {
    /// Takes the first `len` coordinates of an axis as written.
    #[inline(always)]
    pub fn close<S: Simd>(&mut self, simd: S, axis: usize, len: usize) {
        let xs = &mut self.axes[axis][..len.next_multiple_of(LANES)];
        let last = xs[len - 1];
        xs[len..].fill(last);
        (self.extent[axis], self.bounds[axis]) = (len, bounds(simd, xs));
    }
}

/// Where a tile's results go. A row's are side by side.
pub(super) struct Target<'a> {
    /// From the first of them on. What lies between its rows is left as it is.
    pub out: &'a mut [f32],
    /// The numbers from one row to the next, and from one slice to the next.
    pub strides: [usize; 2],
}

impl Target<'_> {
    #[inline(always)]
    pub fn start(&self, row: usize, slice: usize) -> usize {
        row * self.strides[0] + slice * self.strides[1]
    }
}
