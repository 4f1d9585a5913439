//! `Scatter`: endless blue noise.

use super::calls::setters;
use super::darts::{CELL, Darts, RADIUS, TILE, Tile};
use super::positions::Positions;
use super::rectangle::{Budget, RECTANGLE, Rectangle};
use super::{length, period, spans};
use crate::math::{at_most, floor};
use crate::memory::{reserved, too_large};
use crate::{Keyed, Result};
use bytemuck::{Pod, Zeroable};
use std::fmt;

/// The largest coordinate, in radii. Rounding then moves a point by under a fifth of a unit.
const MAX_RADII: f64 = (1u64 << 38) as f64;

/// The same with a period, where a coordinate is rounded more often. It is the longest period too.
const MAX_RADII_WITH_PERIOD: f64 = (1u64 << 36) as f64;

/// In radii. It is coarse enough for every copy of a point to be exact.
const GRAIN: f64 = 1.0 / (1 << 15) as f64;

const BUDGET: Budget = Budget { items: "points", units: "radii", margin: 20.0, area: 1e8 };

/// The largest area of a band, in square radii. That is about two million points.
const BAND_AREA: f64 = 3.5e6;

/// Points to a square radius, with a little to spare.
const DENSITY: f64 = 0.58;

/// The options of [`Scatter::with_options`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ScatterOptions {
    /// The distance along x after which the pattern repeats, from 2 to 2^36 radii. 0 means never.
    pub period_x: f64,
    /// The same along y.
    pub period_y: f64,
}

impl ScatterOptions {
    setters!(period_x: f64, period_y: f64);
}

/// One endless pattern of points that are evenly spread, and at least a radius apart.
///
/// ```
/// use sameseed::{Rng, Scatter};
///
/// let trees = Scatter::new(&Rng::new(12345)?.derive("trees"), 4.0)?;
/// for [x, y, value] in trees.within(0.0, 0.0, 32.0, 32.0)? {
///     let is_oak = value < 0.25;
/// }
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[repr(transparent)]
pub struct Scatter(pub(crate) FlatScatter);

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FlatScatter {
    radius: f64,
    limit: f64,
    darts: Darts,
    /// Their steps are the units of the darts.
    axes: [Positions; 2],
}

impl Scatter {
    /// Points at least `radius` apart, from 1e-30 to 1e30, with about 0.57 points in a square that
    /// is one radius wide. It depends on the generator's key and takes no numbers from it.
    pub fn new(rng: &impl Keyed, radius: f64) -> Result<Scatter> {
        Scatter::with_options(rng, radius, ScatterOptions::default())
    }

    /// [`new`](Self::new) for a pattern that may repeat. Points keep their distance across the seam.
    ///
    /// ```
    /// use sameseed::{Rng, Scatter, ScatterOptions};
    ///
    /// let wrapping = ScatterOptions::default().period_x(100.0);
    /// let trees = Scatter::with_options(&Rng::new(12345)?, 4.0, wrapping)?;
    /// let [x, y, value] = trees.within(0.0, 0.0, 32.0, 32.0)?[0];
    /// assert_eq!(trees.within(100.0, 0.0, 132.0, 32.0)?[0], [x + 100.0, y, value]);
    /// # Ok::<(), sameseed::Error>(())
    /// ```
    pub fn with_options(rng: &impl Keyed, radius: f64, options: ScatterOptions) -> Result<Scatter> {
        length("radius", radius)?;
        let (unit, longest) = (radius / f64::from(RADIUS), radius * MAX_RADII_WITH_PERIOD);
        let periods = [options.period_x, options.period_y];
        let periods = period::checked(periods, ("radius", radius), longest)?;
        // Rounding down stretches the cells, so that points are no closer than without a period.
        let cells = periods.map(|period| floor(period / (f64::from(CELL) * unit)));
        let axes = [0, 1].map(|axis| match cells[axis] {
            0 => Positions::endless(unit),
            cells => Positions::repeating(periods[axis], cells * i64::from(CELL), radius * GRAIN),
        });
        let limit = if cells == [0; 2] { radius * MAX_RADII } else { longest };
        Ok(Scatter(FlatScatter { radius, limit, darts: Darts::new(rng.stream_key(), cells), axes }))
    }

    /// The points with `x0` ≤ x < `x1` and `y0` ≤ y < `y1`, sorted by y and then by x. Each is x, y
    /// and a value of its own in [0, 1).
    ///
    /// Coordinates may reach 2^38 radii, or 2^36 with a period. With 20 radii added to its width
    /// and its height, the rectangle may cover 10^8 square radii, which is about 57 million points.
    pub fn within(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Vec<[f64; 3]>> {
        let (FlatScatter { radius, darts, axes, .. }, rectangle) =
            (&self.0, self.checked(x0, y0, x1, y1)?);
        // A unit to spare on each side, since the final doubles decide what is inside.
        let cell = |axis: usize, x, spare| axes[axis].steps_to(x, spare).div_euclid(CELL.into());
        let (left, top) = (cell(0, x0, -1.0), cell(1, y0, -1.0));
        let (width, height) =
            ((cell(0, x1, 1.0) - left + 1) as usize, (cell(1, y1, 1.0) - top + 1) as usize);
        let mut tile = Tile::new(width.min(TILE), height.min(TILE))?;
        let [wide, high] = rectangle.sides(*radius);
        let expected = (wide * high * DENSITY) as usize + 4 * (width.min(TILE) + height.min(TILE));
        let mut points = reserved(expected, RECTANGLE)?;
        for rows in spans(height, TILE) {
            let done = points.len();
            for columns in spans(width, TILE) {
                let origin = [left + columns.start as i64, top + rows.start as i64];
                tile.make(darts, origin, [columns.len(), rows.len()]);
                points.try_reserve(tile.count()).map_err(|_| too_large(RECTANGLE))?;
                tile.for_each(|[x, y], value| {
                    let (x, y) = (axes[0].of((x, 0.0)), axes[1].of((y, 0.0)));
                    if rectangle.holds([x, y]) {
                        points.push([x, y, f64::from(value) / (1u64 << 32) as f64]);
                    }
                });
            }
            points[done..]
                .sort_unstable_by(|a, b| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
        }
        Ok(points)
    }

    pub(crate) fn radius(&self) -> f64 {
        self.0.radius
    }

    /// The y at which to end the first band of a rectangle, for a host that takes its points in
    /// pieces. It is `y1` if the rectangle is small, or if [`within`](Self::within) refuses it.
    #[doc(hidden)]
    pub fn band_end(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> f64 {
        if self.checked(x0, y0, x1, y1).is_err() {
            return y1;
        }
        // A band that is as high as a tile wastes no work. Its two ends add up to three cells.
        let tile = (TILE - 3) as f64 * f64::from(CELL) / f64::from(RADIUS);
        let wide = (x1 - x0) / self.0.radius + 1.0;
        let high = at_most(BAND_AREA / wide, tile * (1 + floor(2000.0 / wide)) as f64);
        at_most(y0 + high * self.0.radius, y1)
    }

    fn checked(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Rectangle> {
        let rectangle = Rectangle { start: [x0, y0], end: [x1, y1] };
        rectangle.check(self.0.limit, self.0.radius, &BUDGET).map(|()| rectangle)
    }
}

impl fmt::Debug for Scatter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [period_x, period_y] = self.0.axes.map(|axis| axis.period);
        let (radius, options) = (self.0.radius, ScatterOptions { period_x, period_y });
        let mut fields = f.debug_struct("Scatter");
        fields.field("radius", &radius).field("options", &options).finish_non_exhaustive()
    }
}
