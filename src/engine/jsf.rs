//! Bob Jenkins's small fast generator, with two rotations.

use super::{Engine, OutputRange, exact_words, widened};
use crate::Result;
use crate::error::require;
use crate::key::Key;
use bytemuck::{Pod, Zeroable};

const WARM_UP: usize = 20;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Jsf32([u32; 4]);

#[inline(always)]
fn next([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    let e = a.wrapping_sub(b.rotate_left(27));
    let a = b ^ c.rotate_left(17);
    [a, c.wrapping_add(d), d.wrapping_add(e), e.wrapping_add(a)]
}

impl Engine for Jsf32 {
    fn range(&self) -> OutputRange {
        OutputRange::U32
    }

    /// No state of this form steps to itself, and the step is invertible, so none leads to one.
    fn seed(&mut self, seed: u64) {
        let (low, high) = (seed as u32, (seed >> 32) as u32);
        self.0 = [0xF1EA_5EED ^ high, low, low ^ high, low];
        self.fill_u32(&mut [0; WARM_UP]);
    }

    fn expand(&mut self, key: Key) {
        let mut expansion = key.expansion();
        self.0.fill_with(|| expansion.u32());
        self.0[0] ^= u32::from(next(self.0) == self.0);
    }

    fn words(&self) -> Vec<u64> {
        widened(&self.0)
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        let state = exact_words(words)?;
        require!(next(state) != state, "words must not be a state that only repeats itself");
        self.0 = state;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        self.0 = next(self.0);
        self.0[3].into()
    }
}
