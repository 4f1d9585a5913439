//! `Noise` and `Cells` as recipes use them: on any lists of coordinates, and with every part of a cell.

use super::batch::{BATCH, Batch, Planes};
use super::cells::FlatCells;
use super::field::{Field, for_each_batch};
use super::lanes::{starts, store};
use super::nearest::Points;
use super::noise::FlatNoise;
use super::parts::{CellParts, nearest_site};
use super::region::Region;
use super::scratch::Room;
use super::space::Space;
use super::tile::{Target, Tile};
use crate::math::within;
use crate::simd;
use bytemuck::Contiguous;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

#[derive(Clone, Copy, PartialEq, Contiguous)]
#[repr(u8)]
pub(crate) enum Part {
    Noise,
    Nearest,
    Second,
    Value,
    SecondValue,
    Edge,
    X,
    Y,
    Z,
}

impl Part {
    /// It is the same for parts that one call gives.
    pub fn kin(self) -> u8 {
        match self {
            Part::Nearest | Part::Second | Part::Value => Part::Nearest as u8,
            Part::SecondValue | Part::Edge => Part::SecondValue as u8,
            _ => self as u8,
        }
    }

    /// Where it is among those.
    pub fn index(self) -> usize {
        usize::from(self as u8 - self.kin())
    }

    pub fn is_site(self) -> bool {
        self as u8 >= Part::X as u8
    }
}

/// Coordinates in bulk are within its limit.
#[derive(Clone, Copy)]
pub(crate) enum Sampler<'a> {
    Noise(&'a FlatNoise),
    Cells(&'a FlatCells, Part),
}

/// Runs `$call` with the field that gives a sampler's part, which is not of a site.
macro_rules! with_field {
    ($sampler:expr, $field:ident => $call:expr) => {
        match $sampler {
            Sampler::Noise($field) => $call,
            Sampler::Cells(cells, Part::SecondValue | Part::Edge) => {
                let $field = &Borders(cells);
                $call
            }
            Sampler::Cells($field, _) => $call,
        }
    };
}

impl Sampler<'_> {
    pub fn limit(self) -> f64 {
        with_field!(self, field => field.space().limit)
    }

    /// The numbers that a bulk call gives for each point.
    pub fn parts(self) -> usize {
        if matches!(self, Sampler::Noise(_)) { 1 } else { 3 }
    }

    /// A point beyond the limit counts as the nearest that is within it.
    pub fn at(self, point: &mut [f64]) -> f64 {
        let limit = self.limit();
        point.iter_mut().for_each(|x| *x = within(*x, -limit, limit));
        with_field!(self, field => field.space().bend(point));
        match self {
            Sampler::Noise(noise) => noise.value(point).into(),
            Sampler::Cells(cells, part) if part.is_site() => {
                let axis = usize::from(part as u8 - Part::X as u8);
                cells.position(axis, cells.site_near(point)[axis])
            }
            Sampler::Cells(cells, part @ (Part::SecondValue | Part::Edge)) => {
                Borders(cells).value(point)[part.index()].into()
            }
            Sampler::Cells(cells, part) => cells.value(point)[part.index()].into(),
        }
    }

    /// Each coordinate of the first list, with each of the second, and so on.
    pub fn sweep(self, lists: &[&[f64]], out: &mut [f32]) {
        with_field!(self, field => field.cover(&Region::of_lists(lists), out));
    }

    /// Points with a coordinate from each list.
    pub fn visit(self, lists: &[&[f64]], out: &mut [f32]) {
        with_field!(self, field => field.visit_lists(lists, out));
    }

    /// The same for a coordinate of the site.
    pub fn sites(self, lists: &[&[f64]], out: &mut [f64]) {
        let Sampler::Cells(cells, part) = self else { unreachable!("noise has no sites") };
        let axis = usize::from(part as u8 - Part::X as u8);
        let list = |span, batch: &mut Batch| batch.copy(lists, span);
        for_each_batch(
            &cells.space,
            (lists.len(), out.len()),
            &list,
            &mut |span, batch, planes, _| {
                match batch.dimensions {
                    2 => {
                        dispatch!(simd::level(), simd => find_sites::<_, 2>(simd, cells, axis, batch, planes))
                    }
                    _ => {
                        dispatch!(simd::level(), simd => find_sites::<_, 3>(simd, cells, axis, batch, planes))
                    }
                }
                // Neighbours mostly share a site, and its position takes divisions.
                let mut last = None;
                for ((slot, &x), &site) in
                    out[span].iter_mut().zip(&batch.axes[axis]).zip(&planes.0[0])
                {
                    let site = nearest_site(&cells.lattice[axis], x, site);
                    last = last
                        .filter(|&(known, _)| known == site)
                        .or_else(|| Some((site, cells.position(axis, site))));
                    *slot = last.map_or(0.0, |(_, position)| position);
                }
            },
        );
    }
}

/// Where each point's nearest site is along an axis, from the start of the point's cell.
#[inline(always)]
fn find_sites<S: Simd, const D: usize>(
    simd: S,
    cells: &FlatCells,
    axis: usize,
    batch: &Batch,
    out: &mut Planes,
) {
    for at in starts::<S>(batch.len.min(BATCH)) {
        store(
            Points::<S, D>::of_batch(simd, &cells.lattice, batch, at).site()[axis],
            &mut out.0[0],
            at,
        );
    }
}

/// The value of the second region, and the distance to the border.
struct Borders<'a>(&'a FlatCells);

impl Field for Borders<'_> {
    type Value = [f32; 3];

    fn space(&self) -> &Space {
        &self.0.space
    }

    fn value(&self, point: &[f64]) -> [f32; 3] {
        let CellParts { second_value, edge, .. } = self.0.parts_near(point);
        [second_value, edge, 0.0]
    }

    fn values(&self, batch: &mut Batch, out: &mut Planes, _: &mut Room) {
        #[inline(always)]
        fn with<S: Simd, const D: usize>(
            simd: S,
            cells: &FlatCells,
            batch: &Batch,
            out: &mut Planes,
        ) {
            for at in starts::<S>(batch.len.min(BATCH)) {
                let parts = Points::<S, D>::of_batch(simd, &cells.lattice, batch, at).parts();
                store(parts.second_value, &mut out.0[0], at);
                store(parts.edge, &mut out.0[1], at);
            }
        }
        match batch.dimensions {
            2 => dispatch!(simd::level(), simd => with::<_, 2>(simd, self.0, batch, out)),
            _ => dispatch!(simd::level(), simd => with::<_, 3>(simd, self.0, batch, out)),
        }
    }

    fn sweep_extent(&self, _: &Region) -> Option<[usize; 3]> {
        None
    }

    fn sweep(&self, _: &Tile, _: Target, _: &mut Room) {
        unreachable!("it has no extent for that");
    }
}
