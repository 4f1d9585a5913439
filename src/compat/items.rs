//! What the runtimes' calls on items share.

use crate::Result;
use crate::error::require;
use crate::memory::{collected, reserved, too_large};

pub(super) fn not_empty(n: u64) -> Result<()> {
    require!(n > 0, "items is empty, so there is nothing to choose");
    Ok(())
}

/// `attempt` tries for an index under its argument, and is asked again if it gives more. A failure
/// swaps a place with itself, since a CPU could not guess a branch.
pub(super) fn shuffle_backwards<T>(items: &mut [T], mut attempt: impl FnMut(u64) -> u64) {
    let mut left = items.len();
    while left > 1 {
        let (last, index) = (left - 1, attempt(left as u64));
        items.swap(last, index.min(last as u64) as usize);
        left -= usize::from(index <= last as u64);
    }
}

/// The indices below `n`.
pub(super) fn indices(n: u64) -> Result<Vec<u64>> {
    collected(n.try_into().map_err(|_| too_large("items"))?, 0..n, "items")
}

/// The items at the `k` indices that `draw` gives for their number. Room is found first, and `name`
/// is the argument that sets `k`.
pub(super) fn gathered<'a, T>(
    items: &'a [T],
    k: usize,
    name: &str,
    draw: impl FnOnce(u64) -> Result<Vec<u64>>,
) -> Result<Vec<&'a T>> {
    let mut chosen = reserved(k, name)?;
    chosen.extend(draw(items.len() as u64)?.into_iter().map(|index| &items[index as usize]));
    Ok(chosen)
}

pub(super) fn running_sums(weights: &[f64]) -> impl Iterator<Item = f64> {
    weights.iter().scan(0.0, |sum, weight| {
        *sum += weight;
        Some(*sum)
    })
}

/// Gives a runtime the shuffle of indices that bindings use, who keep the items to themselves.
macro_rules! shuffle_indices {
    () => {
        #[doc(hidden)]
        pub fn shuffle_indices(&mut self, n: u64) -> $crate::Result<Vec<u64>> {
            let mut order = super::items::indices(n)?;
            self.shuffle(&mut order);
            Ok(order)
        }
    };
}

pub(super) use shuffle_indices;
