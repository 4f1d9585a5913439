//! The `p` of NumPy's `choice`.

use super::items::running_sums;
use crate::Result;
use crate::error::require;
use crate::memory::reserved;

/// Running sums, as shares of the last.
pub(super) struct Chances(Vec<f64>);

impl Chances {
    pub(super) fn new(n: u64, p: &[f64]) -> Result<Chances> {
        let len = p.len();
        require!(len as u64 == n, "p must have one entry for each of the {n} items, not {len}");
        for (index, &chance) in p.iter().enumerate() {
            let allowed = (0.0..=f64::MAX).contains(&chance);
            require!(allowed, "p[{index}] must be finite and at least 0, not {chance:?}");
        }
        // NumPy allows an array of singles more error. Here, only their values can show the type.
        let are_singles = p.iter().all(|&chance| f64::from(chance as f32) == chance);
        let epsilon = if are_singles { f32::EPSILON.into() } else { f64::EPSILON };
        let mut chances = Chances(reserved(len, "p")?);
        let total = chances.reweigh(p);
        require!((total - 1.0).abs() <= epsilon.sqrt(), "p must add up to 1, not {total:?}");
        Ok(chances)
    }

    /// Takes as many weights as it was made with, and gives their total.
    pub(super) fn reweigh(&mut self, weights: &[f64]) -> f64 {
        self.0.clear();
        self.0.extend(running_sums(weights));
        let total = self.0.last().copied().unwrap_or(0.0);
        self.0.iter_mut().for_each(|sum| *sum /= total);
        total
    }

    /// The index that a float in [0, 1) falls on. Its weight is above 0.
    pub(super) fn place(&self, unit: f64) -> u64 {
        self.0.partition_point(|&share| share <= unit) as u64
    }
}
