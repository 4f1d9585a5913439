//! A lattice of hashed nodes, and where a coordinate falls on it.

use crate::key::{Domain, Key};
use crate::math::{ROUNDER, nearest};
use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use std::ops::{Add, Mul, Sub};

/// What a line's seed grows by from one node to the next.
const STRIDE: u32 = 0x9E37_79B1;

/// A lattice with more cells than this in a period repeats within it, so that nodes fit in a lane.
const MAX_PERIOD: f64 = (1 << 30) as f64;

/// The keys of one axis of a lattice.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Axis {
    pub start: u32,
    pub tweak: u32,
    /// In (0, 1), so that whole coordinates and the origin are ordinary places.
    pub offset: f32,
}

impl Axis {
    pub fn new(hash: Key) -> Axis {
        let [start, tweak, offset, _] = hash.quarters();
        Axis { start, tweak, offset: (offset >> 8 | 1) as f32 / (1 << 24) as f32 }
    }

    #[inline(always)]
    pub fn lines<S: Simd, U: SimdInt<S, Element = u32>>(&self, nodes: U) -> U {
        line(nodes * STRIDE + self.start, U::splat(nodes.token(), self.tweak))
    }
}

/// The hash of a node's place along one axis.
#[inline(always)]
fn line<S: Simd, U: SimdInt<S, Element = u32>>(seed: U, tweak: U) -> U {
    (seed ^ seed >> 16 ^ tweak) * 0x21F0_AAAD
}

/// A node's word, from the xor of its lines. With one multiplication, some rows would correlate.
#[inline(always)]
pub(super) fn mix<S: Simd, U: SimdInt<S, Element = u32>>(lines: U) -> U {
    let word = lines * 0x735A_2D97;
    (word ^ word >> 15) * 0x21F0_AAAD
}

/// [`ROUNDER`] plus the cell that holds `x`, and how far `x` is from the middle of that cell.
#[inline(always)]
fn split<F>(x: F, frequency: F, offset: F) -> (F, F)
where
    F: Copy + Add<Output = F> + Sub<Output = F> + Mul<Output = F>,
    F: Add<f64, Output = F> + Sub<f64, Output = F>,
{
    let place = x * frequency + offset;
    let rounded = place + ROUNDER;
    (rounded, place - (rounded - ROUNDER))
}

/// One axis of a lattice.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Ruler {
    /// Cells to a world unit.
    pub frequency: f64,
    pub keys: Axis,
    /// The nodes after which it repeats. With 0, only their hash repeats, after 2^32.
    pub period: u32,
}

/// The axes x, y and z.
pub(super) type Lattice = [Ruler; 3];

/// On each axis with a period, the frequency moves to the nearest at which the cells fit.
pub(super) fn lattice(
    key: Key,
    (domain, index): (Domain, usize),
    frequency: f64,
    periods: [f64; 3],
) -> Lattice {
    std::array::from_fn(|axis| {
        let keys = Axis::new(key.hash(domain, &[index as u64, axis as u64], &[]));
        let mut length = periods[axis];
        if length == 0.0 {
            return Ruler { frequency, keys, period: 0 };
        }
        while length * frequency > MAX_PERIOD {
            length /= 2.0;
        }
        let cells = nearest(length * frequency);
        Ruler { frequency: cells / length, keys, period: cells as u32 }
    })
}

impl Ruler {
    /// The cell that holds `x`, and how far `x` is from its middle, from −½ to ½.
    #[inline(always)]
    pub fn split(&self, x: f64) -> (i64, f32) {
        let (rounded, place) = split(x, self.frequency, self.keys.offset.into());
        (rounded.to_bits().wrapping_sub(ROUNDER.to_bits()).cast_signed(), place as f32)
    }

    /// The cell that holds the first bound, and how many cells further the second is.
    #[inline(always)]
    pub fn span(&self, [least, most]: [f64; 2]) -> (i64, u64) {
        let first = self.split(least).0;
        (first, (self.split(most).0 - first).cast_unsigned())
    }

    /// The copy of a node in the first period.
    #[inline(always)]
    pub fn wrapped(&self, node: i64) -> i64 {
        if self.period == 0 || (0..self.period.into()).contains(&node) {
            return node;
        }
        node.rem_euclid(self.period.into())
    }

    /// The lines of the nodes that are a few `steps` past `first`, which is in the first period.
    #[inline(always)]
    pub fn lines<S: Simd, U: SimdInt<S, Element = u32>>(&self, first: i64, steps: U) -> U {
        debug_assert!(first == self.wrapped(first));
        let mut nodes = steps + first as u32;
        while self.period != 0 && nodes.simd_ge(self.period).any_true() {
            nodes = nodes.min(nodes - self.period);
        }
        self.keys.lines(nodes)
    }

    #[inline(always)]
    pub fn splat<S: Simd>(&self, simd: S) -> Rulers<S> {
        Rulers {
            frequencies: [S::f64s::splat(simd, self.frequency); 2],
            offsets: [S::f64s::splat(simd, self.keys.offset.into()); 2],
            starts: S::u32s::splat(simd, self.keys.start),
            tweaks: S::u32s::splat(simd, self.keys.tweak),
            periods: S::u32s::splat(simd, self.period),
            wraps: self.period != 0,
        }
    }
}

/// A [`Ruler`] in each lane: the same for many points, or one point's for each of its octaves.
#[derive(Clone, Copy)]
pub(super) struct Rulers<S: Simd> {
    pub frequencies: [S::f64s; 2],
    pub offsets: [S::f64s; 2],
    pub starts: S::u32s,
    pub tweaks: S::u32s,
    pub periods: S::u32s,
    pub wraps: bool,
}

/// The cells that hold a vector of coordinates, each plus [`ROUNDER`].
#[derive(Clone, Copy)]
pub(super) struct Rounded<S: Simd>([S::f64s; 2]);

impl<S: Simd> Rounded<S> {
    /// Modulo 2^32.
    #[inline(always)]
    pub fn cells(self) -> S::u32s {
        self.0[0].to_bits().narrow(self.0[1].to_bits())
    }
}

impl<S: Simd> Rulers<S> {
    #[inline(always)]
    pub fn split(&self, [low, high]: [S::f64s; 2]) -> (Rounded<S>, S::f32s) {
        let low = split(low, self.frequencies[0], self.offsets[0]);
        let high = split(high, self.frequencies[1], self.offsets[1]);
        (Rounded([low.0, high.0]), low.1.narrow(high.1))
    }

    /// The nodes that are `back` before the cells' own, in the first period.
    #[inline(always)]
    pub fn nodes(&self, mut cells: Rounded<S>, back: u32) -> S::u32s {
        if !self.wraps {
            return cells.cells() - back;
        }
        // A warp can take a cell any number of periods away, so this divides, which is exact here.
        // A spare lane has no period.
        let (low, high) = self.periods.max(1).widen();
        for (cells, periods) in cells.0.iter_mut().zip([low, high]) {
            let periods = S::f64s::from_bits(periods | ROUNDER.to_bits()) - ROUNDER;
            let whole = *cells - (ROUNDER + f64::from(back));
            *cells = (whole - ((whole / periods + ROUNDER) - ROUNDER) * periods) + ROUNDER;
        }
        cells.cells().min(cells.cells() + self.periods)
    }

    /// Writes the lines of those nodes, and of some that follow them.
    #[inline(always)]
    pub fn lines(&self, mut nodes: S::u32s, lines: &mut [S::u32s]) {
        let first = nodes * STRIDE + self.starts;
        if self.wraps {
            for slot in lines {
                *slot = line(nodes * STRIDE + self.starts, self.tweaks);
                nodes = (nodes + 1).min(nodes + 1 - self.periods);
            }
        } else {
            for (step, slot) in lines.iter_mut().enumerate() {
                *slot = line(first + STRIDE.wrapping_mul(step as u32), self.tweaks);
            }
        }
    }
}
