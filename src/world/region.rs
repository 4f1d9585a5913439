//! The points of a grid or a volume.

use super::batch::{BATCH, Batch, COLUMNS};
use super::lanes::{counting, store};
use super::period::reduce;
use super::tile::{SPAN, Tile};
use super::{AXES, is_within, length, piece};
use crate::error::require;
use crate::math::{ROUNDER, at_least};
use crate::{Result, simd};
use fearless_simd::{dispatch, f64x8};
use std::ops::Range;

/// Doubles hold every integer up to this.
const MAX_INDEX: i128 = 1 << 53;

const EXTENTS: [&str; 3] = ["width", "height", "depth"];

#[derive(Clone, Copy)]
pub(crate) struct Region<'a> {
    pub dimensions: usize,
    origin: [i64; 3],
    /// A grid has a depth of 1.
    pub extent: [usize; 3],
    /// Of lists, the widest of their mean steps.
    pub step: f64,
    /// If there are any, they are the coordinates.
    lists: &'a [&'a [f64]],
}

impl<'a> Region<'a> {
    pub fn grid(x0: i64, y0: i64, width: usize, height: usize, step: f64) -> Self {
        Region { dimensions: 2, ..Region::volume([x0, y0, 0], [width, height, 1], step) }
    }

    pub fn volume(origin: [i64; 3], extent: [usize; 3], step: f64) -> Self {
        Region { dimensions: 3, origin, extent, step, lists: &[] }
    }

    /// Each coordinate of the first list, with each of the second, and so on. None is empty.
    pub fn of_lists(lists: &'a [&'a [f64]]) -> Self {
        let extent = [0, 1, 2].map(|axis| lists.get(axis).map_or(1, |xs| xs.len()));
        let step = |xs: &&[f64]| (xs[xs.len() - 1] - xs[0]).abs() / xs.len() as f64;
        let step = lists.iter().map(step).fold(0.0, at_least);
        Region { dimensions: lists.len(), origin: [0; 3], extent, step, lists }
    }

    /// Those of one axis, from the index `start` on. There are fewer than 2^31.
    #[inline(always)]
    pub fn write_coordinates(&self, axis: usize, start: usize, out: &mut [f64]) {
        if let Some(xs) = self.lists.get(axis) {
            return out.copy_from_slice(&xs[start..][..out.len()]);
        }
        let (first, step) = ((self.origin[axis] + start as i64) as f64, self.step);
        for (index, x) in (0..out.len() as i32).zip(out) {
            *x = (first + f64::from(index)) * step;
        }
    }

    /// What sets the number of points.
    pub fn size_name(&self) -> &'static str {
        if self.dimensions == 2 { "width × height" } else { "width × height × depth" }
    }

    /// The number of points, if all are within `limit` and results of that size can be addressed.
    pub fn checked_len(&self, limit: f64, result_size: usize) -> Result<usize> {
        length("step", self.step)?;
        for axis in 0..self.dimensions {
            let (first, count) = (self.origin[axis], self.extent[axis]);
            let last = i128::from(first) + count.saturating_sub(1) as i128;
            let (name, extent) = (AXES[axis], EXTENTS[axis]);
            require!(
                i128::from(first) >= -MAX_INDEX && last <= MAX_INDEX,
                "{extent} {count} from {name}0 = {first} goes past the largest index, ±2^53"
            );
            let fits = |index: i64| is_within(index as f64 * self.step, limit);
            require!(
                fits(first) && fits(last as i64),
                "{extent} {count} from {name}0 = {first} at a step of {:?} goes past the \
                 largest coordinate, ±{limit:?}",
                self.step
            );
        }
        let len = self.extent.iter().fold(1, |len: usize, &count| len.saturating_mul(count));
        require!(len <= isize::MAX as usize / result_size, "{} is too large", self.size_name());
        Ok(len)
    }

    /// Fills `tile` with each box of at most `most` points a side in turn, and gives `visit` the
    /// index of its first point. The region is not empty.
    #[inline(always)]
    pub(super) fn for_each_tile(
        &self,
        (most, periods): ([usize; 3], [f64; 3]),
        tile: &mut Tile,
        mut visit: impl FnMut(&Tile, usize),
    ) {
        let ([width, height, depth], mut start) = (self.extent, [0; 3]);
        (tile.dimensions, tile.extent) = (self.dimensions, [1; 3]);
        let mut moved = self.dimensions;
        loop {
            for axis in 0..moved {
                self.list(axis, start[axis], (most[axis], periods[axis]), tile);
            }
            visit(tile, (start[2] * height + start[1]) * width + start[0]);
            let has_more =
                |&axis: &usize| start[axis] + tile.extent[axis] < [width, height, depth][axis];
            let Some(axis) = (0..3).find(has_more) else { return };
            start[..axis].fill(0);
            (start[axis], moved) = (start[axis] + tile.extent[axis], axis + 1);
        }
    }

    /// Gives a tile the next piece of one axis, from the index `start` on.
    #[inline(never)]
    fn list(&self, axis: usize, start: usize, (most, period): (usize, f64), tile: &mut Tile) {
        let unit = 1 << (most / 4).max(COLUMNS).ilog2();
        let mut len = piece(self.extent[axis] - start, most, unit);
        dispatch!(simd::level(), simd => {
            let xs = &mut tile.axes[axis][..len];
            self.write_coordinates(axis, start, xs);
            reduce(xs, period);
            // A piece ends at the seam, or its box would be the whole period.
            let is_across = |x: &f64| 2.0 * (x - xs[0]).abs() > period;
            if period > 2.0 * len as f64 * self.step && is_across(&xs[len - 1]) {
                len = xs.iter().position(is_across).unwrap_or(len);
            }
            tile.close(simd, axis, len);
        });
    }

    /// Whether its tiles would be too narrow or too small to be worth their setting up.
    pub fn is_thin(&self) -> bool {
        self.extent[0] < COLUMNS
            || self.extent.iter().map(|&len| len.min(SPAN)).product::<usize>() < BATCH / 4
    }

    /// Writes some of its points, in their own order, and a few that follow them.
    #[inline(never)]
    pub(super) fn list_points(&self, span: Range<usize>, batch: &mut Batch) {
        if !self.lists.is_empty() {
            let mut stride = 1;
            for (slots, xs) in batch.axes.iter_mut().zip(self.lists) {
                let (mut index, mut repeats) =
                    (span.start / stride % xs.len(), span.start % stride);
                for slot in &mut slots[..span.len()] {
                    (*slot, repeats) = (xs[index], repeats + 1);
                    if repeats == stride {
                        (index, repeats) = (if index + 1 == xs.len() { 0 } else { index + 1 }, 0);
                    }
                }
                stride *= xs.len();
            }
            return;
        }
        let ([x0, y0, z0], step) = (self.origin.map(|index| index as f64), self.step);
        let ([width, height, _], [xs, ys, zs]) =
            (self.extent.map(|len| len as f64), &mut batch.axes);
        dispatch!(simd::level(), simd => {
            // Doubles divide these integers exactly, and vectors have no other division.
            let divide = { #[inline(always)] |index: f64x8<_>, len: f64| {
                ((index + 0.5) * (1.0 / len) - 0.5 + ROUNDER) - ROUNDER
            }};
            let mut indices = counting::<_, f64x8<_>>(simd) + span.start as f64;
            for at in (0..span.len().min(BATCH)).step_by(8) {
                let rows = divide(indices, width);
                let slices = divide(rows, height);
                store((indices - rows * width + x0) * step, xs, at);
                store((rows - slices * height + y0) * step, ys, at);
                store((slices + z0) * step, zs, at);
                indices += 8.0;
            }
        });
    }

    /// The largest tile that a batch holds, and as compact as that allows.
    pub fn batch_extent(&self) -> [usize; 3] {
        let [width, height, depth] = self.extent;
        let deep = depth.min(8);
        let wide = BATCH / (deep * height.min(if deep > 2 { 8 } else { 32 }));
        // A chunk with a border is cut only once.
        let wide = if width <= wide + wide / 4 { width } else { wide }.min(SPAN);
        let high = height.min(BATCH / (deep * wide)).min(SPAN);
        [wide, high, (BATCH / (wide * high)).min(SPAN)]
    }
}
