//! The regions of `Cells` as things of their own: their names, their sites and their neighbours.

use super::cells::{Cells, FlatCells};
use super::lanes::counting;
use super::lattice::mix;
use super::positions::{Place, Positions};
use super::rectangle::{Budget, RECTANGLE, Rectangle};
use super::sites::{jitter, label};
use super::touching::touching;
use crate::math::{floor, nearest};
use crate::memory::{push, reserved};
use crate::{Result, simd};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x8, u32x8};

/// In sizes. It is as fine as a site's place in its cell.
const GRAIN: f64 = 1.0 / (1 << 24) as f64;

const BUDGET: Budget = Budget { items: "sites", units: "sizes", margin: 2.0, area: 1e7 };

/// In cells, more than rounding can move a site or the side of a rectangle.
const SPARE: f64 = 0.5;

/// Every point is within √2 cells of a site, so two sites that share a border are within 2√2.
const REACH: i64 = 3;

/// The side of a cell, in the units that make the place of every site an integer.
const CELL: i64 = 1 << 16;

/// The sites that are hashed at once.
const RUN: usize = 8;

impl Cells {
    /// Two integers that name the region at a point, to pass to `derive`. Only the copies of a
    /// region share them: with no period, those are 2^32 regions away.
    ///
    /// ```
    /// use sameseed::{Cells, CellsOptions, Rng};
    ///
    /// let world = Rng::new(12345)?;
    /// let realms = Cells::new(&world.derive("realms"), 300.0, CellsOptions::default())?;
    /// let [i, j] = realms.region(10.0, 20.0)?;
    /// let towns = world.derive("towns").derive(i).derive(j).between(1, 6)?;
    /// for [k, l] in realms.neighbours(i, j) {
    ///     assert!(realms.neighbours(k, l).contains(&[i, j]));
    /// }
    /// # Ok::<(), sameseed::Error>(())
    /// ```
    pub fn region(&self, x: f64, y: f64) -> Result<[i32; 2]> {
        Ok(self.0.name(self.0.nearest_site([x, y])?.map(|(node, _)| node)))
    }

    /// The sites with `x0` ≤ x < `x1` and `y0` ≤ y < `y1`, row by row of their squares. Each is the
    /// two integers of its [`region`](Self::region), x, y and the region's value. With a period,
    /// every copy is listed.
    ///
    /// With 2 sizes added to its width and its height, the rectangle may cover 10^7 squares.
    pub fn sites(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Vec<[f64; 5]>> {
        let (cells, rectangle) = (&self.0, Rectangle { start: [x0, y0], end: [x1, y1] });
        rectangle.check(cells.space.limit, cells.space.size, &BUDGET)?;
        let axes = [0, 1].map(|axis| cells.positions(axis));
        let [columns, rows] = [0, 1].map(|axis| {
            let node = |x, spare: f64| axes[axis].steps_to(x, cells.shift(axis) + spare);
            node(rectangle.start[axis], -SPARE)..node(rectangle.end[axis], SPARE) + 1
        });
        // The spare cells add up to a column and a row.
        let expected = (columns.end - columns.start - 1) * (rows.end - rows.start - 1);
        let mut sites = reserved(expected as usize, RECTANGLE)?;
        for j in rows {
            for first in columns.clone().step_by(RUN) {
                for (i, [u, v, value]) in (first..columns.end).zip(cells.run(first, j)) {
                    let x = axes[0].of(cells.place(0, (i, u)));
                    let y = axes[1].of(cells.place(1, (j, v)));
                    if rectangle.holds([x, y]) {
                        let [i, j] = cells.name([i, j]).map(f64::from);
                        push(&mut sites, [i, j, x, y, value.into()], RECTANGLE)?;
                    }
                }
            }
        }
        Ok(sites)
    }

    /// The regions that share a border with the region of this name, before any warp. A corner is
    /// not a border. They come by the angle at which their sites lie, from +x towards +y.
    ///
    /// With a period, `i` and `j` wrap around. No region is listed twice, or as its own neighbour.
    #[must_use]
    pub fn neighbours(&self, i: i32, j: i32) -> Vec<[i32; 2]> {
        const SIDE: usize = 2 * REACH as usize + 1;
        let (cells, [i, j]) = (&self.0, [i, j].map(i64::from));
        let (mut nodes, mut sites) = ([[0; 2]; SIDE * SIDE], [[0; 2]; SIDE * SIDE]);
        let exact = |cell: i64, place: f32| cell * CELL + (place * CELL as f32) as i64;
        for (row, down) in (-REACH..=REACH).enumerate() {
            let run = (-REACH..=REACH).zip(cells.run(i - REACH, j + down));
            for (at, (across, [u, v, _])) in (row * SIDE..).zip(run) {
                nodes[at] = [i + across, j + down];
                sites[at] = [exact(across, u), exact(down, v)];
            }
        }
        let [x, y] = sites[sites.len() / 2];
        let mut names = Vec::new();
        for index in touching(&sites.map(|site| [site[0] - x, site[1] - y])) {
            let name = cells.name(nodes[index]);
            if name != cells.name([i, j]) && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}

impl FlatCells {
    /// The hash keeps only the low 32 bits of a node, so a name loses nothing by doing the same.
    fn name(&self, node: [i64; 2]) -> [i32; 2] {
        [0, 1].map(|axis| self.lattice[axis].wrapped(node[axis]) as i32)
    }

    /// Its steps are cells.
    pub(super) fn positions(&self, axis: usize) -> Positions {
        let (size, period) = (self.space.size, self.space.periods[axis]);
        if period == 0.0 {
            return Positions::endless(size);
        }
        let cells = nearest(period * self.lattice[axis].frequency);
        Positions::repeating(period, cells as i64, size * GRAIN)
    }

    /// How far the origin is past the start of cell 0.
    fn shift(&self, axis: usize) -> f64 {
        0.5 + f64::from(self.lattice[axis].keys.offset)
    }

    /// That of the site which is `within` the cell of a node, from 0 to 1.
    #[inline]
    pub(super) fn place(&self, axis: usize, (node, within): (i64, f32)) -> Place {
        let past_node = f64::from(within) - self.shift(axis);
        let whole = floor(past_node);
        (node + whole, past_node - whole as f64)
    }

    /// The sites of row `j`, from column `i` on. Each is where it is in its cell, and its value.
    fn run(&self, i: i64, j: i64) -> [[f32; 3]; RUN] {
        #[inline(always)]
        fn with<S: Simd>(simd: S, cells: &FlatCells, i: i64, j: i64) -> [[f32; 3]; RUN] {
            let [across, down, _] = &cells.lattice;
            let columns = across.lines(across.wrapped(i), counting::<S, u32x8<S>>(simd));
            let words = mix(columns ^ down.lines(down.wrapped(j), u32x8::splat(simd, 0)));
            let [u, v] = [0, 1].map(|axis| jitter::<S, f32x8<S>>(words, 2, axis) - 1.0);
            let values: f32x8<S> = label(words);
            std::array::from_fn(|lane| [u[lane], v[lane], values[lane]])
        }
        dispatch!(simd::level(), simd => with(simd, self, i, j))
    }
}
