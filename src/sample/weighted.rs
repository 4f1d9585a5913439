//! Choices by weight.

use super::bulk::for_each_drawn;
use super::unit::{neg_ln, open_unit};
use super::{Source, check_sample};
use crate::error::require;
use crate::math::{elementary::exp, ln};
use crate::memory::{collected, reserved};
use crate::rng::{LentRng, generator_methods};
use crate::{Index, Memory, Result, Rng};
use std::collections::BinaryHeap;

/// The index of the first largest weight.
pub(super) fn heaviest(weights: &[f64]) -> Result<usize> {
    require!(!weights.is_empty(), "weights is empty");
    let (mut heaviest, mut most) = (0, 0.0);
    for (index, &weight) in weights.iter().enumerate() {
        // Nearly every weight is neither refused nor a record, and so takes this one branch.
        if !(0.0..=most).contains(&weight) {
            let allowed = (0.0..=f64::MAX).contains(&weight);
            require!(allowed, "weights[{index}] must be finite and at least 0, not {weight:?}");
            (heaviest, most) = (index, weight);
        }
    }
    require!(most > 0.0, "weights are all 0");
    Ok(heaviest)
}

/// Each weight over the largest, so that sums neither overflow nor underflow.
pub(super) fn relative(weights: &[f64], heaviest: usize) -> impl Iterator<Item = f64> {
    weights.iter().map(move |weight| weight / weights[heaviest])
}

/// The running sums of the relative weights, and their total. A float below 1 times the total is
/// below the total, so some running sum passes it.
fn running_sums(weights: &[f64]) -> Result<(impl Iterator<Item = f64>, f64)> {
    let heaviest = heaviest(weights)?;
    let sums = relative(weights, heaviest).scan(0.0, |sum, weight| {
        *sum += weight;
        Some(*sum)
    });
    Ok((sums, relative(weights, heaviest).sum()))
}

generator_methods! {
    /// An index, picked by weight. Twice the weight means twice the chance. For many draws, make a
    /// [`Weighted`](crate::Weighted).
    pub fn weighted(&mut self, weights: &[f64]) -> Result<usize> {
        let (sums, total) = running_sums(weights)?;
        let target = self.f64() * total;
        Ok(sums.take_while(|&sum| sum <= target).count())
    }
}

impl<M: Memory> Rng<M> {
    /// [`weighted`](Self::weighted) in bulk.
    pub fn fill_weighted<I: Index>(&mut self, weights: &[f64], out: &mut [I]) -> Result<()> {
        let (sums, total) = running_sums(weights)?;
        let sums = collected(weights.len(), sums, "weights")?;
        out.fill_with(|| {
            let target = self.f64() * total;
            I::new(sums.partition_point(|&sum| sum <= target))
        });
        Ok(())
    }

    /// `k` different items from `items`, each picked by weight from those still left.
    pub fn sample_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        k: usize,
        weights: &[f64],
    ) -> Result<Vec<&'a T>> {
        check_sample(items.len() as u64, k as u64, weights.len() as u64)?;
        let mut chosen = reserved(k, "k")?;
        chosen.extend(self.lent_mut().race(weights, k)?.map(|index| &items[index]));
        Ok(chosen)
    }

    /// Fills `out` with different indices, each picked by weight from those still left.
    pub fn sample_weighted_indices<I: Index>(
        &mut self,
        weights: &[f64],
        out: &mut [I],
    ) -> Result<()> {
        let winners = self.lent_mut().race(weights, out.len())?;
        out.iter_mut().zip(winners).for_each(|(slot, index)| *slot = I::new(index));
        Ok(())
    }
}

impl LentRng {
    /// The first `k` to finish, where each takes an exponential time over its weight (Efraimidis
    /// and Spirakis). Logarithms keep the tiniest weights apart.
    fn race(&mut self, weights: &[f64], k: usize) -> Result<impl Iterator<Item = usize> + use<>> {
        heaviest(weights)?;
        let count = weights.iter().filter(|&&weight| weight > 0.0).count();
        require!(k <= count, "k must be at most the number of weights above 0, {count}, not {k}");

        // A heap keeps the k earliest.
        let mut earliest = BinaryHeap::from(reserved(k + 1, "k")?);
        // Once it is full, only an exponential below so much of its weight can join.
        let mut bar = None;
        // A weight of 0 draws too, so that disabling an item leaves the others' times alone.
        for_each_drawn(self, weights.len(), |source, index| {
            let (word, weight): (u64, _) = (source.word(), weights[index]);
            // 1 − u is below −ln u, and takes no logarithm.
            if bar.is_some_and(|bar| 1.0 - open_unit(word >> 12) > weight * bar) || weight == 0.0 {
                return;
            }
            earliest
                .push((sortable((ln(neg_ln(word)) - ln(weight)).to_bits().cast_signed()), index));
            if earliest.len() > k {
                earliest.pop();
                let last = earliest
                    .peek()
                    .map(|&(time, _)| f64::from_bits(sortable(time).cast_unsigned()));
                // With a margin for rounding, and only where no product can lose its digits.
                bar = last.filter(|time| time.abs() < 300.0).map(|time| exp(time + 1e-9));
            }
        });
        Ok(earliest.into_sorted_vec().into_iter().map(|(_, index)| index))
    }
}

/// Makes the bits of floats sort as their values do. Done twice, it gives them back.
fn sortable(bits: i64) -> i64 {
    if bits < 0 { bits ^ i64::MAX } else { bits }
}
