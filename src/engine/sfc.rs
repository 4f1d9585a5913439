//! Chris Doty-Humphrey's Small Fast Chaotic generators, as in PractRand 0.95.

use super::{Engine, Range, exact_words};
use crate::Result;
use crate::key::Key;
use bytemuck::{Pod, Zeroable};

const WARM_UP: usize = 12;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Sfc32([u32; 4]);

/// The output and the next state.
#[inline(always)]
pub(super) fn step32([a, b, c, counter]: [u32; 4]) -> (u32, [u32; 4]) {
    let output = a.wrapping_add(counter).wrapping_add(b);
    let next_c = c.rotate_left(21).wrapping_add(output);
    (output, [b ^ b >> 9, c.wrapping_mul(9), next_c, counter.wrapping_add(1)])
}

impl Engine for Sfc32 {
    fn range(&self) -> Range {
        Range::U32
    }

    fn seed(&mut self, seed: u64) {
        self.0 = [0, seed as u32, (seed >> 32) as u32, 1];
        self.fill_u32(&mut [0; WARM_UP]);
    }

    fn expand(&mut self, key: Key) {
        let mut expansion = key.expansion();
        self.0.fill_with(|| expansion.u32());
    }

    fn words(&self) -> Vec<u64> {
        self.0.map(u64::from).into()
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        self.0 = exact_words(words)?;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        let output;
        (output, self.0) = step32(self.0);
        output.into()
    }
}
