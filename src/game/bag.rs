//! The shuffle bag.

use crate::error::require;
use crate::flat::{Owned, Private, flat};
use crate::frame::{self, Reader, SavedKind, as_impossible, impossible};
use crate::math::MAX_COUNT;
use crate::memory::zeroed;
use crate::sample::up_to;
use crate::{Generator, Index, Memory, Result};
use bytemuck::{Pod, TransparentWrapper, Zeroable, cast_slice, cast_slice_mut};
use std::fmt;

/// A shuffled deck that refills itself. With the counts `[2, 1]`, each round gives index 0 twice
/// and index 1 once, in a random order.
///
/// ```
/// # use sameseed::{Bag, Rng};
/// let mut rng = Rng::new(7)?;
/// let mut bag = Bag::new(&[1, 2])?;
/// let mut round = [bag.deal(&mut rng), bag.deal(&mut rng), bag.deal(&mut rng)];
/// round.sort();
/// assert_eq!(round, [0, 1, 1]);
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Bag<M: Memory = Owned> {
    /// Its own length, the deals left in this round, then the items.
    pub(crate) memory: Private<M::Words>,
}

flat!(Bag, "bag");

const HEAD_SIZE: usize = 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Item {
    count: u64,
    left: u64,
    /// A node of a Fenwick tree over `left`, so that a deal takes logarithmic time.
    sum: u64,
}

impl Bag {
    /// A full bag. The counts add up to at least 1 and at most 2^53.
    pub fn new(counts: &[u64]) -> Result<Bag> {
        Bag::holding(counts.iter().map(|&count| [count, count]))
    }

    /// Continues from what [`serialize`](Self::serialize) or [`token`](Self::token) gave.
    pub fn restore(saved: impl AsRef<[u8]>) -> Result<Bag> {
        let numbers = Reader(&frame::open(SavedKind::Bag, saved.as_ref())?).numbers(8)?;
        let (pairs, []) = numbers.as_chunks() else { return Err(impossible("a field is missing")) };
        Bag::holding(pairs.iter().copied()).map_err(as_impossible)
    }

    fn holding(pairs: impl ExactSizeIterator<Item = [u64; 2]> + Clone) -> Result<Bag> {
        let total = pairs.clone().fold(0u64, |total, pair| total.saturating_add(pair[0]));
        require!(
            (1..=MAX_COUNT).contains(&total),
            "counts must add up to at least 1 and at most 2^53"
        );
        require!(
            pairs.clone().all(|[count, left]| left <= count),
            "more items are left than a full round has"
        );
        require!(pairs.clone().any(|[_, left]| left > 0), "nothing is left in the round");

        let mut bag: Bag = Bag { memory: zeroed(HEAD_SIZE + 3 * pairs.len(), "counts")?.into() };
        bag.memory[0] = bag.memory.len() as u64;
        for (item, [count, left]) in bag.items_mut().iter_mut().zip(pairs) {
            (item.count, item.left) = (count, left);
        }
        bag.add_up();
        Ok(bag)
    }
}

impl<M: Memory> Bag<M> {
    /// The next index. After the last of a round, the bag is full again.
    pub fn deal(&mut self, rng: &mut impl Generator) -> usize {
        let mut rank = up_to(rng, self.remaining() - 1);
        let items = self.items_mut();
        let mut index = 0;
        for level in (0..=items.len().ilog2()).rev() {
            match items.get_mut(index + (1 << level) - 1) {
                Some(node) if node.sum > rank => node.sum -= 1,
                Some(node) => (rank, index) = (rank - node.sum, index + (1 << level)),
                None => {}
            }
        }
        items[index].left -= 1;
        self.memory[1] -= 1;
        if self.remaining() == 0 {
            self.items_mut().iter_mut().for_each(|item| item.left = item.count);
            self.add_up();
        }
        index
    }

    /// [`deal`](Self::deal) in bulk.
    pub fn fill<I: Index>(&mut self, mut rng: &mut (impl Generator + ?Sized), out: &mut [I]) {
        out.fill_with(|| I::new(self.deal(&mut rng)));
    }

    /// For bindings, which check that an array's type holds every index.
    #[doc(hidden)]
    #[allow(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.items().len()
    }

    /// How many times each index is dealt in a round.
    pub fn counts(&self) -> impl ExactSizeIterator<Item = u64> {
        self.items().iter().map(|item| item.count)
    }

    /// How many times each index is still to be dealt in this round.
    pub fn left(&self) -> impl ExactSizeIterator<Item = u64> {
        self.items().iter().map(|item| item.left)
    }

    /// How many deals are left in this round: at least 1.
    pub fn remaining(&self) -> u64 {
        self.memory[1]
    }

    frame::saving_methods!();

    #[doc(hidden)]
    pub fn try_serialize(&self) -> Result<Vec<u8>> {
        let pairs = self.items().iter().map(|it| u128::from(it.left) << 64 | u128::from(it.count));
        frame::seal(SavedKind::Bag, 16 * self.items().len(), pairs.map(u128::to_le_bytes))
    }

    fn add_up(&mut self) {
        let items = self.items_mut();
        items.iter_mut().for_each(|item| item.sum = item.left);
        for index in 0..items.len() {
            let sum = items[index].sum;
            if let Some(parent) = items.get_mut(index | (index + 1)) {
                parent.sum += sum;
            }
        }
        self.memory[1] = self.left().sum();
    }

    fn items(&self) -> &[Item] {
        cast_slice(&self.memory[HEAD_SIZE..])
    }

    fn items_mut(&mut self) -> &mut [Item] {
        cast_slice_mut(&mut self.memory[HEAD_SIZE..])
    }
}

impl fmt::Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Bag")
            .field("counts", &self.counts().collect::<Vec<_>>())
            .field("left", &self.left().collect::<Vec<_>>())
            .finish()
    }
}
