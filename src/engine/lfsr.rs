//! A Fibonacci linear-feedback shift register, whose output is the whole register.

use super::{Engine, OutputRange, exact_words, polynomial};
use crate::Result;
use crate::error::{invalid, require};
use crate::key::Key;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lfsr {
    x: u64,
    bits: u64,
    /// A bit for each tap.
    taps: u64,
}

impl Engine for Lfsr {
    fn configure(&mut self, parameters: &[u128]) -> Result<()> {
        let &[bits, ref taps @ ..] = parameters else {
            return Err(invalid!("it takes its bits and then its taps, as in lfsr(4, 0, 1)"));
        };
        require!((2..=64).contains(&bits), "bits must be from 2 to 64, not {bits}");
        self.bits = bits as u64;
        for &tap in taps {
            require!(tap < bits, "taps count from 0, so each must be below {bits}, not {tap}");
            require!(self.taps >> tap & 1 == 0, "tap {tap} is given twice");
            self.taps |= 1 << tap;
        }
        require!(self.taps & 1 == 1, "taps must include 0, or the register could become all zero");
        Ok(())
    }

    fn parameters(&self) -> Vec<u128> {
        let taps = polynomial::from_bits(&[self.taps]).into_iter().map(u128::from);
        [self.bits.into()].into_iter().chain(taps).collect()
    }

    fn range(&self) -> OutputRange {
        OutputRange { min: 1, max: u64::MAX >> (64 - self.bits) }
    }

    fn seed(&mut self, seed: u64) {
        if (1..=self.range().max).contains(&seed) {
            self.x = seed;
        } else {
            self.expand(Key::of_seed(seed));
        }
    }

    fn expand(&mut self, key: Key) {
        self.x = 1 + key.expansion().u64() % self.range().max;
    }

    fn word_bytes(&self) -> usize {
        8
    }

    fn words(&self) -> Vec<u64> {
        vec![self.x]
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        let ([x], max) = (exact_words(words)?, self.range().max);
        require!((1..=max).contains(&x), "words[0] must be from 1 to {max}, not {x}");
        self.x = x;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        let feedback = u64::from((self.x & self.taps).count_ones() % 2);
        self.x = self.x >> 1 | feedback << (self.bits - 1);
        self.x
    }

    fn skip(&mut self, count: u64) -> bool {
        let mut characteristic = polynomial::from_bits(&[self.taps]);
        characteristic.push(self.bits as u16);
        polynomial::skip(self, &characteristic, count)
    }
}
