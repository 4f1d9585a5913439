//! Godot 4's `RandomNumberGenerator`.

use super::saved::{Saved, halves, saved};
use crate::engine::{Engine, Pcg32};
use crate::error::require;
use crate::sample::finite;
use crate::{Integer, Result};

/// Godot passes PCG's default increment where PCG wants the number of a stream.
const INCREMENT: u64 = 1442695040888963407 << 1 | 1;

/// Godot 4's `RandomNumberGenerator` after its `seed` is set, in a build that uses 32-bit floats.
#[derive(Clone)]
pub struct Godot(pub(crate) Pcg32);

saved!(Godot);

impl Godot {
    /// Starts from an integer.
    pub fn new(seed: impl Integer) -> Godot {
        let mut engine = Pcg32::new(0, INCREMENT);
        engine.seed(seed.widen() as u64);
        Godot(engine)
    }

    /// Godot's own `state`.
    pub fn state(&self) -> i64 {
        self.0.words()[0].cast_signed()
    }

    /// Continues from a `state` that Godot, or this class, gave.
    pub fn set_state(&mut self, state: i64) {
        self.0 = Pcg32::new(state.cast_unsigned(), INCREMENT);
    }

    /// Any unsigned 32-bit integer.
    #[inline]
    pub fn randi(&mut self) -> u32 {
        self.0.step() as u32
    }

    /// A 32-bit float from 0 to 1, both included.
    pub fn randf(&mut self) -> f32 {
        let Some(exponent) = self.randi().checked_ilog2() else { return 0.0 };
        (self.randi() | 0x8000_0001) as f32 / (1u64 << (63 - exponent)) as f32
    }

    /// An integer from `a` to `b`, both included, which may come in either order.
    pub fn randi_range(&mut self, a: i32, b: i32) -> i32 {
        if a == b {
            return a;
        }
        let count = u64::from(a.abs_diff(b)) + 1;
        loop {
            let word = u64::from(self.randi());
            if word >= (1 << 32) % count {
                return a.min(b).wrapping_add_unsigned((word % count) as u32);
            }
        }
    }

    /// A 32-bit float from `a` to `b`, both included.
    pub fn randf_range(&mut self, a: f32, b: f32) -> Result<f32> {
        finite("a", a.into())?;
        finite("b", b.into())?;
        finite("b - a", (b - a).into())?;
        Ok(self.randf() * (b - a) + a)
    }

    /// An index, picked by weight, or −1 if no weight is above 0. The weights are 32-bit floats.
    pub fn rand_weighted(&mut self, weights: &[f64]) -> Result<i64> {
        require!(!weights.is_empty(), "weights is empty");
        let singles = || weights.iter().map(|&weight| weight as f32);
        let total: f32 = singles().sum();
        require!(total.is_finite(), "weights must have a total that is finite as a 32-bit float");
        let mut left = self.randf() * total;
        let passed = singles().position(|weight| {
            left -= weight;
            left < 0.0
        });
        let index = passed.or_else(|| singles().rposition(|weight| weight > 0.0));
        Ok(index.map_or(-1, |index| index as i64))
    }
}

impl Saved for Godot {
    fn words(&self) -> Vec<u64> {
        halves(self.state().cast_unsigned()).into()
    }

    fn from_words(words: &[u64]) -> Option<Godot> {
        let &[low, high] = words else { return None };
        Some(Godot(Pcg32::new(high << 32 | low, INCREMENT)))
    }
}
