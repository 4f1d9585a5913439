//! The points of `Scatter`, by four rounds of Matérn's second process in integers.
//!
//! In each round every cell throws a dart. A dart near a kept point dies, and a live one is kept
//! if it outranks every live dart near it. So a cell depends only on those within a margin.

use super::lanes::{LANES, load, starts, store};
use super::lattice::{Axis, mix};
use super::rectangle::RECTANGLE;
use crate::key::{Domain, Key};
use crate::memory::zeroed;
use crate::{Result, simd};
use bytemuck::{Pod, Zeroable};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

const ROUNDS: usize = 4;

/// The side of a cell, in units.
pub(super) const CELL: i32 = 4096;

/// The radius, in units. It spans a cell's diagonal, so that a cell holds at most one point.
pub(super) const RADIUS: i32 = 5792;

/// Points keep one unit more than the radius apart, which covers the rounding of coordinates.
const NEAR: i32 = (RADIUS + 1) * (RADIUS + 1);

/// The x of a dead dart or a missing point: near to nothing, and too small to overflow a square.
const ABSENT: i32 = 6 * CELL;

/// Each test looks two cells away. A round has two tests, and the first round only one.
const MARGIN: usize = 4 * ROUNDS - 2;

/// The side of the largest square of cells that is made at once.
pub(super) const TILE: usize = 128;

/// What decides every dart.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Darts {
    /// For the darts of each round, and then for the values.
    layers: [[Axis; 2]; ROUNDS + 1],
    /// The cells after which each axis repeats, or 0.
    periods: [i64; 2],
}

impl Darts {
    pub fn new(key: Key, periods: [i64; 2]) -> Darts {
        let axis = |layer, axis| Axis::new(key.hash(Domain::Scatter, &[layer, axis], &[]));
        let layers = std::array::from_fn(|layer| [0, 1].map(|index| axis(layer as u64, index)));
        Darts { layers, periods }
    }
}

/// The columns of a row of the 5×5 cells around a dart, but for the corners, which are never near.
/// They are spelled out, since the build for WebAssembly would not unroll a loop.
#[inline(always)]
fn for_each_in_reach<const SKIPS_CENTRE: bool>(row: usize, mut visit: impl FnMut(usize)) {
    visit(1);
    visit(3);
    if !SKIPS_CENTRE || row != 2 {
        visit(2);
    }
    if row != 0 && row != 4 {
        visit(0);
        visit(4);
    }
}

/// A rectangle of cells with its margin. Vectors run past the cells that matter, to no effect.
pub(super) struct Tile {
    /// The first cell inside the margin, and how many there are each way.
    origin: [i64; 2],
    extent: [usize; 2],
    stride: usize,
    /// The node of each column and of each row, margin included, as it is hashed.
    nodes: [[u32; TILE + 2 * MARGIN + LANES]; 2],
    /// Positions within the cell, as x and y.
    kept: [Vec<i32>; 2],
    darts: [Vec<i32>; 2],
    /// The rank of each dart, and in the end the value of each point.
    ranks: Vec<i32>,
}

impl Tile {
    pub fn new(width: usize, height: usize) -> Result<Tile> {
        let stride = width + 2 * MARGIN + LANES;
        let plane = || zeroed(stride * (height + 2 * MARGIN), RECTANGLE);
        let (kept, darts, ranks) = ([plane()?, plane()?], [plane()?, plane()?], plane()?);
        Ok(Tile { origin: [0; 2], extent: [0; 2], stride, nodes: [[0; _]; 2], kept, darts, ranks })
    }

    #[inline(never)]
    pub fn make(&mut self, darts: &Darts, origin: [i64; 2], extent: [usize; 2]) {
        (self.origin, self.extent) = (origin, extent);
        for (axis, nodes) in self.nodes.iter_mut().enumerate() {
            let cells = origin[axis] - MARGIN as i64..;
            for (node, cell) in nodes[..extent[axis] + 2 * MARGIN].iter_mut().zip(cells) {
                *node = cell.checked_rem_euclid(darts.periods[axis]).unwrap_or(cell) as u32;
            }
        }
        self.kept[0].fill(ABSENT);
        dispatch!(simd::level(), simd => self.make_with(simd, &darts.layers));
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
        let (xs, y) = (load(simd, &self.nodes[0], column), self.nodes[1][row]);
        mix(layer[0].lines::<S, S::u32s>(xs) ^ layer[1].lines(S::u32s::splat(simd, y)))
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
        let lives = dart[0].simd_lt(ABSENT);
        // In the last rounds, nearly all are dead.
        if !lives.any_true() {
            return;
        }
        let wins = lives & !self.meets::<S, true>(simd, &self.darts, at, dart);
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
            for_each_in_reach::<RIVALS>(
                down,
                #[inline(always)]
                |across| {
                    let dx = x - (across as i32 - 2) * CELL - load::<S, S::i32s>(simd, xs, across);
                    let dy = y - load::<S, S::i32s>(simd, ys, across);
                    let mut squared = dx * dx + dy * dy;
                    if RIVALS {
                        squared = rank
                            .simd_gt(load::<S, S::i32s>(simd, ranks, across))
                            .select(near, squared);
                    }
                    least = least.min(squared);
                },
            );
        }
        least.simd_lt(near)
    }

    /// The index of the first cell of each row inside the margin.
    fn rows(&self) -> impl Iterator<Item = usize> {
        (MARGIN..MARGIN + self.extent[1]).map(|row| row * self.stride + MARGIN)
    }

    pub fn count(&self) -> usize {
        let row = |at: usize| self.kept[0][at..][..self.extent[0]].iter().filter(|&&x| x < ABSENT);
        self.rows().map(|at| row(at).count()).sum()
    }

    /// Gives each point's position in units, and its value's word.
    pub fn for_each(&self, mut visit: impl FnMut([i64; 2], u32)) {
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
