//! `Cells` in bulk. A small piece of the points shares a shortlist of sites. A minimum is exact, so
//! leaving out the others changes no bit.

use super::batch::{Batch, Planes};
use super::kernel::dot;
use super::lanes::{Aligned, LANES, apart, bounds, load, load_pair, starts, store};
use super::lattice::Lattice;
use super::nearest::Points;
use super::shortlist::{Bounds, Shortlist};
use super::shuffle::interleave;
use super::sites::Best;
use super::spans;
use super::tile::{Target, Tile};
use bytemuck::Zeroable;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use std::ops::Range;

/// With more sites than this, in two dimensions and in three, a shortlist is no faster than a search.
const LONGEST: [usize; 2] = [32, 112];

/// The points in a piece of a batch.
const RUN: usize = 128;

/// The pieces of a tile with so few sites are larger than sixteen points a side.
const FEW: usize = 24;
const WIDE_PIECE: [usize; 2] = [32, 16];

/// For each site of a tile's piece, its squared distance along x to each column, and so on.
type Squares = [[[f32; WIDE_PIECE[0]]; 3]; LONGEST[1]];

#[derive(Zeroable)]
pub(super) struct Lists {
    all: Shortlist,
    whole: Shortlist,
    piece: Shortlist,
    squares: Aligned<Squares>,
    /// Whether `whole` holds the sites of all the pieces.
    is_shared: bool,
}

impl Lists {
    #[inline(always)]
    fn begin<S: Simd, const D: usize>(&mut self, simd: S, lattice: &Lattice, bounds: &Bounds) {
        self.is_shared = false;
        self.is_shared = self.list::<S, D>(simd, lattice, bounds, true);
    }

    /// Makes the list of a piece, and says whether it is short.
    #[inline(always)]
    fn next<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        lattice: &Lattice,
        bounds: &Bounds,
    ) -> bool {
        self.list::<S, D>(simd, lattice, bounds, false) && self.piece.len <= LONGEST[D - 2]
    }

    /// Says whether the box is small enough to have a list.
    #[inline(always)]
    fn list<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        lattice: &Lattice,
        bounds: &Bounds,
        is_whole: bool,
    ) -> bool {
        let work = {
            #[inline(always)]
            move || {
                let Lists { all, whole, piece, is_shared, .. } = self;
                if !*is_shared && !all.gather::<S, D>(simd, lattice, bounds) {
                    return false;
                }
                let (parent, kept) = match (is_whole, *is_shared) {
                    (true, _) => (all, whole),
                    (false, true) => (whole, piece),
                    (false, false) => (all, piece),
                };
                parent.prune::<S, D>(simd, lattice, bounds, kept);
                true
            }
        };
        apart(simd, work)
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
        |run: Range<usize>| {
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
                nearest(simd, (&lists.piece, lists.piece.len), {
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

/// A piece is a rectangle of a slice. Its distances are squared once for each column and each row.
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
    let [wide, high] =
        if lists.is_shared && lists.whole.len <= FEW { WIDE_PIECE } else { [LANES; 2] };
    for (slice, &z) in zs.iter().enumerate().take(depth) {
        for rows in spans(height, high) {
            for columns in spans(width, wide) {
                let padded = |span: &Range<usize>| span.start..span.end.next_multiple_of(LANES);
                let axes = [&xs[padded(&columns)], &ys[padded(&rows)], &[z; LANES]];
                let bounds = [bounds(simd, axes[0]), bounds(simd, axes[1]), [z; 2]];
                let is_short = lists.next::<S, D>(simd, lattice, &bounds);
                let Lists { piece, squares: Aligned(squares), .. } = lists;
                if is_short {
                    square::<S>(simd, piece, lattice, &axes[..D], squares);
                }
                for across in spans(columns.len(), LANES) {
                    let start =
                        target.start(rows.start, slice) + 3 * (columns.start + across.start);
                    let mut strip = Strip {
                        out: &mut target.out[start..],
                        stride: target.strides[0],
                        extent: [across.len(), rows.len()],
                    };
                    if is_short {
                        strip.fill_from::<S, D>(simd, piece, squares, across.start);
                        continue;
                    }
                    strip.fill(simd, {
                        #[inline(always)]
                        |row| {
                            search::<S, D>(simd, lattice, {
                                #[inline(always)]
                                |axis, lane| match axis {
                                    0 => load_pair(simd, axes[0], across.start + lane),
                                    1 => [S::f64s::splat(simd, axes[1][row]); 2],
                                    _ => [S::f64s::splat(simd, z); 2],
                                }
                            })
                        }
                    });
                }
            }
        }
    }
}

#[inline(always)]
fn square<S: Simd>(
    simd: S,
    list: &Shortlist,
    lattice: &Lattice,
    axes: &[&[f64]],
    out: &mut Squares,
) {
    for (axis, xs) in axes.iter().enumerate() {
        for at in (0..xs.len().min(WIDE_PIECE[0])).step_by(LANES) {
            let places = measure(simd, list, lattice, axis, &xs[at..]);
            for (index, squares) in out.iter_mut().enumerate().take(list.len) {
                let away = places - list.site(index)[axis];
                store(away * away, &mut squares[axis], at);
            }
        }
    }
}

/// The results of up to sixteen columns.
struct Strip<'a> {
    out: &'a mut [f32],
    stride: usize,
    extent: [usize; 2],
}

impl Strip<'_> {
    #[inline(always)]
    fn fill_from<S: Simd, const D: usize>(
        mut self,
        simd: S,
        list: &Shortlist,
        squares: &Squares,
        at: usize,
    ) {
        let (len, at) = (list.len, at.min(WIDE_PIECE[0] - LANES));
        let work = {
            #[inline(always)]
            move || {
                self.fill(simd, {
                    #[inline(always)]
                    |row| {
                        nearest(simd, (list, len), {
                            #[inline(always)]
                            |index| {
                                let [across, down, up] = &squares[index];
                                let plane = load::<S, f32x16<S>>(simd, across, at) + down[row];
                                if D == 2 { plane } else { plane + up[0] }
                            }
                        })
                    }
                });
            }
        };
        apart(simd, work);
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, results: impl Fn(usize) -> [f32x16<S>; 3]) {
        let (out, stride, [width, height]) = (&mut *self.out, self.stride, self.extent);
        let mut spare = [0.0; 3 * LANES];
        for row in 0..height.min(WIDE_PIECE[0]) {
            let ([a, b, c], out) = (results(row), &mut out[row * stride..][..3 * width]);
            let whole = out.first_chunk_mut().unwrap_or(&mut spare);
            for at in starts::<S>(LANES) {
                let vectors = [
                    load(simd, a.as_slice(), at),
                    load(simd, b.as_slice(), at),
                    load(simd, c.as_slice(), at),
                ];
                interleave::<S, S::f32s>(vectors, &mut whole[3 * at..]);
            }
            if width < LANES {
                out.copy_from_slice(&spare[..3 * width]);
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
    (list, len): (&Shortlist, usize),
    squared: impl Fn(usize) -> f32x16<S>,
) -> [f32x16<S>; 3] {
    let mut best = Best::new(squared(0), f32x16::splat(simd, list.site(0)[3]));
    // A list always has two.
    best.offer(squared(1), f32x16::splat(simd, list.site(1)[3]));
    for index in 2..len.min(LONGEST[1]) {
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
