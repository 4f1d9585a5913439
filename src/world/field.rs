//! What `Noise` and `Cells` share: the ways to cover points, grids and volumes.

use super::batch::{BATCH, Batch, Planes, place, unpack};
use super::region::Region;
use super::scratch::{self, Room, Scratch};
use super::space::Space;
use super::spans;
use super::tile::{Target, Tile};
use crate::Result;
use crate::error::require;
use crate::memory::zeroed;
use crate::simd::{self, vectorized};
use bytemuck::{Pod, must_cast_slice_mut};
use fearless_simd::dispatch;
use std::ops::Range;

pub(crate) fn holds(given: usize, len: usize, name: &str) -> Result<()> {
    require!(given == len, "out must hold {name} = {len} results, not {given}");
    Ok(())
}

const POINTS: &str = "the length of xs";

/// Writes a span of some points to a batch.
type Lister<'a> = dyn Fn(Range<usize>, &mut Batch) + 'a;

type Visitor<'a> = dyn FnMut(Range<usize>, &mut Batch, &mut Planes, &mut Room) + 'a;

/// Gives `visit` each span of `len` points, once they are bent.
#[inline(never)]
pub(super) fn for_each_batch(
    space: &Space,
    (dimensions, len): (usize, usize),
    list: &Lister,
    visit: &mut Visitor,
) {
    let Scratch { batch, planes, room, .. } = &mut *scratch::borrow();
    for span in spans(len, BATCH) {
        list(span.clone(), batch);
        batch.close(dimensions, span.len());
        batch.reduce(space.periods);
        space.warp.bend_batch(batch, planes, room);
        visit(span, batch, planes, room);
    }
}

pub(super) trait Field {
    type Value: Pod;

    /// The numbers in a value.
    const PARTS: usize = size_of::<Self::Value>() / size_of::<f32>();

    fn space(&self) -> &Space;

    /// The value at a point that is already warped.
    fn value(&self, point: &[f64]) -> Self::Value;

    /// The same for a batch, which it may spoil.
    fn values(&self, batch: &mut Batch, out: &mut Planes, room: &mut Room);

    /// The largest tile for [`sweep`](Self::sweep), if that is the faster way to cover a region.
    fn sweep_extent(&self, region: &Region) -> Option<[usize; 3]>;

    /// The values of a tile with no warp, which share work along its rows and columns.
    fn sweep(&self, tile: &Tile, target: Target, room: &mut Room);

    /// Fills a region that is not empty.
    #[inline(never)]
    fn cover(&self, region: &Region, out: &mut [f32]) {
        let (Space { warp, periods, .. }, [width, height, _]) = (self.space(), region.extent);
        let swept = self.sweep_extent(region).filter(|_| !warp.is_active());
        if swept.is_none() && region.is_thin() {
            return self.visit(
                region.dimensions,
                &|span, batch| region.list_points(span, batch),
                out,
            );
        }
        let Scratch { tile, batch, planes, room } = &mut *scratch::borrow();
        let most = swept.unwrap_or_else(|| region.batch_extent());
        region.for_each_tile((most, *periods), tile, |tile, first| {
            let strides = [width * Self::PARTS, width * height * Self::PARTS];
            let target = Target { out: &mut out[first * Self::PARTS..], strides };
            if swept.is_some() {
                return self.sweep(tile, target, room);
            }
            warp.list(tile, batch, planes, room);
            self.values(batch, planes, room);
            match Self::PARTS {
                1 => dispatch!(simd::level(), simd => place::<_, 1>(simd, planes, tile.extent, target)),
                _ => dispatch!(simd::level(), simd => place::<_, 3>(simd, planes, tile.extent, target)),
            }
        });
    }

    /// Fills `out` for points that `list` writes.
    fn visit(&self, dimensions: usize, list: &Lister, out: &mut [f32]) {
        let len = out.len() / Self::PARTS;
        for_each_batch(self.space(), (dimensions, len), list, &mut |span, batch, planes, room| {
            self.values(batch, planes, room);
            let out = &mut out[span.start * Self::PARTS..span.end * Self::PARTS];
            vectorized(
                #[inline(always)]
                || unpack(&planes.from(0)[..Self::PARTS], out),
            );
        });
    }

    fn visit_lists(&self, axes: &[&[f64]], out: &mut [f32]) {
        self.visit(axes.len(), &|span, batch| batch.copy(axes, span), out);
    }

    #[inline(always)]
    fn at(&self, point: &mut [f64]) -> Result<Self::Value> {
        self.space().locate(point)?;
        Ok(self.value(point))
    }

    fn points(&self, axes: &[&[f64]]) -> Result<Vec<Self::Value>> {
        let mut out = zeroed(self.space().points_len(axes)?, POINTS)?;
        self.visit_lists(axes, must_cast_slice_mut(&mut out));
        Ok(out)
    }

    fn fill_points(&self, axes: &[&[f64]], out: &mut [Self::Value]) -> Result<()> {
        holds(out.len(), self.space().points_len(axes)?, POINTS)?;
        self.visit_lists(axes, must_cast_slice_mut(out));
        Ok(())
    }

    fn region_len(&self, region: &Region) -> Result<usize> {
        region.checked_len(self.space().limit, size_of::<Self::Value>())
    }

    fn region(&self, region: &Region) -> Result<Vec<Self::Value>> {
        let mut out = zeroed(self.region_len(region)?, region.size_name())?;
        self.fill_region(region, &mut out)?;
        Ok(out)
    }

    fn fill_region(&self, region: &Region, out: &mut [Self::Value]) -> Result<()> {
        holds(out.len(), self.region_len(region)?, region.size_name())?;
        if !out.is_empty() {
            self.cover(region, must_cast_slice_mut(out));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::tile::SPAN;
    use crate::{Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Rng};

    /// A list that rises, falls, repeats itself or is in no order, with its axes in any order.
    fn check_any_lists<F: Field>(field: &F, rng: &mut Rng) {
        let Scratch { tile, room, .. } = &mut *scratch::borrow();
        (tile.dimensions, tile.extent) = (rng.between(2, 3).unwrap(), [1; 3]);
        for axis in 0..tile.dimensions {
            let most = *rng.pick(&[2, 9, if axis == 2 { 20 } else { SPAN }]).unwrap();
            let (len, step) =
                (rng.between(1, most).unwrap(), *rng.pick(&[-1.0, 0.3, 9.0]).unwrap());
            let (mut x, least) =
                (rng.uniform(-1e4, 1e4).unwrap(), *rng.pick(&[-2.0, 0.0]).unwrap());
            for slot in &mut tile.axes[axis][..len] {
                x += step * rng.uniform(least, 2.0).unwrap();
                *slot = x;
            }
            dispatch!(simd::level(), simd => tile.close(simd, axis, len));
        }
        let [width, height, depth] = tile.extent;
        let row = (width + rng.between(0, 2).unwrap()) * F::PARTS;
        let strides = *rng.pick(&[[row, row * height], [row * depth, row]]).unwrap();
        let mut out = vec![7.0; row * height * depth];
        let mut expected = out.clone();
        field.sweep(tile, Target { out: &mut out, strides }, room);
        for (z, y, x) in
            (0..width * height * depth).map(|i| (i / width / height, i / width % height, i % width))
        {
            let point = [tile.axes[0][x], tile.axes[1][y], tile.axes[2][z]];
            let value = [field.value(&point[..tile.dimensions])];
            let at = z * strides[1] + y * strides[0] + x * F::PARTS;
            expected[at..at + F::PARTS].copy_from_slice(bytemuck::cast_slice(&value));
        }
        assert!(out == expected, "{:?} at {:?}", tile.extent, tile.bounds);
    }

    #[test]
    fn a_sweep_takes_any_lists_and_leaves_the_gaps_between_its_rows() {
        for width in simd::available() {
            simd::limit(width);
            let mut rng = Rng::new(25).unwrap();
            for round in 0..150 {
                let kind = [NoiseKind::Smooth, NoiseKind::Perlin][round % 2];
                let fold = [Fold::None, Fold::Ridged][round / 2 % 2];
                let options = NoiseOptions::default().kind(kind).fold(fold).lacunarity(1.5);
                let options = options.octaves(rng.between(1, 11).unwrap());
                check_any_lists(&Noise::new(&rng, 50.0, options).unwrap().0, &mut rng);
                check_any_lists(
                    &Cells::new(&rng, 30.0, CellsOptions::default()).unwrap().0,
                    &mut rng,
                );
            }
        }
    }
}
