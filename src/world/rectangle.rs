//! The half-open rectangles whose sites or scattered points are listed.

use super::coordinates;
use crate::Result;
use crate::error::require;

pub(super) const RECTANGLE: &str = "the rectangle";

/// What limits the work of a list.
pub(super) struct Budget {
    /// What is listed, and what the sides are measured in.
    pub items: &'static str,
    pub units: &'static str,
    /// What is added to each side, for the work that is done around the rectangle.
    pub margin: f64,
    pub area: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub start: [f64; 2],
    pub end: [f64; 2],
}

impl Rectangle {
    /// `limit` is the largest coordinate, and `unit` is the length of one of the budget's units.
    pub fn check(&self, limit: f64, unit: f64, budget: &Budget) -> Result<()> {
        coordinates(&self.start, "0", limit)?;
        coordinates(&self.end, "1", limit)?;
        let Rectangle { start: [x0, y0], end: [x1, y1] } = *self;
        for (name, lo, hi) in [("x", x0, x1), ("y", y0, y1)] {
            require!(lo <= hi, "{name}1 must be at least {name}0, but they are {hi:?} and {lo:?}");
        }
        let ([wide, high], Budget { items, units, margin, area }) = (self.sides(unit), budget);
        require!(
            (wide + margin) * (high + margin) <= *area,
            "{RECTANGLE} has too many {items}: it is {wide:?} by {high:?} {units}, and \
             (width + {margin:?}) × (height + {margin:?}) must be at most {area:?}"
        );
        Ok(())
    }

    /// Its width and its height, in such units.
    pub fn sides(&self, unit: f64) -> [f64; 2] {
        [0, 1].map(|axis| (self.end[axis] - self.start[axis]) / unit)
    }

    #[inline]
    pub fn holds(&self, point: [f64; 2]) -> bool {
        (0..2).all(|axis| (self.start[axis]..self.end[axis]).contains(&point[axis]))
    }
}
