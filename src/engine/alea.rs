//! Johannes Baagøe's Alea. Its step, written in doubles, is exactly a multiply-with-carry.

use super::{Engine, OutputRange, affine, nonzero_words, widened};
use crate::Result;
use crate::error::require;
use crate::key::Key;
use bytemuck::{Pod, Zeroable};

const MULTIPLIER: u32 = 2091639;

/// Three words, oldest first, and the carry.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Alea([u32; 4]);

/// Alea's hash of text. Its state carries on from one text to the next.
struct Mash(f64);

impl Mash {
    fn hash(&mut self, text: &str) -> u32 {
        for unit in text.encode_utf16() {
            let h = 0.02519603282416938 * (self.0 + f64::from(unit));
            let g = (h - h.floor()) * h.floor();
            self.0 = g.floor() + (g - g.floor()) * 4294967296.0;
        }
        self.0 as u64 as u32
    }
}

impl Engine for Alea {
    fn range(&self) -> OutputRange {
        OutputRange::U32
    }

    fn seed(&mut self, seed: u64) {
        self.seed_text(&seed.cast_signed().to_string());
    }

    fn seed_text(&mut self, text: &str) -> bool {
        let mut mash = Mash(4022871197.0);
        self.0 = [mash.hash(" "), mash.hash(" "), mash.hash(" "), 1];
        for word in &mut self.0[..3] {
            *word = word.wrapping_sub(mash.hash(text));
        }
        true
    }

    fn expand(&mut self, key: Key) {
        let mut expansion = key.expansion();
        self.0 = [expansion.u32(), expansion.u32(), expansion.u32(), 1];
    }

    fn words(&self) -> Vec<u64> {
        widened(&self.0)
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        let state @ [_, _, _, carry] = nonzero_words(words)?;
        require!(carry < MULTIPLIER, "words[3], the carry, must be below 2091639, not {carry}");
        let stuck = [u32::MAX, u32::MAX, u32::MAX, MULTIPLIER - 1];
        require!(state != stuck, "words must not be a state that only repeats itself");
        self.0 = state;
        Ok(())
    }

    fn step(&mut self) -> u64 {
        let [x0, x1, x2, carry] = self.0;
        let sum = u64::from(MULTIPLIER) * u64::from(x0) + u64::from(carry);
        self.0 = [x1, x2, sum as u32, (sum >> 32) as u32];
        self.0[2].into()
    }

    /// Read as one number, the state is that of a Lehmer generator.
    fn skip(&mut self, count: u64) -> bool {
        let ([x0, x1, x2, carry], a) = (self.0.map(u128::from), u128::from(MULTIPLIER));
        let number = carry + a * (x0 | x1 << 32 | x2 << 64);
        let number = affine::skip(number, a << 64, 0, (a << 96) - 1, count);
        let x = number / a;
        self.0 = [x, x >> 32, x >> 64, number % a].map(|word| word as u32);
        true
    }
}
