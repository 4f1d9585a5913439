//! Picking, shuffling and sampling. The order depends on the length alone.

use super::bulk::for_each_drawn;
use super::integer::{scaled_fetched, up_to};
use crate::error::require;
use crate::memory::{reserved, too_large, zeroed};
use crate::rng::{Generator, LentRng, generator_methods};
use crate::{Memory, Result, Rng, RngValue};
use std::collections::HashMap;

generator_methods! {
    /// One of `items`: the one at `below(items.len())`.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T> {
        Ok(&items[self.pick_index(items.len() as u64)? as usize])
    }

    /// For bindings, which keep the items to themselves.
    #[doc(hidden)]
    #[inline]
    pub fn pick_index(&mut self, n: u64) -> Result<u64> {
        require!(n > 0, "items is empty, so there is nothing to pick");
        self.below(n)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_with(items.len(), move |i, j| items.swap(i, j));
    }
}

impl RngValue {
    /// Shuffles anything that has a length and can swap two of its places.
    pub fn shuffle_with(&mut self, len: usize, mut swap: impl FnMut(usize, usize)) {
        deal_singly(self, len as u64, len, |i, j| swap(i, j as usize));
    }
}

impl<M: Memory> Rng<M> {
    /// Shuffles anything that has a length and can swap two of its places.
    #[inline]
    pub fn shuffle_with(&mut self, len: usize, mut swap: impl FnMut(usize, usize)) {
        self.lent_mut().deal(len as u64, len, move |i, j| swap(i, j as usize));
    }

    /// `k` different items from `items`: the first `k` of a shuffle.
    pub fn sample<'a, T>(&mut self, items: &'a [T], k: usize) -> Result<Vec<&'a T>> {
        check_sample(items.len() as u64, k as u64, items.len() as u64)?;
        let (mut indices, mut chosen) = (zeroed(k, "k")?, reserved(k, "k")?);
        self.sample_indices(items.len() as u64, &mut indices)?;
        chosen.extend(indices.into_iter().map(|index| &items[index as usize]));
        Ok(chosen)
    }

    /// Fills `out` with different numbers below `n`. Time and memory depend on `out` alone.
    pub fn sample_indices(&mut self, n: u64, out: &mut [u64]) -> Result<()> {
        self.lent_mut().write_sample(n, out)
    }
}

impl LentRng {
    fn write_sample(&mut self, n: u64, out: &mut [u64]) -> Result<()> {
        let k = out.len();
        check_sample(n, k as u64, n)?;
        // Only ever looked up, so its order cannot reach a result.
        let mut moved_beyond = HashMap::new();
        let most_moved = (n - k as u64).min(k as u64) as usize;
        moved_beyond.try_reserve(most_moved).map_err(|_| too_large("k"))?;
        out.iter_mut().zip(0..).for_each(|(slot, index)| *slot = index);
        self.deal(n, k, |i, j| {
            if j < k as u64 {
                out.swap(i, j as usize);
            } else {
                // Unlike `insert`, this never grows a full map for a key that it holds.
                std::mem::swap(&mut out[i], moved_beyond.entry(j).or_insert(j));
            }
        });
        Ok(())
    }

    /// [`deal_singly`], with the words fetched in bulk where that pays.
    #[inline(always)]
    fn deal(&mut self, n: u64, k: usize, mut swap: impl FnMut(usize, u64)) {
        match u32::try_from(n) {
            Ok(n) if k > 64 => for_each_drawn(self, steps(n.into(), k), move |source, i| {
                swap(i, i as u64 + scaled_fetched(source, n - i as u32));
            }),
            _ => deal_singly(&mut { self }, n, k, swap),
        }
    }
}

/// The first `k` steps of Fisher and Yates's shuffle of `n` places.
#[inline(always)]
fn deal_singly(rng: &mut impl Generator, n: u64, k: usize, mut swap: impl FnMut(usize, u64)) {
    (0..steps(n, k)).for_each(|i| swap(i, i as u64 + up_to(rng, n - 1 - i as u64)));
}

/// The last place needs no step.
fn steps(n: u64, k: usize) -> usize {
    n.saturating_sub(1).min(k as u64) as usize
}

/// Whether `k` can be sampled from `n` items with so many weights, or `n` if there are none.
/// Bindings ask before they find room for the sample.
pub fn check_sample(n: u64, k: u64, weights: u64) -> Result<()> {
    require!(weights == n, "weights must have one entry for each of the {n} items, not {weights}");
    require!(k <= n, "k must be at most the number of items, {n}, not {k}");
    Ok(())
}
