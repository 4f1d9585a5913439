//! Arithmetic on tables of chances, within a budget.

use crate::error::invalid;
use crate::memory::too_large;
use crate::{Error, Result};

const MAX_TOTALS: i64 = 1_000_000;
const MAX_STEPS: usize = 100_000_000;

/// What a number in a new table costs, in steps. It keeps all of them within some tens of megabytes.
const ROOM: usize = 25;

/// Chances below this are dropped. That keeps tables narrow, and their products from being subnormal.
pub(super) const NEGLIGIBLE: f64 = 1e-50;

/// A step is a multiplication and an addition.
pub(super) struct Budget(usize);

impl Budget {
    pub fn new() -> Budget {
        Budget(MAX_STEPS)
    }

    pub fn spend(&mut self, times: usize, steps: usize) -> Result<()> {
        self.0 = self.0.checked_sub(times.saturating_mul(steps)).ok_or_else(too_costly)?;
        Ok(())
    }

    /// Pays for a table of this length, of which `old` numbers are paid for.
    pub fn room(&mut self, len: i64, old: usize) -> Result<usize> {
        let len = (len <= MAX_TOTALS).then_some(len as usize).ok_or_else(too_costly)?;
        self.spend(len.saturating_sub(old), ROOM).map(|()| len)
    }
}

#[cold]
fn too_costly() -> Error {
    invalid!(
        "the odds of these dice take too much work to calculate, but you can still roll them. The \
         limits are 10^8 steps, and tables of 10^6 totals"
    )
}

/// The chances of consecutive totals.
pub(super) struct Chances {
    least: i64,
    chances: Vec<f64>,
}

impl Chances {
    /// An empty table, to add to.
    pub fn none_below(least: i64) -> Chances {
        Chances { least, chances: Vec::new() }
    }

    pub fn certain(total: i64) -> Chances {
        Chances { least: total, chances: vec![1.0] }
    }

    /// The successes in `n` tries, whose odds of success to failure are `p` to `q`.
    pub fn binomial(n: i64, p: f64, q: f64, budget: &mut Budget) -> Result<Chances> {
        // Outwards from the peak, so that nothing underflows. That takes under 2,000 numbers.
        let peak = n.min(((n + 1) as f64 * (p / (p + q))) as i64);
        let side = |start: i64, p: f64, q: f64| {
            let ratios = (start..n).map(move |k| (n - k) as f64 * p / ((k + 1) as f64 * q));
            ratios.scan(1.0, |chance, ratio| {
                *chance *= ratio;
                (*chance >= NEGLIGIBLE).then_some(*chance)
            })
        };
        let mut chances: Vec<f64> = side(n - peak, q, p).collect();
        let least = peak - chances.len() as i64;
        chances.reverse();
        chances.extend([1.0].into_iter().chain(side(peak, p, q)));
        budget.spend(chances.len() + 4, ROOM)?;
        let whole: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= whole);
        Ok(Chances { least, chances })
    }

    /// Each total that can come, and its chance.
    pub fn iter(&self) -> impl Iterator<Item = (i64, f64)> {
        let all = (self.least..).zip(self.chances.iter().copied());
        all.filter(|&(_, chance)| chance >= NEGLIGIBLE)
    }

    pub fn is_empty(&self) -> bool {
        self.chances.is_empty()
    }

    pub fn add_one(&mut self, total: i64, chance: f64, budget: &mut Budget) -> Result<()> {
        self.stretch(total, 1, budget)?[0] += chance;
        Ok(())
    }

    /// Adds the other's chances, times `weight`, to its totals plus `shift`.
    pub fn add(
        &mut self,
        other: &Chances,
        shift: i64,
        weight: f64,
        budget: &mut Budget,
    ) -> Result<()> {
        let ours = self.stretch(other.least + shift, other.chances.len(), budget)?;
        for (ours, theirs) in ours.iter_mut().zip(&other.chances) {
            *ours += weight * theirs;
        }
        Ok(())
    }

    /// The chances of the sum of `count` independent totals.
    pub fn repeated(&self, count: i64, budget: &mut Budget) -> Result<Chances> {
        let mut sum = Chances::certain(0);
        for bit in (0..i64::BITS - count.leading_zeros()).rev() {
            sum = sum.plus(&sum, budget)?;
            if count >> bit & 1 == 1 {
                sum = self.plus(&sum, budget)?;
            }
        }
        Ok(sum)
    }

    fn plus(&self, other: &Chances, budget: &mut Budget) -> Result<Chances> {
        // What cannot be finished is not begun.
        Budget(budget.0).spend(self.iter().count(), other.chances.len())?;
        let mut sum = Chances::none_below(self.least + other.least);
        for (total, chance) in self.iter() {
            sum.add(other, total, chance, budget)?;
        }
        Ok(sum.trimmed())
    }

    pub fn trimmed(mut self) -> Chances {
        let matters = |chance: &f64| *chance >= NEGLIGIBLE;
        self.chances.truncate(self.chances.iter().rposition(matters).map_or(0, |last| last + 1));
        let first = self.chances.iter().position(matters).unwrap_or(0);
        self.chances.drain(..first);
        Chances { least: self.least + first as i64, ..self }
    }

    /// The chances of `len` totals from `start`, for which it grows if it must.
    fn stretch(&mut self, start: i64, len: usize, budget: &mut Budget) -> Result<&mut [f64]> {
        let end = budget.room(start - self.least + len as i64, self.chances.len())?;
        budget.spend(len + 4, 1)?;
        if let Some(more @ 1..) = end.checked_sub(self.chances.len()) {
            self.chances.try_reserve(more).map_err(|_| too_large("dice"))?;
            self.chances.resize(end, 0.0);
        }
        Ok(&mut self.chances[end - len..end])
    }
}
