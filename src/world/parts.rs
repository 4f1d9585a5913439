//! All that `Cells` knows of a point: which site is nearest, the second one, and the border.

use super::kernel::dot;
use super::lanes::apart;
use super::lattice::Ruler;
use super::nearest::Points;
use super::sites::{FAR, label};
use crate::math::floor;
use fearless_simd::prelude::*;

pub(super) struct CellParts<F> {
    /// The value of the second nearest site's region.
    pub second_value: F,
    /// The distance to the border of the region, in units of the size.
    pub edge: F,
}

/// The node of a site that is `site` from the start of the cell of `x`, and where it is in its own.
#[inline(always)]
pub(super) fn nearest_site(ruler: &Ruler, x: f64, site: f32) -> (i64, f32) {
    let steps = floor(site.into());
    (ruler.split(x).0 + steps, site - steps as f32)
}

/// The nearest site of each point, and the second nearest.
#[derive(Clone, Copy)]
struct Pair<S: Simd> {
    squares: [S::f32s; 2],
    words: [S::u32s; 2],
    /// The way to the nearest.
    away: [S::f32s; 3],
}

/// More than rounding can take off the distance to a border.
const MARGIN: f32 = 0.01;

/// Less than the squared distance between any two sites. It keeps the nearest site itself from
/// dividing by 0, where a compiler would move a choice past the division.
const LEAST_GAP: f32 = 1e-12;

impl<S: Simd, const D: usize> Points<'_, S, D> {
    /// Where the nearest site is, from the start of each point's cell.
    #[inline(always)]
    pub fn site(&self) -> [S::f32s; 3] {
        let (away, [x, y, z]) = (self.pair().away, self.places);
        [x + away[0], y + away[1], z + away[2]]
    }

    #[inline(always)]
    fn pair(&self) -> Pair<S> {
        let work = {
            #[inline(always)]
            || {
                let (pair, clear) = (self.pair_within::<3>(), self.clearance::<3>());
                let is_sure = pair.squares[1].simd_lt(clear * clear).all_true();
                if is_sure { pair } else { self.pair_within::<5>() }
            }
        };
        apart(self.places[0].token(), work)
    }

    #[inline(always)]
    fn pair_within<const SIDE: usize>(&self) -> Pair<S> {
        let far = S::f32s::splat(self.places[0].token(), FAR);
        let mut pair = Pair::<S> { squares: [far; 2], words: [far.to_bits(); 2], away: [far; 3] };
        self.for_each_site::<SIDE>(
            #[inline(always)]
            |word, away| {
                let (Pair { squares, words, .. }, squared) = (pair, dot(away, away, D));
                let (wins, places) = (squared.simd_lt(squares[0]), squared.simd_lt(squares[1]));
                pair.squares = [squares[0].min(squared), squares[1].min(squares[0].max(squared))];
                let second = wins.select(words[0], places.select(word, words[1]));
                pair.words = [wins.select(word, words[0]), second];
                for (kept, away) in pair.away.iter_mut().zip(away) {
                    *kept = wins.select(away, *kept);
                }
            },
        );
        pair
    }

    /// The distance to the nearest of the lines or planes that are halfway to another site.
    #[inline(always)]
    fn edge_within<const SIDE: usize>(&self, pair: &Pair<S>) -> S::f32s {
        let far = S::f32s::splat(self.places[0].token(), FAR);
        let mut edge = far;
        self.for_each_site::<SIDE>(
            #[inline(always)]
            |_, away| {
                let gap = [away[0] - pair.away[0], away[1] - pair.away[1], away[2] - pair.away[2]];
                let (gap, further) = (dot(gap, gap, D), dot(away, away, D) - pair.squares[0]);
                let is_other = gap.simd_gt(0.0);
                let distance = further / (gap.max(LEAST_GAP).sqrt() * 2.0);
                edge = edge.min(is_other.select(distance, far));
            },
        );
        edge
    }

    #[inline(always)]
    pub fn parts(&self) -> CellParts<S::f32s> {
        let pair = self.pair();
        let work = {
            #[inline(always)]
            || {
                // A site that is c away has its border at least (c − nearest) / 2 away.
                let (mut edge, nearest) = (self.edge_within::<3>(&pair), pair.squares[0].sqrt());
                if (edge * 2.0 + nearest + MARGIN).simd_gt(self.clearance::<3>()).any_true() {
                    edge = self.edge_within::<5>(&pair);
                }
                if (edge * 2.0 + nearest + MARGIN).simd_gt(self.clearance::<5>()).any_true() {
                    edge = self.edge_within::<7>(&pair);
                }
                CellParts { second_value: label(pair.words[1]), edge }
            }
        };
        apart(self.places[0].token(), work)
    }
}
