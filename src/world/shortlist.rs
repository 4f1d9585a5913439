//! The few sites that can be nearest or second nearest to some point of a small box.

use super::kernel::dot;
use super::lanes::{Aligned, counting, load, store};
use super::lattice::{Lattice, mix};
use super::sites::{FAR, REACH, jitter, label, snap};
use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};

/// The most cells along an axis that sites are gathered from. A row of them is one vector.
const SIDE: usize = 8;
const MOST: usize = SIDE * SIDE * SIDE;

/// More than rounding can change the difference of two squared distances that matter.
const MARGIN: f32 = 1e-4;

/// The least and the greatest coordinate on each axis.
pub(super) type Bounds = [[f64; 2]; 3];

/// Sites are in the order of their cells.
#[derive(Zeroable)]
pub(super) struct Shortlist {
    /// The x, y, z and value of each. The rest of the last vector is far away.
    sites: Aligned<[[f32; MOST + SIDE]; 4]>,
    /// The cell from whose start they are measured.
    base: [i64; 3],
    pub len: usize,
}

impl Shortlist {
    #[inline(always)]
    pub fn site(&self, index: usize) -> [f32; 4] {
        let [xs, ys, zs, values] = &self.sites.0;
        [xs[index], ys[index], zs[index], values[index]]
    }

    /// Measures a vector of coordinates as the sites are.
    #[inline(always)]
    pub fn places<S: Simd>(&self, lattice: &Lattice, axis: usize, xs: [S::f64s; 2]) -> S::f32s {
        let (cells, places) = lattice[axis].splat(xs[0].token()).split(xs);
        (cells.cells() - self.base[axis] as u32).cast_signed().to_float::<S::f32s>() + snap(places)
    }

    /// Lists every site within reach of a box, or returns false if the box is too large.
    #[inline(always)]
    pub fn gather<S: Simd, const D: usize>(
        &mut self,
        simd: S,
        lattice: &Lattice,
        bounds: &Bounds,
    ) -> bool {
        let mut extent = [1; 3];
        for axis in 0..D {
            let span;
            (self.base[axis], span) = lattice[axis].span(bounds[axis]);
            if span >= (SIDE - 2 * REACH) as u64 {
                return false;
            }
            extent[axis] = span as usize + 1 + 2 * REACH;
        }
        let [x0, y0, z0] =
            [0, 1, 2].map(|axis| lattice[axis].wrapped(self.base[axis] - REACH as i64));
        let steps = counting::<S, u32x8<S>>(simd);
        let (ys, zs) = (lattice[1].lines(y0, steps), lattice[2].lines(z0, steps));
        let (xs, across) = (lattice[0].lines(x0, steps), counting::<S, f32x8<S>>(simd));
        self.len = 0;
        for z in 0..extent[2] {
            for y in 0..extent[1] {
                let word = mix(xs ^ if D == 2 { ys[y] } else { ys[y] ^ zs[z] });
                let cells = [across, f32x8::splat(simd, y as f32), f32x8::splat(simd, z as f32)];
                for (axis, &cells) in cells.iter().enumerate().take(D) {
                    let sites = (cells - (REACH + 1) as f32) + jitter::<S, f32x8<S>>(word, D, axis);
                    store(sites, &mut self.sites.0[axis], self.len);
                }
                store(label::<S, f32x8<S>, _>(word), &mut self.sites.0[3], self.len);
                self.len += SIDE;
            }
        }
        true
    }

    #[inline(always)]
    fn ways<S: Simd>(&self, simd: S, at: usize, [x, y, z]: [f32; 3]) -> [f32x8<S>; 3] {
        let ([xs, ys, zs, _], at) = (&self.sites.0, at.min(MOST));
        let (xs, ys, zs): (f32x8<S>, f32x8<S>, f32x8<S>) =
            (load(simd, xs, at), load(simd, ys, at), load(simd, zs, at));
        [xs - x, ys - y, zs - z]
    }

    /// Two sites that are about the nearest to a point.
    #[inline(always)]
    fn two_near<S: Simd, const D: usize>(&self, simd: S, point: [f32; 3]) -> [usize; 2] {
        const INDEX: u32 = MOST as u32 - 1;
        let [mut first, mut second] = [u32x8::splat(simd, u32::MAX); 2];
        for at in (0..self.len).step_by(SIDE) {
            let away = self.ways(simd, at, point);
            let keys =
                dot(away, away, D).to_bits() & !INDEX | (counting::<S, u32x8<S>>(simd) + at as u32);
            (first, second) = (first.min(keys), second.min(first.max(keys)));
        }
        let least = first.reduce_min();
        [least, first.simd_eq(least).select(second, first).reduce_min()]
            .map(|key| (key & INDEX) as usize)
    }

    /// Copies the sites that matter in a box within this list's own. It drops each one whose
    /// bisectors with two sites both leave the whole box on their side.
    #[inline(always)]
    pub fn prune<S: Simd, const D: usize>(
        &self,
        simd: S,
        lattice: &Lattice,
        bounds: &Bounds,
        kept: &mut Self,
    ) {
        let (mut centre, mut widths) = ([0.0; 3], [f32x8::splat(simd, 0.0); 3]);
        for axis in 0..D {
            let [lo, hi] = bounds[axis].map(|x| {
                let (cell, place) = lattice[axis].split(x);
                (cell - self.base[axis]) as f32 + snap(place)
            });
            (centre[axis], widths[axis]) = (0.5 * (lo + hi), f32x8::splat(simd, hi - lo));
        }
        let mut rivals = [([0.0; 3], 0.0); 2];
        for (rival, index) in rivals.iter_mut().zip(self.two_near::<S, D>(simd, centre)) {
            let [site @ .., _] = self.site(index);
            let squares =
                (0..D).map(|axis| (site[axis] - centre[axis]) * (site[axis] - centre[axis]));
            *rival = (site, squares.sum::<f32>() + MARGIN);
        }
        let mut count = 0;
        for first in (0..self.len).step_by(64) {
            let mut wanted = 0;
            for at in (first..self.len.min(first + 64)).step_by(SIDE) {
                let (away, mut limit) = (self.ways(simd, at, centre), f32x8::splat(simd, 0.0));
                for (site, squared) in rivals {
                    let [x, y, z] = self.ways(simd, at, site);
                    limit = limit.max(dot([x.abs(), y.abs(), z.abs()], widths, D) + squared);
                }
                wanted |= dot(away, away, D).simd_le(limit).to_bitmask() << (at - first);
            }
            while wanted != 0 {
                let site = self.site(first + wanted.trailing_zeros() as usize);
                for (slots, number) in kept.sites.0.iter_mut().zip(site) {
                    slots[count] = number;
                }
                (count, wanted) = (count + 1, wanted & (wanted - 1));
            }
        }
        store(f32x8::splat(simd, FAR), &mut kept.sites.0[0], count);
        (kept.base, kept.len) = (self.base, count);
    }
}
