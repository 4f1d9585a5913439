//! `Scatter`: endless blue noise, by four rounds of Matérn's second process in integers.
//!
//! In each round every cell throws a dart. A dart near a kept point dies, and a live one is kept
//! if it outranks every live dart near it. So a cell depends only on those within a margin.

use super::lanes::{LANES, counting, load, starts, store};
use super::lattice::{Axis, mix};
use super::{coordinates, length, spans};
use crate::error::require;
use crate::key::Domain;
use crate::math::{at_most, floor};
use crate::memory::{reserved, too_large, zeroed};
use crate::{Keyed, Result, simd};
use bytemuck::{Pod, Zeroable};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use std::fmt;

const ROUNDS: usize = 4;

/// The side of a cell, in units.
const CELL: i32 = 4096;

/// The radius, in units. It spans a cell's diagonal, so that a cell holds at most one point.
const RADIUS: i32 = 5792;

/// Points keep one unit more than the radius apart, which covers the rounding of coordinates.
const NEAR: i32 = (RADIUS + 1) * (RADIUS + 1);

/// The x of a dead dart or a missing point: near to nothing, and too small to overflow a square.
const ABSENT: i32 = 6 * CELL;

/// Each test looks two cells away. A round has two tests, and the first round only one.
const MARGIN: usize = 4 * ROUNDS - 2;

/// The side of the largest square of cells that is made at once.
const TILE: usize = 128;

/// The largest coordinate, in radii. Rounding then moves a point by under a fifth of a unit.
const MAX_RADII: f64 = (1u64 << 38) as f64;

/// The largest area of a rectangle with its margin, in square radii.
const MAX_AREA: f64 = 1e8;

/// The largest area of a band, in square radii. That is about two million points.
const BAND_AREA: f64 = 3.5e6;

/// Points to a square radius, with a little to spare.
const DENSITY: f64 = 0.58;

const RECTANGLE: &str = "the rectangle";

/// One endless pattern of points that are evenly spread, and at least a radius apart.
///
/// ```
/// use sameseed::{Rng, Scatter};
///
/// let trees = Scatter::new(&Rng::new(12345)?.derive("trees"), 4.0)?;
/// for [x, y, value] in trees.within(0.0, 0.0, 32.0, 32.0)? {
///     let is_oak = value < 0.25;
/// }
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[repr(transparent)]
pub struct Scatter(pub(crate) FlatScatter);

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FlatScatter {
    radius: f64,
    /// For the darts of each round, and then for the values.
    layers: [[Axis; 2]; ROUNDS + 1],
}

impl Scatter {
    /// Points at least `radius` apart, from 1e-30 to 1e30, with about 0.57 to a square radius. It
    /// reads the generator's key and draws nothing.
    pub fn new(rng: &impl Keyed, radius: f64) -> Result<Scatter> {
        length("radius", radius)?;
        let axis =
            |layer, axis| Axis::new(rng.stream_key().hash(Domain::Scatter, &[layer, axis], &[]));
        let layers = std::array::from_fn(|layer| [0, 1].map(|index| axis(layer as u64, index)));
        Ok(Scatter(FlatScatter { radius, layers }))
    }

    /// The points with `x0` ≤ x < `x1` and `y0` ≤ y < `y1`, by rising y and then x. Each is x, y
    /// and a value of its own in [0, 1).
    ///
    /// Coordinates may reach 2^38 radii. With 20 radii added to its width and its height, the
    /// rectangle may cover 10^8 square radii, which is about 57 million points.
    pub fn within(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Vec<[f64; 3]>> {
        self.check(x0, y0, x1, y1)?;
        let unit = self.0.radius / f64::from(RADIUS);
        // A unit to spare on each side, since the final doubles decide what is inside.
        let cell = |x: f64, spare: f64| floor((x / unit + spare) / f64::from(CELL));
        let (left, top) = (cell(x0, -1.0), cell(y0, -1.0));
        let (width, height) =
            ((cell(x1, 1.0) - left + 1) as usize, (cell(y1, 1.0) - top + 1) as usize);
        let mut tile = Tile::new(width.min(TILE), height.min(TILE))?;
        let expected = (x1 - x0) / self.0.radius * ((y1 - y0) / self.0.radius) * DENSITY;
        let mut points =
            reserved(expected as usize + 4 * (width.min(TILE) + height.min(TILE)), RECTANGLE)?;
        for rows in spans(height, TILE) {
            let done = points.len();
            for columns in spans(width, TILE) {
                let origin = [left + columns.start as i64, top + rows.start as i64];
                tile.make(&self.0.layers, origin, [columns.len(), rows.len()]);
                points.try_reserve(tile.count()).map_err(|_| too_large(RECTANGLE))?;
                tile.for_each(|[x, y], value| {
                    let (x, y) = (x as f64 * unit, y as f64 * unit);
                    if (x0..x1).contains(&x) && (y0..y1).contains(&y) {
                        points.push([x, y, f64::from(value) / (1u64 << 32) as f64]);
                    }
                });
            }
            points[done..]
                .sort_unstable_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        }
        Ok(points)
    }

    /// The y at which to end the first band of a rectangle, for a host that takes its points in
    /// pieces. It is `y1` if the rectangle is small, or if [`within`](Self::within) refuses it.
    #[doc(hidden)]
    pub fn band_end(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> f64 {
        if self.check(x0, y0, x1, y1).is_err() {
            return y1;
        }
        // A band that is as high as a tile wastes no work. Its two ends add up to three cells.
        let tile = (TILE - 3) as f64 * f64::from(CELL) / f64::from(RADIUS);
        let wide = (x1 - x0) / self.0.radius + 1.0;
        let high = at_most(BAND_AREA / wide, tile * (1 + floor(2000.0 / wide)) as f64);
        at_most(y0 + high * self.0.radius, y1)
    }

    fn check(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<()> {
        let radius = self.0.radius;
        coordinates(&[x0, y0], "0", radius * MAX_RADII)?;
        coordinates(&[x1, y1], "1", radius * MAX_RADII)?;
        for (name, lo, hi) in [("x", x0, x1), ("y", y0, y1)] {
            require!(lo <= hi, "{name}1 must be at least {name}0, but they are {hi:?} and {lo:?}");
        }
        let (wide, high) = ((x1 - x0) / radius, (y1 - y0) / radius);
        require!(
            (wide + 20.0) * (high + 20.0) <= MAX_AREA,
            "{RECTANGLE} has too many points: it is {wide:?} by {high:?} radii, and \
             (width + 20) × (height + 20) must be at most 10^8"
        );
        Ok(())
    }
}

impl fmt::Debug for Scatter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Scatter").field("radius", &self.0.radius).finish_non_exhaustive()
    }
}

/// A rectangle of cells with its margin. Vectors run past the cells that matter, to no effect.
struct Tile {
    /// The first cell inside the margin, and how many there are each way.
    origin: [i64; 2],
    extent: [usize; 2],
    stride: usize,
    /// Positions within the cell, as x and y.
    kept: [Vec<i32>; 2],
    darts: [Vec<i32>; 2],
    /// The rank of each dart, and in the end the value of each point.
    ranks: Vec<i32>,
}

impl Tile {
    fn new(width: usize, height: usize) -> Result<Tile> {
        let stride = width + 2 * MARGIN + LANES;
        let plane = || zeroed(stride * (height + 2 * MARGIN), RECTANGLE);
        let (kept, darts, ranks) = ([plane()?, plane()?], [plane()?, plane()?], plane()?);
        Ok(Tile { origin: [0; 2], extent: [0; 2], stride, kept, darts, ranks })
    }

    #[inline(never)]
    fn make(&mut self, layers: &[[Axis; 2]; ROUNDS + 1], origin: [i64; 2], extent: [usize; 2]) {
        (self.origin, self.extent) = (origin, extent);
        self.kept[0].fill(ABSENT);
        dispatch!(simd::level(), simd => self.make_with(simd, layers));
    }

    #[inline(always)]
    fn make_with<S: Simd>(&mut self, simd: S, layers: &[[Axis; 2]; ROUNDS + 1]) {
        let [width, height] = [self.extent[0] + 2 * MARGIN, self.extent[1] + 2 * MARGIN];
        // Two passes a round, each over two cells fewer on every side, and one for the values.
        for pass in 0..=2 * ROUNDS {
            let (inset, layer) = ((2 * pass).min(MARGIN), &layers[pass / 2]);
            for row in inset..height - inset {
                for column in starts::<S>(width - 2 * inset) {
                    let at = row * self.stride + inset + column;
                    if pass % 2 == 1 {
                        self.keep_winners(simd, at);
                        continue;
                    }
                    let words = self.words(simd, layer, inset + column, row);
                    if pass < 2 * ROUNDS {
                        self.throw(simd, words, at, pass > 0);
                    } else {
                        store(words.cast_signed(), &mut self.ranks, at);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn words<S: Simd>(&self, simd: S, layer: &[Axis; 2], column: usize, row: usize) -> S::u32s {
        let x = (self.origin[0] + column as i64 - MARGIN as i64) as u32;
        let y = (self.origin[1] + row as i64 - MARGIN as i64) as u32;
        let xs = counting::<S, S::u32s>(simd) + x;
        mix(layer[0].lines(xs) ^ layer[1].lines(S::u32s::splat(simd, y)))
    }

    #[inline(always)]
    fn throw<S: Simd>(&mut self, simd: S, words: S::u32s, at: usize, any_kept: bool) {
        let mut dart = [(words >> 20).cast_signed(), (words >> 8 & 0xFFF).cast_signed()];
        if any_kept {
            let dies = self.meets::<S, false>(simd, &self.kept, at, dart);
            dart[0] = dies.select(S::i32s::splat(simd, ABSENT), dart[0]);
        }
        store(dart[0], &mut self.darts[0], at);
        store(dart[1], &mut self.darts[1], at);
        store(mix(words).cast_signed(), &mut self.ranks, at);
    }

    #[inline(always)]
    fn keep_winners<S: Simd>(&mut self, simd: S, at: usize) {
        let dart: [S::i32s; 2] = [load(simd, &self.darts[0], at), load(simd, &self.darts[1], at)];
        let wins = dart[0].simd_lt(ABSENT) & !self.meets::<S, true>(simd, &self.darts, at, dart);
        for (dart, kept) in dart.into_iter().zip(&mut self.kept) {
            store(wins.select(dart, load(simd, kept, at)), kept, at);
        }
    }

    /// Whether one of `others` is near each dart. `RIVALS` counts only other darts that rank as high.
    #[inline(always)]
    fn meets<S: Simd, const RIVALS: bool>(
        &self,
        simd: S,
        others: &[Vec<i32>; 2],
        at: usize,
        [x, y]: [S::i32s; 2],
    ) -> S::mask32s {
        let rank: S::i32s = load(simd, &self.ranks, at);
        let (mut least, near) = (S::i32s::splat(simd, NEAR), S::i32s::splat(simd, NEAR));
        for down in 0..5 {
            let start = at + down * self.stride - 2 * self.stride - 2;
            let span = start..start + 4 + S::i32s::LEN;
            let (xs, ys) = (&others[0][span.clone()], &others[1][span.clone()]);
            let (ranks, y) = (&self.ranks[span], y - (down as i32 - 2) * CELL);
            for across in 0..5 {
                let is_corner = across % 4 == 0 && down % 4 == 0;
                if is_corner || RIVALS && (across, down) == (2, 2) {
                    continue;
                }
                let dx = x - (across as i32 - 2) * CELL - load::<S, S::i32s>(simd, xs, across);
                let dy = y - load::<S, S::i32s>(simd, ys, across);
                let mut squared = dx * dx + dy * dy;
                if RIVALS {
                    squared =
                        rank.simd_gt(load::<S, S::i32s>(simd, ranks, across)).select(near, squared);
                }
                least = least.min(squared);
            }
        }
        least.simd_lt(near)
    }

    /// The index of the first cell of each row inside the margin.
    fn rows(&self) -> impl Iterator<Item = usize> {
        (MARGIN..MARGIN + self.extent[1]).map(|row| row * self.stride + MARGIN)
    }

    fn count(&self) -> usize {
        let row = |at: usize| self.kept[0][at..][..self.extent[0]].iter().filter(|&&x| x < ABSENT);
        self.rows().map(|at| row(at).count()).sum()
    }

    /// Gives each point's position in units, and its value's word.
    fn for_each(&self, mut visit: impl FnMut([i64; 2], u32)) {
        for (row, start) in self.rows().enumerate() {
            for (column, at) in (start..start + self.extent[0]).enumerate() {
                if self.kept[0][at] < ABSENT {
                    let place = |axis: usize, index: usize| {
                        let cell = self.origin[axis] + index as i64;
                        cell * i64::from(CELL) + i64::from(self.kept[axis][at])
                    };
                    visit([place(0, column), place(1, row)], self.ranks[at].cast_unsigned());
                }
            }
        }
    }
}
