//! `Cells`: Voronoi regions.

use super::batch::{Batch, Planes};
use super::calls::{field_calls, setters};
use super::field::Field;
use super::lanes::LANES;
use super::lattice::{Lattice, lattice};
use super::nearest::Points;
use super::parts::{CellParts, nearest_site};
use super::region::Region;
use super::scratch::Room;
use super::space::Space;
use super::tile::{SPAN, Target, Tile};
use super::{length, voronoi};
use crate::key::Domain;
use crate::{Keyed, Result, simd};
use bytemuck::{Pod, Zeroable};
use fearless_simd::dispatch;
use std::fmt;

/// The options of [`Cells::new`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CellsOptions {
    /// The most that each coordinate is bent, in world units. With 0, borders are straight.
    pub warp: f64,
    /// The length along x after which the field repeats: 0, the default, or at least twice the size.
    pub period_x: f64,
    /// The length along y after which the field repeats: 0, the default, or at least twice the size.
    pub period_y: f64,
    /// The length along z after which the field repeats: 0, the default, or at least twice the size.
    pub period_z: f64,
}

impl CellsOptions {
    setters!(warp: f64, period_x: f64, period_y: f64, period_z: f64);
}

/// Endless Voronoi regions around random sites, in two or three dimensions.
///
/// Each result is the distances to the nearest and the second nearest site, in units of the size,
/// and then the region's own value in [0, 1). Coordinates may reach 2^48 times the size.
///
/// ```
/// use sameseed::{Cells, CellsOptions, Rng};
///
/// let realms = Cells::new(&Rng::new(12345)?.derive("realms"), 300.0, CellsOptions::default())?;
/// let [nearest, second, value] = realms.at(10.0, 20.0)?;
/// let is_border = second - nearest < 0.02;
/// let [x, y] = realms.site(10.0, 20.0)?;
/// assert_eq!(realms.at(x, y)?[2], value);
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[repr(transparent)]
pub struct Cells(pub(crate) FlatCells);

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FlatCells {
    pub(super) space: Space,
    pub(super) lattice: Lattice,
}

impl Cells {
    /// Regions with one site in each square or cube of side `size`, from 1e-30 to 1e30. It depends
    /// on the generator's key and takes no numbers from it.
    pub fn new(rng: &impl Keyed, size: f64, options: CellsOptions) -> Result<Cells> {
        length("size", size)?;
        let periods = [options.period_x, options.period_y, options.period_z];
        let space = Space::new(rng.stream_key(), size, 1.0, options.warp, periods)?;
        let lattice = lattice(rng.stream_key(), (Domain::Cells, 0), 1.0 / size, space.periods);
        Ok(Cells(FlatCells { space, lattice }))
    }

    /// The site of the region that holds a point, the same for all of the region. A warp moves
    /// regions and not sites, so a strong one can leave a site outside its own region. With a
    /// period, it is the copy that lies from 0 to the period.
    pub fn site(&self, x: f64, y: f64) -> Result<[f64; 2]> {
        self.0.site([x, y])
    }

    /// [`site`](Self::site) in three dimensions.
    pub fn site_3d(&self, x: f64, y: f64, z: f64) -> Result<[f64; 3]> {
        self.0.site([x, y, z])
    }
}

field_calls!(Cells, [f32; 3]);

impl FlatCells {
    /// For each axis, the node of a point's nearest site, and where the site is in that cell, from
    /// 0 to 1. With a period, the node may be a copy outside the first.
    pub(super) fn nearest_site<const D: usize>(
        &self,
        mut point: [f64; D],
    ) -> Result<[(i64, f32); D]> {
        self.space.locate(&mut point)?;
        let site = self.site_near(&point);
        Ok(std::array::from_fn(|axis| site[axis]))
    }

    /// The same for a point that is already bent.
    pub(super) fn site_near(&self, point: &[f64]) -> [(i64, f32); 3] {
        let site = dispatch!(simd::level(), simd => {
            let [x, y, z] = match point.len() {
                2 => Points::<_, 2>::splat(simd, &self.lattice, point).site(),
                _ => Points::<_, 3>::splat(simd, &self.lattice, point).site(),
            };
            [x[0], y[0], z[0]]
        });
        let along =
            |axis: usize| Some(nearest_site(&self.lattice[axis], *point.get(axis)?, site[axis]));
        [0, 1, 2].map(|axis| along(axis).unwrap_or_default())
    }

    pub(super) fn parts_near(&self, point: &[f64]) -> CellParts<f32> {
        dispatch!(simd::level(), simd => {
            let CellParts { second_value, edge } = match point.len() {
                2 => Points::<_, 2>::splat(simd, &self.lattice, point).parts(),
                _ => Points::<_, 3>::splat(simd, &self.lattice, point).parts(),
            };
            CellParts { second_value: second_value[0], edge: edge[0] }
        })
    }

    /// Of such a site along an axis, in the first period.
    pub(super) fn position(&self, axis: usize, site: (i64, f32)) -> f64 {
        self.positions(axis).first_copy(self.place(axis, site))
    }

    fn site<const D: usize>(&self, point: [f64; D]) -> Result<[f64; D]> {
        let site = self.nearest_site(point)?;
        Ok(std::array::from_fn(|axis| self.position(axis, site[axis])))
    }
}

impl Field for FlatCells {
    type Value = [f32; 3];

    fn space(&self) -> &Space {
        &self.space
    }

    fn value(&self, point: &[f64]) -> [f32; 3] {
        dispatch!(simd::level(), simd => {
            let [nearest, second, value] = match point.len() {
                2 => Points::<_, 2>::splat(simd, &self.lattice, point).find(),
                _ => Points::<_, 3>::splat(simd, &self.lattice, point).find(),
            };
            [nearest[0], second[0], value[0]]
        })
    }

    #[inline(never)]
    fn values(&self, batch: &mut Batch, out: &mut Planes, Room { lists, .. }: &mut Room) {
        match batch.dimensions {
            2 => {
                dispatch!(simd::level(), simd => voronoi::batch::<_, 2>(simd, &self.lattice, batch, out, lists))
            }
            _ => {
                dispatch!(simd::level(), simd => voronoi::batch::<_, 3>(simd, &self.lattice, batch, out, lists))
            }
        }
    }

    fn sweep_extent(&self, region: &Region) -> Option<[usize; 3]> {
        let [width, height, _] = region.extent;
        (width >= LANES / 2 && height >= LANES / 2).then_some([SPAN; 3])
    }

    #[inline(never)]
    fn sweep(&self, tile: &Tile, target: Target, Room { lists, .. }: &mut Room) {
        match tile.dimensions {
            2 => {
                dispatch!(simd::level(), simd => voronoi::sweep::<_, 2>(simd, &self.lattice, tile, target, lists))
            }
            _ => {
                dispatch!(simd::level(), simd => voronoi::sweep::<_, 3>(simd, &self.lattice, tile, target, lists))
            }
        }
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Space { size, periods: [period_x, period_y, period_z], warp, .. } = self.0.space;
        let options = CellsOptions { warp: warp.reach, period_x, period_y, period_z };
        let mut fields = f.debug_struct("Cells");
        fields.field("size", &size).field("options", &options).finish_non_exhaustive()
    }
}
