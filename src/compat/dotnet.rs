//! .NET's `System.Random` with a seed, which is a subtractive lagged generator.

use super::items::{gathered, indices, not_empty};
use super::saved::{Saved, saved};
use crate::Result;
use crate::error::require;
use crate::memory::collected;
use bytemuck::{Pod, Zeroable};

const LEN: usize = 55;

/// `Array.MaxLength`.
const MAX_ITEMS: u64 = (1 << 31) - 57;

/// .NET's and Mono's `new System.Random(seed)`. Without a seed, .NET uses another generator.
#[derive(Clone)]
pub struct DotNet(pub(crate) State);

saved!(DotNet);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct State {
    ring: [i32; LEN],
    /// The word that the next step replaces.
    next: u32,
}

/// Large seeds make the difference wrap, and their streams depend on that.
fn minus(a: i32, b: i32) -> i32 {
    let difference = a.wrapping_sub(b);
    if difference < 0 { difference + i32::MAX } else { difference }
}

impl DotNet {
    /// Starts from an integer. Its sign makes no difference.
    pub fn new(seed: i32) -> DotNet {
        let mut ring = [0; LEN];
        ring[LEN - 1] = 161803398 - seed.saturating_abs();
        let (mut before, mut word) = (ring[LEN - 1], 1);
        for step in 1..LEN {
            ring[21 * step % LEN - 1] = word;
            (before, word) = (word, minus(before, word));
        }
        for index in (0..LEN).cycle().take(4 * LEN) {
            ring[index] = minus(ring[index], ring[(index + 31) % LEN]);
        }
        DotNet(State { ring, next: 0 })
    }

    /// An integer from 0 to 2^31 − 2.
    #[allow(clippy::should_implement_trait, reason = "it is .NET's name")]
    pub fn next(&mut self) -> i32 {
        let State { ring, next } = &mut self.0;
        let index = *next as usize;
        let word = minus(ring[index], ring[(index + 21) % LEN]);
        ring[index] = word.min(i32::MAX - 1);
        *next = (*next + 1) % LEN as u32;
        ring[index]
    }

    /// An integer from 0 to `max_value` − 1, or 0 if `max_value` is 0.
    pub fn next_below(&mut self, max_value: i32) -> Result<i32> {
        check_max(max_value.into())?;
        self.next_from(0, max_value)
    }

    /// An integer from `min_value` to `max_value` − 1, or `min_value` if they are equal.
    pub fn next_from(&mut self, min_value: i32, max_value: i32) -> Result<i32> {
        check_range(min_value.into(), max_value.into())?;
        let width = max_value.abs_diff(min_value);
        let share = if width < 1 << 31 { self.next_double() } else { self.wide_share() };
        Ok(min_value.wrapping_add((share * f64::from(width)) as i64 as i32))
    }

    /// An integer from 0 to 2^63 − 2.
    pub fn next_int64(&mut self) -> i64 {
        self.long_below(i64::MAX.cast_unsigned()).cast_signed()
    }

    /// An integer from 0 to `max_value` − 1, or 0 if `max_value` is 0.
    pub fn next_int64_below(&mut self, max_value: i64) -> Result<i64> {
        check_max(max_value)?;
        self.next_int64_from(0, max_value)
    }

    /// An integer from `min_value` to `max_value` − 1, or `min_value` if they are equal.
    pub fn next_int64_from(&mut self, min_value: i64, max_value: i64) -> Result<i64> {
        check_range(min_value, max_value)?;
        Ok(min_value.wrapping_add_unsigned(self.long_below(max_value.abs_diff(min_value))))
    }

    /// A float in [0, 1), of 31 bits.
    pub fn next_double(&mut self) -> f64 {
        f64::from(self.next()) * (1.0 / f64::from(i32::MAX))
    }

    /// A 32-bit float in [0, 1).
    pub fn next_single(&mut self) -> f32 {
        loop {
            let rounded = self.next_double() as f32;
            if rounded < 1.0 {
                return rounded;
            }
        }
    }

    /// What `NextBytes` writes to an array of `n` bytes.
    pub fn next_bytes(&mut self, n: usize) -> Result<Vec<u8>> {
        collected(n, (0..n).map(|_| self.next() as u8), "n")
    }

    /// Puts the items, which are at most 2^31 − 57, in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) -> Result<()> {
        fits_an_array(items.len() as u64)?;
        for first in 0..items.len().saturating_sub(1) {
            items.swap(first, first + self.below((items.len() - first) as u64) as usize);
        }
        Ok(())
    }

    /// `length` of the items, which may repeat. There are at most 2^31 − 57 items.
    ///
    /// ```
    /// let mut dotnet = sameseed::compat::DotNet::new(42);
    /// assert_eq!(dotnet.get_items(&["a", "b", "c", "d", "e"], 3)?, [&"d", &"a", &"a"]);
    /// assert!(dotnet.get_items(&[(); (1 << 31) - 56], 3).is_err());
    /// # Ok::<(), sameseed::Error>(())
    /// ```
    pub fn get_items<'a, T>(&mut self, items: &'a [T], length: usize) -> Result<Vec<&'a T>> {
        gathered(items, length, "length", |n| self.get_items_indices(n, length))
    }

    #[doc(hidden)]
    pub fn shuffle_indices(&mut self, n: u64) -> Result<Vec<u64>> {
        fits_an_array(n)?;
        let mut order = indices(n)?;
        self.shuffle(&mut order).map(|()| order)
    }

    #[doc(hidden)]
    pub fn get_items_indices(&mut self, n: u64, length: usize) -> Result<Vec<u64>> {
        not_empty(n)?;
        fits_an_array(n)?;
        collected(length, (0..length).map(|_| self.below(n)), "length")
    }

    /// `Next(n)`, for an `n` of at most `MAX_ITEMS`.
    fn below(&mut self, n: u64) -> u64 {
        (self.next_double() * n as f64) as u64
    }

    fn long_below(&mut self, n: u64) -> u64 {
        if n <= 1 {
            return 0;
        }
        loop {
            let word = self.below(1 << 22) | self.below(1 << 22) << 22 | self.below(1 << 20) << 44;
            let top = word >> (n - 1).leading_zeros();
            if top < n {
                return top;
            }
        }
    }

    fn wide_share(&mut self) -> f64 {
        let size = f64::from(self.next());
        let signed = if self.next() % 2 == 0 { -size } else { size };
        (signed + 2147483646.0) / 4294967293.0
    }
}

fn check_max(max_value: i64) -> Result<()> {
    require!(max_value >= 0, "max_value must be at least 0, not {max_value}");
    Ok(())
}

fn check_range(min_value: i64, max_value: i64) -> Result<()> {
    require!(
        min_value <= max_value,
        "min_value must be at most max_value, but the range is {min_value} to {max_value}"
    );
    Ok(())
}

fn fits_an_array(n: u64) -> Result<()> {
    require!(n <= MAX_ITEMS, "items must be at most {MAX_ITEMS}, as in a .NET array, not {n}");
    Ok(())
}

impl Saved for DotNet {
    fn words(&self) -> Vec<u64> {
        let ring = self.0.ring.iter().cycle().skip(self.0.next as usize).take(LEN);
        ring.map(|word| word.cast_unsigned().into()).collect()
    }

    fn from_words(words: &[u64]) -> Option<DotNet> {
        let words: [u64; LEN] = words.try_into().ok()?;
        Some(DotNet(State { ring: words.map(|word| word as i32), next: 0 }))
    }
}
