//! Park and Miller's "minimal standard": x ← A·x mod (2^31 − 1).

use super::{Engine, Range, exact_words};
use crate::Result;
use crate::error::require;
use crate::key::Key;
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};

const MODULUS: u32 = (1 << 31) - 1;

/// In bulk, each output comes from the one this far back, so that as many are made at once.
const LEAP: usize = 64;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Minstd<const A: u32>(u32);

/// x·y mod 2^31 − 1, with no division: 2^31 is 1 under this modulus.
#[inline(always)]
const fn multiply(x: u32, y: u32) -> u32 {
    let product = x as u64 * y as u64;
    let folded = (product as u32 & MODULUS) + (product >> 31) as u32;
    let reduced = folded.wrapping_sub(MODULUS);
    if reduced < folded { reduced } else { folded }
}

const fn power(mut base: u32, mut exponent: u64) -> u32 {
    let mut result = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = multiply(result, base);
        }
        base = multiply(base, base);
        exponent >>= 1;
    }
    result
}

impl<const A: u32> Minstd<A> {
    /// A^1 to A^LEAP.
    const POWERS: [u32; LEAP] = {
        let mut powers = [A; LEAP];
        let mut index = 1;
        while index < LEAP {
            powers[index] = multiply(powers[index - 1], A);
            index += 1;
        }
        powers
    };
}

impl<const A: u32> Engine for Minstd<A> {
    fn range(&self) -> Range {
        Range { min: 1, max: u64::from(MODULUS) - 1 }
    }

    fn seed(&mut self, seed: u64) {
        self.0 = (seed % u64::from(MODULUS)).max(1) as u32;
    }

    fn expand(&mut self, key: Key) {
        self.0 = 1 + (key.expansion().u64() % self.range().max) as u32;
    }

    fn words(&self) -> Vec<u64> {
        vec![self.0.into()]
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        let [x] = exact_words(words)?;
        require!((1..MODULUS).contains(&x), "words[0] must be from 1 to 2147483646, not {x}");
        self.0 = x;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        self.0 = multiply(self.0, A);
        self.0.into()
    }

    fn fill_u64(&mut self, out: &mut [u64]) {
        vectorized(
            #[inline(always)]
            || {
                for row in out.chunks_mut(LEAP) {
                    let x = self.0;
                    for (slot, &power) in row.iter_mut().zip(&Self::POWERS) {
                        *slot = multiply(x, power).into();
                    }
                    self.0 = multiply(x, Self::POWERS[row.len() - 1]);
                }
            },
        );
    }

    fn skip(&mut self, count: u64) -> bool {
        self.0 = multiply(self.0, power(A, count));
        true
    }
}
