//! Matsumoto and Nishimura's Mersenne Twister, with their seeding of 2002.

use super::{Engine, OutputRange, check_words, polynomial, unwound};
use crate::Result;
use crate::error::require;
use crate::key::Key;
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};

const N: usize = 624;
const MIDDLE: usize = 397;

/// The one bit of the oldest word that has any effect.
const TOP: u32 = 1 << 31;

const CHARACTERISTIC: &[u16] = &[
    0, 1189, 1416, 1585, 1643, 1870, 2493, 2773, 3000, 3227, 3454, 3681, 3908, 4135, 4362, 4753,
    5661, 6337, 6569, 7129, 7477, 7525, 7583, 7752, 7979, 8206, 9505, 9901, 9969, 10128, 10693,
    10761, 10920, 11089, 11147, 11157, 11215, 11321, 11374, 11384, 11485, 11611, 11712, 11717,
    11838, 11881, 11944, 11997, 12277, 12335, 12393, 12504, 12509, 12620, 12673, 12731, 12736,
    12789, 12905, 12958, 12963, 13137, 13185, 13190, 13243, 13301, 13412, 13528, 13533, 13639,
    13697, 13760, 13813, 13866, 14093, 14151, 14209, 14320, 14325, 14436, 14547, 14552, 14605,
    14721, 14774, 14779, 14953, 15001, 15006, 15059, 15117, 15228, 15344, 15349, 15455, 15513,
    15576, 15629, 15682, 15909, 15967, 16025, 16136, 16141, 16252, 16363, 16368, 16421, 16537,
    16590, 16595, 16817, 16822, 16875, 16933, 17044, 17160, 17271, 17329, 17445, 17498, 17725,
    17783, 17841, 17952, 18068, 18179, 18237, 18406, 18633, 18691, 18860, 19087, 19314, 19937,
];

/// The latest words of the sequence. Each new word replaces the oldest as it is needed, and not
/// 624 at a time, so that the state at any position is simply the ring.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Mt19937 {
    ring: [u32; N],
    oldest: u32,
}

#[inline(always)]
fn temper(x: u32) -> u32 {
    let x = x ^ x >> 11;
    let x = x ^ x << 7 & 0x9D2C_5680;
    let x = x ^ x << 15 & 0xEFC6_0000;
    x ^ x >> 18
}

impl Mt19937 {
    /// Replaces the word at `index`, and gives its output.
    #[inline(always)]
    fn twist(&mut self, index: usize, next: usize, middle: usize) -> u32 {
        let y = self.ring[index] & TOP | self.ring[next] & !TOP;
        self.ring[index] = self.ring[middle] ^ y >> 1 ^ (y & 1).wrapping_neg() & 0x9908_B0DF;
        temper(self.ring[index])
    }

    /// Fills as much of `out` as can be done before an index wraps round, and tells how much.
    #[inline(always)]
    fn fill_run(&mut self, out: &mut [u32]) -> usize {
        let start = self.oldest as usize;
        let end = if start < N - MIDDLE {
            for (index, slot) in (start..N - MIDDLE).zip(&mut *out) {
                *slot = self.twist(index, index + 1, index + MIDDLE);
            }
            N - MIDDLE
        } else if start < N - 1 {
            for (index, slot) in (start..N - 1).zip(&mut *out) {
                *slot = self.twist(index, index + 1, index - (N - MIDDLE));
            }
            N - 1
        } else {
            out[0] = self.twist(N - 1, 0, MIDDLE - 1);
            N
        };
        let count = out.len().min(end - start);
        self.oldest = ((start + count) % N) as u32;
        count
    }
}

impl Engine for Mt19937 {
    fn range(&self) -> OutputRange {
        OutputRange::U32
    }

    fn seed(&mut self, seed: u64) {
        let mut word = seed as u32;
        for (slot, next_index) in self.ring.iter_mut().zip(1..) {
            *slot = word;
            word = (word ^ word >> 30).wrapping_mul(1812433253).wrapping_add(next_index);
        }
        self.oldest = 0;
    }

    fn expand(&mut self, key: Key) {
        let mut expansion = key.expansion();
        self.ring.fill_with(|| expansion.u32());
        (self.ring[0], self.oldest) = (TOP, 0);
    }

    fn words(&self) -> Vec<u64> {
        let mut words = unwound(&self.ring, self.oldest);
        words[0] &= u64::from(TOP);
        words
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        check_words(words, N, 32)?;
        require!(
            words[0] >= u64::from(TOP) || words[1..].iter().any(|&word| word != 0),
            "words must not be all zero. The low 31 bits of words[0] do not count"
        );
        // In place, since copies of the ring would fill a small stack.
        self.ring.iter_mut().zip(words).for_each(|(slot, &word)| *slot = word as u32);
        self.oldest = 0;
        Ok(())
    }

    #[inline]
    fn step(&mut self) -> u64 {
        let index = self.oldest as usize;
        let after = |steps| if index < N - steps { index + steps } else { index - (N - steps) };
        self.oldest = after(1) as u32;
        self.twist(index, after(1), after(MIDDLE)).into()
    }

    fn fill_u32(&mut self, out: &mut [u32]) {
        vectorized(
            #[inline(always)]
            || {
                let mut filled = 0;
                while filled < out.len() {
                    filled += self.fill_run(&mut out[filled..]);
                }
            },
        );
    }

    fn skip(&mut self, count: u64) -> bool {
        polynomial::skip(self, CHARACTERISTIC, count)
    }
}
