//! Where sites and scattered points lie along an axis, which may repeat.

use crate::math::{at_most, floor};
use bytemuck::{Pod, Zeroable};

/// A whole number of steps from the origin, and a fraction of a step in [0, 1).
pub(super) type Place = (i64, f64);

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Positions {
    /// In world units.
    step: f64,
    /// With no period, this and the rest are 0.
    pub period: f64,
    /// The steps in a period.
    steps: i64,
    /// The first copy is a multiple of this, so that whole periods can be added to it exactly.
    grain: f64,
}

impl Positions {
    pub fn endless(step: f64) -> Positions {
        Positions { step, ..Positions::zeroed() }
    }

    /// The grain is the largest power of two that is at most `grain`.
    pub fn repeating(period: f64, steps: i64, grain: f64) -> Positions {
        let grain = f64::from_bits(grain.to_bits() & f64::INFINITY.to_bits());
        Positions { step: period / steps as f64, period, steps, grain }
    }

    /// The position of a place's copy in the first period.
    #[inline]
    pub fn first_copy(&self, (whole, fraction): Place) -> f64 {
        if self.steps == 0 {
            return (whole as f64 + fraction) * self.step;
        }
        let exact = (whole.rem_euclid(self.steps) as f64 + fraction) * self.step;
        at_most((exact / self.grain).floor() * self.grain, self.period.next_down())
    }

    #[inline]
    pub fn of(&self, place: Place) -> f64 {
        match self.steps {
            0 => self.first_copy(place),
            steps => self.first_copy(place) + place.0.div_euclid(steps) as f64 * self.period,
        }
    }

    /// The whole steps from the origin to `x`, once `more` steps are added.
    pub fn steps_to(&self, x: f64, more: f64) -> i64 {
        floor(x / self.step + more)
    }
}
