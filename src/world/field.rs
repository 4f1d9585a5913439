//! What `Noise` and `Cells` share: the ways to cover points, grids and volumes.

use super::batch::{BATCH, Batch, Planes, place, unpack};
use super::region::Region;
use super::scratch::{self, Room, Scratch};
use super::space::Space;
use super::tile::{Target, Tile};
use super::{spans, sweep};
use crate::Result;
use crate::error::require;
use crate::memory::zeroed;
use crate::simd::vectorized;
use bytemuck::{Pod, must_cast_slice_mut};

fn holds(given: usize, len: usize, name: &str) -> Result<()> {
    require!(given == len, "out must hold {name} = {len} results, not {given}");
    Ok(())
}

const POINTS: &str = "the length of xs";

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
        let Scratch { tile, batch, planes, room } = &mut *scratch::borrow();
        let (Space { warp, periods, .. }, [width, height, _]) = (self.space(), region.extent);
        let swept = self.sweep_extent(region).filter(|_| !warp.is_active());
        let most = swept.unwrap_or_else(|| region.batch_extent());
        region.for_each_tile((most, *periods), tile, |tile, first| {
            let strides = [width * Self::PARTS, width * height * Self::PARTS];
            let target = Target { out: &mut out[first * Self::PARTS..], strides };
            if swept.is_some() {
                return self.sweep(tile, target, room);
            }
            if warp.is_active() && sweep::pays(tile.extent) {
                warp.sweep(tile, planes, room);
                batch.list(tile, Some((warp.reach, planes)));
            } else {
                batch.list(tile, None);
                warp.bend_batch(batch, planes, room);
            }
            self.values(batch, planes, room);
            match Self::PARTS {
                1 => place::<1>(planes, tile.extent, target),
                _ => place::<3>(planes, tile.extent, target),
            }
        });
    }

    #[inline(never)]
    fn visit(&self, axes: &[&[f64]], out: &mut [Self::Value]) {
        let (space, Scratch { batch, planes, room, .. }) = (self.space(), &mut *scratch::borrow());
        for span in spans(out.len(), BATCH) {
            for (slots, xs) in batch.axes.iter_mut().zip(axes) {
                slots[..span.len()].copy_from_slice(&xs[span.clone()]);
            }
            batch.close(axes.len(), span.len());
            batch.reduce(space.periods);
            space.warp.bend_batch(batch, planes, room);
            self.values(batch, planes, room);
            let out = must_cast_slice_mut(&mut out[span]);
            vectorized(
                #[inline(always)]
                || unpack(&planes.from(0)[..Self::PARTS], out),
            );
        }
    }

    #[inline(always)]
    fn at(&self, point: &mut [f64]) -> Result<Self::Value> {
        self.space().locate(point)?;
        Ok(self.value(point))
    }

    fn points(&self, axes: &[&[f64]]) -> Result<Vec<Self::Value>> {
        let mut out = zeroed(self.space().points_len(axes)?, POINTS)?;
        self.visit(axes, &mut out);
        Ok(out)
    }

    fn fill_points(&self, axes: &[&[f64]], out: &mut [Self::Value]) -> Result<()> {
        holds(out.len(), self.space().points_len(axes)?, POINTS)?;
        self.visit(axes, out);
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
