//! Draws that each have parameters of their own.

use crate::error::{invalid, require};
use crate::memory::collected;
use crate::{Integer, Memory, Result, Rng};

/// A list of one item repeats it.
#[inline(always)]
pub(super) fn item<T: Copy>(list: &[T], index: usize) -> T {
    list[index.min(list.len() - 1)]
}

/// How many values lists of these names and lengths stand for, once `check` has passed each index.
pub(super) fn checked_len(
    lists: &[(&str, usize)],
    check: &dyn Fn(usize) -> Result<()>,
) -> Result<usize> {
    let mut long = lists.iter().filter(|(_, len)| *len != 1);
    let (first, len) = *long.next().unwrap_or(&lists[0]);
    for (name, other) in long {
        require!(
            *other == len,
            "{name} must have the length of {first} ({len}) or a length of 1, not {other}"
        );
    }
    (0..len)
        .try_for_each(|index| check(index).map_err(|why| invalid!("at index {index}: {why}")))?;
    Ok(len)
}

/// `draw` has already been checked for each index.
pub(super) fn drawn<T>(len: usize, draw: &mut dyn FnMut(usize) -> Result<T>) -> Result<Vec<T>> {
    collected(len, (0..len).map(|index| draw(index).expect("it was checked")), "the list")
}

impl<M: Memory> Rng<M> {
    /// [`between`](Self::between) for each item of the lists. A list with one item is used for
    /// every call.
    pub fn between_each<T: Integer>(&mut self, lo: &[T], hi: &[T]) -> Result<Vec<T>> {
        let check = |at| super::integer::width(item(lo, at), item(hi, at)).map(drop);
        let len = checked_len(&[("lo", lo.len()), ("hi", hi.len())], &check)?;
        drawn(len, &mut |at| self.between(item(lo, at), item(hi, at)))
    }
}
