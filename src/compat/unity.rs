//! Unity's `UnityEngine.Random`.

use super::saved::{Saved, saved};
use crate::engine::{Engine, Xorshift128};
use bytemuck::Zeroable;

/// Unity's `UnityEngine.Random` after `InitState(seed)`.
#[derive(Clone)]
pub struct UnityRandom(pub(crate) Xorshift128);

saved!(UnityRandom);

impl UnityRandom {
    /// Starts from an integer.
    pub fn new(seed: i32) -> UnityRandom {
        let next = |word: &u32| Some(word.wrapping_mul(1812433253).wrapping_add(1));
        let words = std::iter::successors(Some(seed.cast_unsigned()), next);
        let words: Vec<_> = words.take(4).map(u64::from).collect();
        UnityRandom::from_words(&words).expect("a word after 0 is 1")
    }

    /// A 32-bit float from 0 to 1, both included.
    #[inline]
    pub fn value(&mut self) -> f32 {
        const MOST: u32 = (1 << 23) - 1;
        (self.0.step() as u32 & MOST) as f32 / MOST as f32
    }

    /// An integer from `a` towards `b`. It is never `b`, unless `a` and `b` are equal.
    pub fn range_int(&mut self, a: i32, b: i32) -> i32 {
        if a == b {
            return a;
        }
        let steps = self.0.step() as u32 % a.abs_diff(b);
        if a < b { a.wrapping_add_unsigned(steps) } else { a.wrapping_sub_unsigned(steps) }
    }
}

impl Saved for UnityRandom {
    fn words(&self) -> Vec<u64> {
        self.0.words()
    }

    fn from_words(words: &[u64]) -> Option<UnityRandom> {
        let mut engine = Xorshift128::zeroed();
        engine.set_words(words).ok()?;
        Some(UnityRandom(engine))
    }
}
