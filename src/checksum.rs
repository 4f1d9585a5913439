//! A running checksum of a game's state.

use crate::error::require;
use crate::key::Key;
use crate::math::{GOLDEN_GAMMA, mix64};
use crate::{Integer, Result};

/// A checksum has as many bits as a double holds, so that JavaScript and JSON can carry it.
const BITS: u32 = 53;
const MASK: u64 = (1 << BITS) - 1;

/// Adds a value to a running checksum, which starts at 0. The result is below 2^53.
///
/// Numbers count by value, so 3, 3.0 and `3f32` are alike, as are 0 and −0, and all NaNs. `false` and
/// `true` are 0 and 1. A list counts as its items in turn. Text counts in Unicode normal form C.
///
/// ```
/// use sameseed::checksum;
///
/// let one_by_one = checksum(checksum(0, 3)?, 0.5)?;
/// assert_eq!(one_by_one, checksum(0, [3.0f32, 0.5])?);
/// assert_ne!(one_by_one, checksum(0, [0.5, 3.0])?);
/// assert_ne!(checksum(0, "3")?, checksum(0, 3)?);
/// # Ok::<(), sameseed::Error>(())
/// ```
#[inline]
pub fn checksum(running: u64, value: impl ChecksumValue) -> Result<u64> {
    require!(
        running <= MASK,
        "running must be 0 or an earlier checksum, below 2^53, not {running}"
    );
    Ok(value.added_to(running))
}

/// What [`checksum`] takes: a number, a `bool`, a slice, array or `Vec` of those, or text.
pub trait ChecksumValue: sealed::Value {}

impl<T: sealed::Value + ?Sized> ChecksumValue for T {}

/// For a given hash this is one to one, so checksums that differ go on differing.
#[inline(always)]
fn step(running: u64, hash: u64) -> u64 {
    let product = (running ^ hash >> (64 - BITS)).wrapping_mul(GOLDEN_GAMMA) & MASK;
    product ^ product >> 26
}

#[inline(always)]
fn number_hash(bits: u64, kind: u64) -> u64 {
    mix64(bits.wrapping_add(GOLDEN_GAMMA), kind)
}

mod sealed {
    pub trait Value {
        fn added_to(&self, running: u64) -> u64;
    }

    pub trait Number: Copy {
        fn hash(self) -> u64;
    }
}

use sealed::{Number, Value};

impl Number for f64 {
    /// It looks at the bits, since a host may treat subnormals as 0, or trap on comparing NaN.
    #[inline]
    fn hash(self) -> u64 {
        const INFINITY: u64 = f64::INFINITY.to_bits();
        let bits = match self.abs().to_bits() {
            0 => 0,
            1..=INFINITY => self.to_bits(),
            _ => 0x7FF8 << 48,
        };
        number_hash(bits, 0)
    }
}

impl Number for f32 {
    #[inline]
    fn hash(self) -> u64 {
        f64::from(self).hash()
    }
}

impl Number for bool {
    #[inline]
    fn hash(self) -> u64 {
        u8::from(self).hash()
    }
}

impl<T: Integer> Number for T {
    /// An integer that no double equals keeps all its bits.
    #[inline]
    fn hash(self) -> u64 {
        let number = self.widen();
        let size = number.unsigned_abs() as u64;
        if size.leading_zeros() + size.trailing_zeros() < u64::BITS - f64::MANTISSA_DIGITS {
            return number_hash(number as u64, if number < 0 { 2 } else { 1 });
        }
        number_hash((size as f64).to_bits() | u64::from(number < 0) << 63, 0)
    }
}

macro_rules! values {
    ($([$($generics:tt)*] $type:ty: |$value:ident, $running:ident| $added:expr;)*) => {$(
        impl<$($generics)*> Value for $type {
            #[inline]
            fn added_to(&self, $running: u64) -> u64 {
                let $value = self;
                $added
            }
        }
    )*};
}

values! {
    [T: Number] T: |number, running| step(running, number.hash());
    [T: Number] [T]: |list, running| list.iter().fold(running, |sum, item| item.added_to(sum));
    [T: Number, const N: usize] [T; N]: |list, running| list[..].added_to(running);
    [T: Number] Vec<T>: |list, running| list[..].added_to(running);
    [] str: |text, running| step(running, Key::of_text(text).0[0]);
    [] String: |text, running| text[..].added_to(running);
    [T: Number] &[T]: |list, running| (**list).added_to(running);
    [T: Number, const N: usize] &[T; N]: |list, running| list[..].added_to(running);
    [T: Number] &Vec<T>: |list, running| list[..].added_to(running);
    [] &str: |text, running| (**text).added_to(running);
    [] &String: |text, running| text[..].added_to(running);
}
