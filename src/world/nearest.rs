//! The search for the two sites that are nearest to a point, among the cells around its own.

use super::batch::Batch;
use super::kernel::dot;
use super::lanes::{apart, load_pair};
use super::lattice::{Lattice, Rounded, mix};
use super::sites::{Best, FAR, REACH, jitter, label, snap};
use fearless_simd::prelude::*;

/// A vector of points.
pub(super) struct Points<'a, S: Simd, const D: usize> {
    lattice: &'a Lattice,
    cells: [Rounded<S>; 3],
    /// From the start of each one's cell.
    pub places: [S::f32s; 3],
}

impl<'a, S: Simd, const D: usize> Points<'a, S, D> {
    /// `coordinates` gives those of an axis.
    #[inline(always)]
    pub fn new(simd: S, lattice: &'a Lattice, coordinates: impl Fn(usize) -> [S::f64s; 2]) -> Self {
        let (cells, places) = lattice[0].splat(simd).split(coordinates(0));
        let mut points = Points { lattice, cells: [cells; 3], places: [snap(places); 3] };
        for (axis, ruler) in lattice.iter().enumerate().take(D).skip(1) {
            let (cells, places) = ruler.splat(simd).split(coordinates(axis));
            (points.cells[axis], points.places[axis]) = (cells, snap(places));
        }
        points
    }

    /// Those of a batch from `at` on.
    #[inline(always)]
    pub fn of_batch(simd: S, lattice: &'a Lattice, batch: &Batch, at: usize) -> Self {
        Self::new(
            simd,
            lattice,
            #[inline(always)]
            |axis| load_pair(simd, &batch.axes[axis], at),
        )
    }

    /// The same point in every lane.
    #[inline(always)]
    pub fn splat(simd: S, lattice: &'a Lattice, point: &[f64]) -> Self {
        Self::new(
            simd,
            lattice,
            #[inline(always)]
            |axis| [S::f64s::splat(simd, point[axis]); 2],
        )
    }

    /// Gives `visit` the word of each site in `SIDE` cells a side, and the way to it from each point.
    #[inline(always)]
    pub fn for_each_site<const SIDE: usize>(&self, mut visit: impl FnMut(S::u32s, [S::f32s; 3])) {
        let (simd, reach) = (self.places[0].token(), SIDE / 2);
        let mut all = [[S::u32s::splat(simd, 0); SIDE]; 3];
        for (axis, lines) in all.iter_mut().enumerate().take(D) {
            let rulers = self.lattice[axis].splat(simd);
            rulers.lines(rulers.nodes(self.cells[axis], reach as u32), lines);
        }
        for z in 0..if D == 2 { 1 } else { SIDE } {
            for y in 0..SIDE {
                for x in 0..SIDE {
                    let word = mix(all[0][x] ^ (all[1][y] ^ all[2][z]));
                    let mut away = self.places;
                    for (axis, index) in [x, y, z].into_iter().enumerate().take(D) {
                        let start = (reach as i32 + 1 - index as i32) as f32;
                        away[axis] = jitter::<S, S::f32s>(word, D, axis) - (away[axis] + start);
                    }
                    visit(word, away);
                }
            }
        }
    }

    /// No site beyond `SIDE` cells a side is nearer than this.
    #[inline(always)]
    pub fn clearance<const SIDE: usize>(&self) -> S::f32s {
        let one = S::f32s::splat(self.places[0].token(), 1.0);
        let mut clear = one;
        for &place in &self.places[..D] {
            clear = clear.min(place).min(one - place);
        }
        clear + (SIDE / 2) as f32
    }

    /// The results among `SIDE` cells a side, and whether no other site could change them.
    #[inline(always)]
    fn search<const SIDE: usize>(&self) -> ([S::f32s; 3], bool) {
        let simd = self.places[0].token();
        let work = {
            #[inline(always)]
            move || {
                let (far, clear) = (S::f32s::splat(simd, FAR), self.clearance::<SIDE>());
                let mut best = Best::new(far, far);
                self.for_each_site::<SIDE>(
                    #[inline(always)]
                    |word, away| best.offer(dot(away, away, D), S::f32s::from_bits(word)),
                );
                let is_sure = best.second.simd_lt(clear * clear).all_true();
                (Best { tag: label(best.tag.to_bits()), ..best }.result(), is_sure)
            }
        };
        apart(simd, work)
    }

    #[inline(always)]
    pub fn find(&self) -> [S::f32s; 3] {
        match self.search::<3>() {
            (results, true) => results,
            _ => self.search::<{ 2 * REACH + 1 }>().0,
        }
    }
}
