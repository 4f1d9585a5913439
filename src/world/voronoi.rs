//! `Cells` in bulk. A small piece of the points shares a shortlist of sites. A minimum is exact, so
//! leaving out the others changes no bit.

use super::batch::{Batch, Planes, unpack};
use super::kernel::dot;
use super::lanes::{Aligned, LANES, bounds, load, load_pair, starts, store};
use super::lattice::Lattice;
use super::nearest::Points;
use super::shortlist::{Bounds, Shortlist};
use super::sites::Best;
use super::spans;
use super::tile::{Target, Tile};
use bytemuck::Zeroable;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

/// With more sites than this, in two dimensions and in three, a shortlist is no faster than a search.
const LONGEST: [usize; 2] = [32, 112];

/// The points in a piece of a batch.
const RUN: usize = 128;

#[derive(Zeroable)]
pub(super) struct Lists {
    all: Shortlist,
    whole: Shortlist,
    piece: Shortlist,
    /// For each site of a tile's piece, its squared distance along x to each column, and so on.
    squares: Aligned<[[[f32; LANES]; 3]; LONGEST[1]]>,
    /// Whether `whole` holds the sites of all the pieces.
    is_shared: bool,
}

impl Lists {
    #[inline(always)]
    fn begin<S: Simd, const D: usize>(&mut self, simd: S, lattice: &Lattice, bounds: &Bounds) {
        self.is_shared = self.all.gather::<S, D>(simd, lattice, bounds);
        if self.is_shared {
            self.all.prune::<S, D>(simd, lattice, bounds, &mut self.whole);
        }
    }

    /// Makes the list of a piece, and says whether it is short.
    #[inline(always)]
    fn next<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        lattice: &Lattice,
        bounds: &Bounds,
    ) -> bool {
        if !self.is_shared && !self.all.gather::<S, D>(simd, lattice, bounds) {
            return false;
        }
        let parent = if self.is_shared { &self.whole } else { &self.all };
        parent.prune::<S, D>(simd, lattice, bounds, &mut self.piece);
        self.piece.len <= LONGEST[D - 2]
    }
}

#[inline(always)]
pub(super) fn batch<S: Simd, const D: usize>(
    simd: S,
    lattice: &Lattice,
    batch: &Batch,
    Aligned(out): &mut Planes,
    lists: &mut Lists,
) {
    let bounds_of = {
        #[inline(always)]
        |run: std::ops::Range<usize>| {
            let mut all = Bounds::default();
            for (slot, xs) in all.iter_mut().zip(&batch.axes).take(D) {
                *slot = bounds(simd, &xs[run.clone()]);
            }
            all
        }
    };
    lists.begin::<S, D>(simd, lattice, &bounds_of(0..batch.padded_len()));
    for run in spans(batch.padded_len(), RUN) {
        let is_short = lists.next::<S, D>(simd, lattice, &bounds_of(run.clone()));
        for at in run.step_by(LANES) {
            let results = if is_short {
                let mut places = [f32x16::splat(simd, 0.0); 3];
                for (axis, places) in places.iter_mut().enumerate().take(D) {
                    *places = measure(simd, &lists.piece, lattice, axis, &batch.axes[axis][at..]);
                }
                nearest(simd, &lists.piece, {
                    #[inline(always)]
                    |index| {
                        let [x, y, z, _] = lists.piece.site(index);
                        let away = [places[0] - x, places[1] - y, places[2] - z];
                        dot(away, away, D)
                    }
                })
            } else {
                search::<S, D>(simd, lattice, {
                    #[inline(always)]
                    |axis, lane| load_pair(simd, &batch.axes[axis], at + lane)
                })
            };
            for (results, plane) in results.into_iter().zip(&mut *out) {
                store(results, plane, at);
            }
        }
    }
}

/// A piece is a square of a slice. The squares of its distances are worked out for each axis alone.
#[inline(always)]
pub(super) fn sweep<S: Simd, const D: usize>(
    simd: S,
    lattice: &Lattice,
    tile: &Tile,
    target: Target,
    lists: &mut Lists,
) {
    let ([width, height, depth], [xs, ys, zs]) = (tile.extent, &tile.axes);
    lists.begin::<S, D>(simd, lattice, &tile.bounds);
    for (slice, &z) in zs.iter().enumerate().take(depth) {
        for rows in spans(height, LANES) {
            for columns in spans(width, LANES) {
                let axes = [&xs[columns.start..][..LANES], &ys[rows.start..][..LANES], &[z; LANES]];
                let bounds = [bounds(simd, axes[0]), bounds(simd, axes[1]), [z; 2]];
                let is_short = lists.next::<S, D>(simd, lattice, &bounds);
                let Lists { piece, squares: Aligned(squares), .. } = lists;
                if is_short {
                    for (axis, xs) in axes.into_iter().enumerate().take(D) {
                        let places = measure(simd, piece, lattice, axis, xs);
                        for (index, squares) in squares.iter_mut().enumerate().take(piece.len) {
                            let away = places - piece.site(index)[axis];
                            squares[axis] = (away * away).into();
                        }
                    }
                }
                for row in 0..rows.len().min(LANES) {
                    let results = if is_short {
                        nearest(simd, piece, {
                            #[inline(always)]
                            |index| {
                                let [across, down, up] = &squares[index];
                                let plane = f32x16::load_array_ref(simd, across) + down[row];
                                if D == 2 { plane } else { plane + up[0] }
                            }
                        })
                    } else {
                        search::<S, D>(simd, lattice, {
                            #[inline(always)]
                            |axis, lane| match axis {
                                0 => load_pair(simd, axes[0], lane),
                                _ => [S::f64s::splat(simd, axes[axis][row]); 2],
                            }
                        })
                    };
                    let start = target.start(rows.start + row, slice) + 3 * columns.start;
                    let planes = results.each_ref().map(|plane| plane.as_slice());
                    match columns.len() {
                        LANES => unpack(&planes, &mut target.out[start..][..3 * LANES]),
                        len => unpack(&planes, &mut target.out[start..][..3 * len]),
                    }
                }
            }
        }
    }
}

/// The first sixteen coordinates, measured as a list's sites are.
#[inline(always)]
fn measure<S: Simd>(
    simd: S,
    list: &Shortlist,
    lattice: &Lattice,
    axis: usize,
    xs: &[f64],
) -> f32x16<S> {
    let mut places = [0.0; LANES];
    for at in starts::<S>(LANES) {
        store(list.places::<S>(lattice, axis, load_pair(simd, xs, at)), &mut places, at);
    }
    load(simd, &places, 0)
}

/// The results for sixteen points, from their squared distances to the site at each index.
#[inline(always)]
fn nearest<S: Simd>(
    simd: S,
    list: &Shortlist,
    squared: impl Fn(usize) -> f32x16<S>,
) -> [f32x16<S>; 3] {
    let mut best = Best::new(squared(0), f32x16::splat(simd, list.site(0)[3]));
    // A list always has two.
    best.offer(squared(1), f32x16::splat(simd, list.site(1)[3]));
    for index in 2..list.len.min(LONGEST[1]) {
        best.offer(squared(index), f32x16::splat(simd, list.site(index)[3]));
    }
    best.result()
}

/// The same with no list. `coordinates` gives those of an axis, from one of the points on.
#[inline(always)]
fn search<S: Simd, const D: usize>(
    simd: S,
    lattice: &Lattice,
    coordinates: impl Fn(usize, usize) -> [S::f64s; 2],
) -> [f32x16<S>; 3] {
    let mut planes = [[0.0; LANES]; 3];
    for at in starts::<S>(LANES) {
        let points = Points::<S, D>::new(
            simd,
            lattice,
            #[inline(always)]
            |axis| coordinates(axis, at),
        );
        for (results, plane) in points.find().into_iter().zip(&mut planes) {
            store(results, plane, at);
        }
    }
    [load(simd, &planes[0], 0), load(simd, &planes[1], 0), load(simd, &planes[2], 0)]
}
