//! Chris Doty-Humphrey's Small Fast Chaotic generators, as in PractRand 0.95.

use super::{Engine, OutputRange, exact_words, widened};
use crate::Result;
use crate::key::Key;
use bytemuck::{Pod, Zeroable};

const WARM_UP: usize = 12;

/// `LEGACY` is the port that long circulated in JavaScript, which counts before it adds.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Sfc32<const LEGACY: bool = false>([u32; 4]);

pub(super) type Sfc32Legacy = Sfc32<true>;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Sfc64([u64; 4]);

/// The output and the next state.
#[inline(always)]
pub(crate) fn step32([a, b, c, counter]: [u32; 4]) -> (u32, [u32; 4]) {
    let output = a.wrapping_add(counter).wrapping_add(b);
    let next_c = c.rotate_left(21).wrapping_add(output);
    (output, [b ^ b >> 9, c.wrapping_mul(9), next_c, counter.wrapping_add(1)])
}

impl<const LEGACY: bool> Engine for Sfc32<LEGACY> {
    fn range(&self) -> OutputRange {
        OutputRange::U32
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
        widened(&self.0)
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        self.0 = exact_words(words)?;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        let mut output = [0];
        self.fill_u32(&mut output);
        output[0].into()
    }

    // Inlined, its loop would be unrolled into slower code.
    #[inline(never)]
    fn fill_u32(&mut self, out: &mut [u32]) {
        let [mut a, mut b, mut c, mut counter] = self.0;
        // With a visible 1, LLVM regroups the sums around the counter and the loop gets slower.
        let one = std::hint::black_box(1);
        for slot in out {
            (*slot, [a, b, c, _]) = step32([a.wrapping_add(LEGACY.into()), b, c, counter]);
            counter = counter.wrapping_add(one);
        }
        self.0 = [a, b, c, counter];
    }
}

impl Engine for Sfc64 {
    fn range(&self) -> OutputRange {
        OutputRange::U64
    }

    fn seed(&mut self, seed: u64) {
        self.0 = [seed, seed, seed, 1];
        self.fill_u64(&mut [0; WARM_UP]);
    }

    fn expand(&mut self, key: Key) {
        let mut expansion = key.expansion();
        self.0.fill_with(|| expansion.u64());
    }

    fn word_bytes(&self) -> usize {
        8
    }

    fn words(&self) -> Vec<u64> {
        self.0.into()
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        self.0 = exact_words(words)?;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        let [a, b, c, counter] = self.0;
        let output = a.wrapping_add(counter).wrapping_add(b);
        let next_c = c.rotate_left(24).wrapping_add(output);
        self.0 = [b ^ b >> 11, c.wrapping_mul(9), next_c, counter.wrapping_add(1)];
        output
    }
}
