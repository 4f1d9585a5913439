//! Weights prepared for many draws.

use super::integer::Scalable;
use super::weighted::{heaviest, relative};
use crate::flat::{Owned, Private, flat};
use crate::memory::{collected, reserved, zeroed};
use crate::rng::fill_mapped;
use crate::{Generator, Index, Memory, Result};
use bytemuck::{TransparentWrapper, cast_slice, cast_slice_mut};
use std::fmt;

/// Weights prepared for drawing indices in constant time (Walker's alias method).
///
/// Its draws differ from those of [`Rng::weighted`](crate::Rng::weighted), though the odds are the same.
/// Any change to the weights changes many draws, so for game data use [`Loot`](crate::Loot).
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Weighted<M: Memory = Owned> {
    /// Its own length, then a threshold and an alias for each column.
    pub(crate) memory: Private<M::Words>,
}

flat!(Weighted, "table");

impl Weighted {
    /// Prepares the table, in time proportional to the number of weights.
    pub fn new(weights: &[f64]) -> Result<Weighted> {
        let heaviest = heaviest(weights)?;
        let scale = weights.len() as f64 / relative(weights, heaviest).sum::<f64>();
        let heights = relative(weights, heaviest).map(|weight| weight * scale);
        let mut heights = collected(weights.len(), heights, "weights")?;
        // Neither stack outgrows its start: an index joins the short ones only after one has left.
        let shorts = heights.iter().filter(|&&height| height < 1.0).count();
        let mut short = reserved(shorts, "weights")?;
        let mut tall = reserved(heights.len() - shorts, "weights")?;
        for (index, &height) in heights.iter().enumerate() {
            if height < 1.0 { &mut short } else { &mut tall }.push(index);
        }

        let mut memory: Vec<u64> = zeroed(1 + 2 * weights.len(), "weights")?;
        memory[0] = memory.len() as u64;
        let columns: &mut [[u64; 2]] = cast_slice_mut(&mut memory[1..]);
        while let Some(index) = short.pop() {
            // Rounding can use up the tall columns early. The heaviest then covers the sliver.
            let donor = tall.last().copied();
            columns[index] = [share_of_words(heights[index]), donor.unwrap_or(heaviest) as u64];
            if let Some(donor) = donor {
                heights[donor] = (heights[donor] + heights[index]) - 1.0;
                if heights[donor] < 1.0 {
                    short.extend(tall.pop());
                }
            }
        }
        for index in tall {
            columns[index] = [0, index as u64];
        }
        Ok(Weighted { memory: memory.into() })
    }
}

impl<M: Memory> Weighted<M> {
    /// How many weights it has.
    #[allow(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.columns().len()
    }

    /// An index, picked by weight. Twice the weight means twice the chance.
    #[inline]
    pub fn sample(&self, rng: &mut impl Generator) -> usize {
        self.index(rng.word64())
    }

    /// [`sample`](Self::sample) in bulk.
    pub fn fill<I: Index>(&self, mut rng: &mut (impl Generator + ?Sized), out: &mut [I]) {
        match rng.with_blocks() {
            Some(rng) => fill_mapped(rng, out, |word| I::new(self.index(word))),
            None => out.fill_with(|| I::new(self.sample(&mut rng))),
        }
    }

    #[inline(always)]
    fn columns(&self) -> &[[u64; 2]] {
        cast_slice(&self.memory[1..])
    }

    #[inline(always)]
    fn index(&self, word: u64) -> usize {
        let columns = self.columns();
        let (column, height) = word.scale(columns.len() as u64);
        let [threshold, alias] = columns[column as usize];
        std::hint::select_unpredictable(height < threshold, column, alias) as usize
    }
}

impl fmt::Debug for Weighted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Weighted").field("len", &self.len()).finish()
    }
}

/// ⌊share · 2^64⌋ for a share below 1. It is made in halves, because x86 raises the invalid flag
/// when it converts a float past the range of a signed integer.
fn share_of_words(share: f64) -> u64 {
    const HALF: f64 = (1u64 << 32) as f64;
    let high = (share * HALF) as i64;
    let low = ((share * HALF - high as f64) * HALF) as i64;
    (high << 32 | low).cast_unsigned()
}
