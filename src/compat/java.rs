//! `java.util.Random`.

use super::items::indices;
use super::saved::{Saved, halves, saved};
use crate::error::require;
use crate::math::fdlibm_ln;
use crate::memory::collected;
use crate::{Integer, Result};
use bytemuck::{Pod, Zeroable};

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const LOW_48: u64 = (1 << 48) - 1;

/// Java's `new java.util.Random(seed)`.
#[derive(Clone)]
pub struct Java(pub(crate) State);

saved!(Java);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct State {
    x: u64,
    has_spare: u64,
    /// 0 if there is none.
    spare: f64,
}

impl Java {
    /// Starts from an integer, of which only the low 48 bits count.
    pub fn new(seed: impl Integer) -> Java {
        Java(State { x: (seed.widen() as u64 ^ MULTIPLIER) & LOW_48, ..State::zeroed() })
    }

    /// Starts from the text's `hashCode()`.
    pub fn from_text(seed: &str) -> Java {
        let hash = |hash: i32, unit: u16| hash.wrapping_mul(31).wrapping_add(unit.into());
        Java::new(seed.encode_utf16().fold(0, hash))
    }

    /// Any signed 32-bit integer.
    #[inline]
    pub fn next_int(&mut self) -> i32 {
        self.bits(32).cast_signed()
    }

    /// An integer from 0 to `bound` − 1.
    pub fn next_int_below(&mut self, bound: i32) -> Result<i32> {
        check_bound(bound.into())?;
        Ok(self.below(bound.cast_unsigned()).cast_signed())
    }

    /// An integer from `origin` to `bound` − 1. It is not `origin` plus
    /// [`next_int_below`](Self::next_int_below).
    pub fn next_int_from(&mut self, origin: i32, bound: i32) -> Result<i32> {
        Ok(within(origin.into(), bound.into(), 32, || self.next_int().into())? as i32)
    }

    /// A signed 64-bit integer.
    pub fn next_long(&mut self) -> i64 {
        (i64::from(self.next_int()) << 32).wrapping_add(self.next_int().into())
    }

    /// An integer from 0 to `bound` − 1.
    pub fn next_long_below(&mut self, bound: i64) -> Result<i64> {
        check_bound(bound)?;
        self.next_long_from(0, bound)
    }

    /// An integer from `origin` to `bound` − 1.
    pub fn next_long_from(&mut self, origin: i64, bound: i64) -> Result<i64> {
        within(origin, bound, 64, || self.next_long())
    }

    /// What `nextBytes` writes to an array of `n` bytes. Java shows those above 127 as negative.
    pub fn next_bytes(&mut self, n: usize) -> Result<Vec<u8>> {
        let words = std::iter::repeat_with(|| self.bits(32));
        collected(n, words.flat_map(u32::to_le_bytes).take(n), "n")
    }

    /// A 32-bit float in [0, 1).
    pub fn next_float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    /// A float in [0, 1).
    pub fn next_double(&mut self) -> f64 {
        let (high, low) = (self.bits(26), self.bits(27));
        (f64::from(high) * f64::from(1 << 27) + f64::from(low)) / (1u64 << 53) as f64
    }

    /// True or false.
    pub fn next_boolean(&mut self) -> bool {
        self.bits(1) == 1
    }

    /// A normal value with mean 0 and standard deviation 1. They are made in pairs, and the unused
    /// one is part of the state.
    pub fn next_gaussian(&mut self) -> f64 {
        if std::mem::take(&mut self.0.has_spare) == 1 {
            return std::mem::take(&mut self.0.spare);
        }
        loop {
            let [a, b] = [(); 2].map(|()| 2.0 * self.next_double() - 1.0);
            let square = a * a + b * b;
            if square > 0.0 && square < 1.0 {
                let scale = (-2.0 * fdlibm_ln(square) / square).sqrt();
                (self.0.has_spare, self.0.spare) = (1, b * scale);
                return a * scale;
            }
        }
    }

    /// Puts the items, which are fewer than 2^31, in the order that `Collections.shuffle` does.
    pub fn shuffle<T>(&mut self, items: &mut [T]) -> Result<()> {
        fits_a_list(items.len() as u64)?;
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
        Ok(())
    }

    #[doc(hidden)]
    pub fn shuffle_indices(&mut self, n: u64) -> Result<Vec<u64>> {
        fits_a_list(n)?;
        let mut order = indices(n)?;
        self.shuffle(&mut order).map(|()| order)
    }

    #[inline]
    fn bits(&mut self, count: u32) -> u32 {
        self.0.x = self.0.x.wrapping_mul(MULTIPLIER).wrapping_add(11) & LOW_48;
        (self.0.x >> (48 - count)) as u32
    }

    fn below(&mut self, n: u32) -> u32 {
        if n.is_power_of_two() {
            return self.bits(31) >> (31 - n.ilog2());
        }
        fair(n.into(), 31, || self.bits(31).into()) as u32
    }
}

/// `next` gives any signed integer of so many `bits`.
#[inline]
fn within(origin: i64, bound: i64, bits: u32, mut next: impl FnMut() -> i64) -> Result<i64> {
    require!(origin < bound, "bound must be above origin, but the range is {origin} to {bound}");
    let width = bound.abs_diff(origin);
    let mut unsigned = || next().cast_unsigned() & u64::MAX >> (64 - bits);
    if width.is_power_of_two() {
        return Ok(origin.wrapping_add_unsigned(unsigned() & (width - 1)));
    }
    if width < 1 << (bits - 1) {
        return Ok(origin.wrapping_add_unsigned(fair(width, bits - 1, || unsigned() >> 1)));
    }
    loop {
        let any = next();
        if (origin..bound).contains(&any) {
            return Ok(any);
        }
    }
}

/// `next` gives so many `bits`. This rejects their last run of `n` values, if that is cut short.
#[inline]
fn fair(n: u64, bits: u32, mut next: impl FnMut() -> u64) -> u64 {
    loop {
        let word = next();
        if word - word % n + (n - 1) < 1 << bits {
            return word % n;
        }
    }
}

fn check_bound(bound: i64) -> Result<()> {
    require!(bound > 0, "bound must be above 0, not {bound}");
    Ok(())
}

fn fits_a_list(n: u64) -> Result<()> {
    require!(n < 1 << 31, "items must be fewer than 2^31, as in Java, not {n}");
    Ok(())
}

impl Saved for Java {
    fn words(&self) -> Vec<u64> {
        let State { x, has_spare, spare } = self.0;
        [&halves(x)[..], &[has_spare], &halves(spare.to_bits())].concat()
    }

    fn from_words(words: &[u64]) -> Option<Java> {
        let &[x_low, x_high, has_spare @ 0..=1, low, high] = words else { return None };
        let spare = f64::from_bits(has_spare * (high << 32 | low));
        let x = (x_high << 32 | x_low) & LOW_48;
        spare.is_finite().then_some(Java(State { x, has_spare, spare }))
    }
}
