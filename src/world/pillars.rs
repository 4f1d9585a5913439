//! Smooth and Perlin noise on a tile that is long in y or z, and too narrow to fill a vector of
//! columns. Lanes then run along each pillar of points: first over its nodes, for the stages that
//! come before that axis, and then over its points.

use super::kernel::Shape;
use super::lanes::{load, starts, store};
use super::lattice::mix;
use super::scratch::Room;
use super::shuffle::{has_narrow, pick, window};
use super::sum::{Sum, fold};
use super::ticks::{Lanes, NODES, Ticks};
use super::tile::{SPAN, Target, Tile};
use fearless_simd::prelude::*;

/// The parts of each node along a pillar, after the earlier stages. Along z, there are some for
/// each of its rows of nodes.
pub(super) type Stages = [[[f32; NODES]; 3]; 4];

/// The axis along which pillars are the fastest way to sweep a tile, if there is one.
pub(super) fn axis([width, height, depth]: [usize; 3]) -> Option<usize> {
    let is_tall = height >= 4 * width && width * depth.min(2) <= 4;
    if depth > height && width * height <= 4 { Some(2) } else { is_tall.then_some(1) }
}

#[inline(always)]
pub(super) fn sweep<S: Simd, K: Shape, const AXIS: usize>(
    simd: S,
    sum: &Sum,
    tile: &Tile,
    target: Target,
    Room { layers: [layer, ..], numbers, stages, .. }: &mut Room,
) {
    let (width, len, other) = (tile.extent[0], tile.extent[AXIS], 3 - AXIS);
    let sums = &mut numbers.0.as_chunks_mut::<SPAN>().0[..width * tile.extent[other]];
    sums.as_flattened_mut().fill(sum.base());
    for octave in sum.first..sum.end {
        let factors = sum.factors::<K, _>(S::f32s::splat(simd, sum.octaves.amplitudes[octave]));
        for (axis, ruler) in sum.lattice(octave).iter().enumerate().take(K::D) {
            let lanes = if axis == AXIS { Lanes::Listed } else { Lanes::Across };
            layer.ticks[axis].prepare::<S, K::Plane>(ruler, tile, (axis, lanes), factors.scale);
        }
        let widest = layer.ticks[AXIS].widest;
        for (index, sums) in sums.chunks_exact_mut(width).enumerate() {
            for (column, sums) in sums.iter_mut().enumerate() {
                let (pillar, stages) =
                    (Pillar::<AXIS> { ticks: &layer.ticks, column, index }, &mut stages.0);
                pillar.stage_nodes::<S, K>(simd, stages);
                let points = (len, factors.height, sums);
                if has_narrow::<S>() && widest < window::<S>(true) {
                    pillar.add::<S, K>(
                        simd,
                        stages,
                        points,
                        #[inline(always)]
                        |nodes, tap, starts| picked::<S, true>(nodes, tap, starts),
                    );
                } else if widest < window::<S>(false) {
                    pillar.add::<S, K>(
                        simd,
                        stages,
                        points,
                        #[inline(always)]
                        |nodes, tap, starts| picked::<S, false>(nodes, tap, starts),
                    );
                } else {
                    pillar.add::<S, K>(simd, stages, points, gathered::<S>);
                }
            }
        }
    }
    for (index, sums) in sums.chunks_exact(width).enumerate() {
        for (column, sums) in sums.iter().enumerate() {
            let slots = target.out[index * target.strides[other - 1] + column..]
                .chunks_mut(target.strides[AXIS - 1]);
            slots.zip(&sums[..len]).for_each(|(slot, &sum)| slot[0] = sum);
        }
    }
}

/// The points of a tile that differ only along `AXIS`.
struct Pillar<'a, const AXIS: usize> {
    ticks: &'a [Ticks; 3],
    column: usize,
    /// Along the third axis.
    index: usize,
}

impl<const AXIS: usize> Pillar<'_, AXIS> {
    #[inline(always)]
    fn stage_nodes<S: Simd, K: Shape>(&self, simd: S, stages: &mut Stages) {
        let (xs, own, others) = (&self.ticks[0], &self.ticks[AXIS], &self.ticks[3 - AXIS]);
        let (across, weights) =
            (xs.weights_of(simd, self.column), others.weights_of(simd, self.index));
        let xs = &xs.lines[xs.starts[self.column] as usize..][..K::TAPS];
        let others = match K::D {
            2 => &[0],
            _ => &others.lines[others.starts[self.index] as usize..][..K::TAPS],
        };
        for at in starts::<S>(own.nodes) {
            let (lines, mut rows) = (load::<S, S::u32s>(simd, &own.lines, at), [[across[0]; 3]; 4]);
            for (row, &other) in rows.iter_mut().zip(others) {
                *row = K::along_x::<S>(
                    #[inline(always)]
                    |tap| K::node::<S>(mix(lines ^ other ^ xs[tap])),
                    across,
                );
            }
            if AXIS == 1 && K::D == 3 {
                rows[0] = K::along_z::<S>(&rows, weights);
            }
            let (count, parts) = if AXIS == 1 { (1, K::TERMS) } else { (K::TAPS, K::PARTS) };
            for (stage, row) in stages.iter_mut().zip(rows).take(count) {
                for (slots, part) in stage.iter_mut().zip(row).take(parts) {
                    store(part, slots, at);
                }
            }
        }
    }

    /// Adds the octave to the sums of its `len` points. `get` looks up a tap of some of them.
    #[inline(always)]
    fn add<S: Simd, K: Shape>(
        &self,
        simd: S,
        stages: &Stages,
        (len, height, sums): (usize, Option<S::f32s>, &mut [f32; SPAN]),
        get: impl Fn(&[f32; NODES], usize, (u32, S::u32s)) -> S::f32s,
    ) {
        let own = &self.ticks[AXIS];
        for at in starts::<S>(len.min(SPAN)) {
            let weights = own.weights_from(simd, at);
            let firsts = (own.ends[at / S::f32s::LEN][0], load(simd, &own.starts, at));
            let (mut rows, parts) =
                ([[weights[0]; 3]; 4], if AXIS == 1 { K::TERMS } else { K::PARTS });
            for (y, stage) in stages.iter().enumerate().take(if AXIS == 1 { 1 } else { K::TAPS }) {
                let mut taps = rows;
                for (tap, slots) in taps.iter_mut().enumerate().take(K::TAPS) {
                    for (slot, nodes) in slots.iter_mut().zip(stage).take(parts) {
                        *slot = get(nodes, tap, firsts);
                    }
                }
                match AXIS {
                    1 => rows = taps,
                    _ => rows[y] = K::along_z::<S>(&taps, weights),
                }
            }
            let down = if AXIS == 1 { weights } else { self.ticks[1].weights_of(simd, self.index) };
            let term = fold(K::along_y::<S>(&rows, down), height);
            store(term + load::<S, S::f32s>(simd, sums, at), sums, at);
        }
    }
}

#[inline(always)]
fn picked<S: Simd, const NARROW: bool>(
    nodes: &[f32; NODES],
    tap: usize,
    (least, starts): (u32, S::u32s),
) -> S::f32s {
    pick::<S, NARROW>(nodes, (least as usize).min(4 * SPAN - 4) + tap, starts - least)
}

/// For points whose nodes are too far apart for a window.
#[inline(never)]
fn gathered<S: Simd>(nodes: &[f32; NODES], tap: usize, (_, starts): (u32, S::u32s)) -> S::f32s {
    S::f32s::from_fn(starts.token(), |lane| nodes[starts[lane] as usize + tap])
}
