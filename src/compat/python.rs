//! CPython's `random.Random`.

use super::items::{
    gathered, indices, not_empty, running_sums, shuffle_backwards, shuffle_indices,
};
use super::saved::{Saved, halves, saved};
use super::twister::Twister;
use crate::error::{invalid, require};
use crate::memory::{collected, reserved, too_large};
use crate::sample::finite;
use crate::text::is_space;
use crate::{Integer, Result, check_sample};
use sha2::{Digest, Sha512};
use std::collections::HashSet;

/// Reading decimal digits takes quadratic time.
const MAX_DIGITS: usize = 10_000;

/// Python's `random.Random(seed)`, and the functions of its module after `random.seed(seed)`.
#[derive(Clone)]
pub struct Python(pub(crate) Twister);

saved!(Python);

impl Python {
    /// Starts from an integer. Its sign makes no difference.
    pub fn new(seed: impl Integer) -> Python {
        Python::of_magnitude(
            halves(seed.widen().unsigned_abs() as u64).map(|half| half as u32).into(),
        )
    }

    /// Starts from text, exactly as it is given.
    #[inline]
    pub fn from_text(seed: &str) -> Result<Python> {
        Python::from_bytes(seed.as_bytes())
    }

    /// Starts from bytes. It fails only if there is no memory for a copy of them.
    #[inline]
    pub fn from_bytes(seed: &[u8]) -> Result<Python> {
        Ok(Python::of_magnitude(magnitude_of_bytes(seed)?))
    }

    /// Starts from an integer of any size, in at most 10,000 decimal digits, or hexadecimal after `0x`.
    pub fn from_digits(digits: &str) -> Result<Python> {
        require!(digits.len() <= MAX_DIGITS, "digits must be at most {MAX_DIGITS} bytes long");
        let refusal = || invalid!("digits must spell an integer, not '{digits:.40}'");
        let signed = digits.trim_matches(is_space);
        let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        let hexadecimal = unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X"));
        let (text, base) = hexadecimal.map_or((unsigned, 10), |text| (text, 16));
        let mut words = vec![0];
        for digit in text.chars() {
            let mut carry = u64::from(digit.to_digit(base).ok_or_else(refusal)?);
            for word in &mut words {
                carry += u64::from(*word) * u64::from(base);
                (*word, carry) = (carry as u32, carry >> 32);
            }
            words.extend((carry > 0).then_some(carry as u32));
        }
        if text.is_empty() { Err(refusal()) } else { Ok(Python::of_magnitude(words)) }
    }

    /// The lowest word comes first.
    fn of_magnitude(words: Vec<u32>) -> Python {
        let highest = words.iter().rposition(|&word| word != 0).unwrap_or(0);
        Python(Twister::of_key(&words[..=highest]))
    }

    /// A float in [0, 1).
    #[inline]
    pub fn random(&mut self) -> f64 {
        self.0.f64()
    }

    /// An integer of `k` bits, up to 64. For more bits, join pieces of 64 bits, the lowest first.
    pub fn getrandbits(&mut self, k: u32) -> Result<u64> {
        require!(k <= 64, "k must be from 0 to 64, not {k}");
        Ok(self.bits(k) as u64)
    }

    /// An integer from 0 to `stop` − 1.
    pub fn randrange(&mut self, stop: i64) -> Result<i64> {
        self.randrange_by(0, stop, 1)
    }

    /// An integer from `start` to `stop` − 1.
    pub fn randrange_from(&mut self, start: i64, stop: i64) -> Result<i64> {
        self.randrange_by(start, stop, 1)
    }

    /// A member of Python's `range(start, stop, step)`.
    pub fn randrange_by(&mut self, start: i64, stop: i64, step: i64) -> Result<i64> {
        require!(step != 0, "step must not be 0");
        let has_members = if step > 0 { start < stop } else { start > stop };
        require!(has_members, "the range from {start} to {stop}, in steps of {step}, is empty");
        let steps = self.less(start.abs_diff(stop).div_ceil(step.unsigned_abs()).into());
        Ok(start.wrapping_add(step.wrapping_mul(steps.cast_signed())))
    }

    /// An integer from `a` to `b`, both included.
    pub fn randint(&mut self, a: i64, b: i64) -> Result<i64> {
        require!(a <= b, "the range from {a} to {b} is empty");
        Ok(a.wrapping_add_unsigned(self.less(u128::from(a.abs_diff(b)) + 1)))
    }

    /// A float from `a` to `b`, which may come in either order.
    pub fn uniform(&mut self, a: f64, b: f64) -> Result<f64> {
        finite("a", a)?;
        finite("b", b)?;
        finite("b - a", b - a)?;
        Ok(a + (b - a) * self.random())
    }

    /// One of the items.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T> {
        Ok(&items[self.choice_index(items.len() as u64)? as usize])
    }

    /// `k` of the items, which may repeat.
    pub fn choices<'a, T>(&mut self, items: &'a [T], k: usize) -> Result<Vec<&'a T>> {
        gathered(items, k, "k", |n| self.choices_indices(n, k))
    }

    /// `k` of the items, which may repeat, picked by weight. Twice the weight means twice the
    /// chance.
    pub fn choices_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weights: &[f64],
        k: usize,
    ) -> Result<Vec<&'a T>> {
        gathered(items, k, "k", |n| self.choices_weighted_indices(n, weights, k))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_backwards(items, |n| self.bits(n.ilog2() + 1) as u64);
    }

    /// `k` items from different places.
    pub fn sample<'a, T>(&mut self, items: &'a [T], k: usize) -> Result<Vec<&'a T>> {
        check_sample(items.len() as u64, k as u64, items.len() as u64)?;
        gathered(items, k, "k", |n| self.sample_indices(n, k))
    }

    shuffle_indices!();

    #[doc(hidden)]
    pub fn choice_index(&mut self, n: u64) -> Result<u64> {
        not_empty(n)?;
        Ok(self.less(n.into()))
    }

    #[doc(hidden)]
    pub fn choices_indices(&mut self, n: u64, k: usize) -> Result<Vec<u64>> {
        if k > 0 {
            not_empty(n)?;
        }
        collected(k, (0..k).map(|_| ((self.random() * n as f64) as u64).min(n - 1)), "k")
    }

    #[doc(hidden)]
    pub fn choices_weighted_indices(
        &mut self,
        n: u64,
        weights: &[f64],
        k: usize,
    ) -> Result<Vec<u64>> {
        check_sample(n, 0, weights.len() as u64)?;
        let sums = collected(weights.len(), running_sums(weights), "weights")?;
        let total = sums.last().copied().unwrap_or(0.0);
        let allowed = total > 0.0 && total.is_finite();
        require!(allowed, "weights must have a total that is finite and above 0, not {total:?}");
        collected(k, (0..k).map(|_| bisect(&sums, self.random() * total)), "k")
    }

    /// Like `sample`, of the integers below `n`, which may be too many to store.
    pub fn sample_indices(&mut self, n: u64, k: usize) -> Result<Vec<u64>> {
        check_sample(n, k as u64, n)?;
        let mut chosen = reserved(k, "k")?;
        // Python weighs a copy of the items against the size of a set of k.
        let table = if k > 5 { 4u64.pow((3 * k as u64).ilog(4) + 1) } else { 0 };
        if n <= 21 + table {
            let mut left = indices(n)?;
            chosen.extend((0..k).map(|_| left.swap_remove(self.less(left.len() as u128) as usize)));
            return Ok(chosen);
        }
        // Only ever looked up, so its order cannot reach a result.
        let mut taken = HashSet::new();
        taken.try_reserve(k).map_err(|_| too_large("k"))?;
        let indices = std::iter::repeat_with(|| self.less(n.into()));
        chosen.extend(indices.filter(|&index| taken.insert(index)).take(k));
        Ok(chosen)
    }

    #[inline]
    fn bits(&mut self, count: u32) -> u128 {
        if (1..=32).contains(&count) {
            return (self.0.u32() >> (32 - count)).into();
        }
        let piece =
            |start| u128::from(self.0.u32() >> 32u32.saturating_sub(count - start)) << start;
        (0..count).step_by(32).map(piece).sum()
    }

    /// It takes the bits of `n`, and not of `n` − 1, so even a power of two is rejected half the time.
    fn less(&mut self, n: u128) -> u64 {
        loop {
            let bits = self.bits(n.ilog2() + 1);
            if bits < n {
                return bits as u64;
            }
        }
    }
}

/// Python's own probes, since negative weights leave the sums unsorted.
fn bisect(sums: &[f64], target: f64) -> u64 {
    let (mut low, mut high) = (0, sums.len() - 1);
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if target < sums[middle] { (low, middle) } else { (middle + 1, high) };
    }
    low as u64
}

/// The bytes and then their digest, as one integer. Apart, so that its stack is free for the state.
#[inline(never)]
fn magnitude_of_bytes(seed: &[u8]) -> Result<Vec<u32>> {
    let digest = Sha512::digest(seed);
    let len = seed.len() + digest.len();
    let bytes = collected(len, seed.iter().chain(&digest).copied(), "seed")?;
    let word = |bytes: &[u8]| bytes.iter().fold(0, |high, &byte| high << 8 | u32::from(byte));
    collected(len.div_ceil(4), bytes.rchunks(4).map(word), "seed")
}

impl Saved for Python {
    fn words(&self) -> Vec<u64> {
        self.0.words()
    }

    fn from_words(words: &[u64]) -> Option<Python> {
        Twister::from_words(words).map(Python)
    }
}
