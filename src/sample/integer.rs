//! Unbiased integers, by Lemire's multiplication and rejection.

use super::bulk::{Word, fill_runs, map_run};
use super::{MAX_TRIES, Source};
use crate::error::require;
use crate::{Result, Rng};

/// A primitive integer of up to 64 bits. Which one never changes a stream.
pub trait Integer: Copy + Ord + sealed::Sealed {
    #[doc(hidden)]
    fn widen(self) -> i128;
    #[doc(hidden)]
    fn plus(self, offset: u64) -> Self;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl sealed::Sealed for $type {}

        impl Integer for $type {
            #[inline(always)]
            fn widen(self) -> i128 {
                self as i128
            }

            #[inline(always)]
            fn plus(self, offset: u64) -> Self {
                self.wrapping_add(offset as Self)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// A word that can be scaled to the numbers from 0 to `top`.
pub(super) trait Scalable: Word + Ord + Into<u64> {
    /// The high and low halves of `self`·(top + 1).
    fn scale(self, top: Self) -> (Self, Self);

    /// 2^bits mod (top + 1). Low halves below this are the surplus that would cause bias.
    fn surplus(top: Self) -> Self;
}

macro_rules! scalable {
    ($word:ty, $double:ty) => {
        impl Scalable for $word {
            #[inline(always)]
            fn scale(self, top: Self) -> (Self, Self) {
                let product = <$double>::from(self) * <$double>::from(top) + <$double>::from(self);
                ((product >> Self::BITS) as Self, product as Self)
            }

            #[inline]
            fn surplus(top: Self) -> Self {
                (!top).checked_rem(top.wrapping_add(1)).unwrap_or(0)
            }
        }
    };
}

scalable!(u32, u64);
scalable!(u64, u128);

/// A number from 0 to `top`.
#[inline(always)]
pub(super) fn scaled<W: Scalable>(source: &mut impl Source<W>, top: W) -> u64 {
    let (mut high, mut low) = source.word().scale(top);
    if low <= top {
        let (surplus, mut tries) = (W::surplus(top), 1);
        while low < surplus && tries < MAX_TRIES {
            (high, low) = source.word().scale(top);
            tries += 1;
        }
    }
    high.into()
}

fn fill_scaled<W: Scalable, T: Integer>(rng: &mut Rng, lo: T, top: W, out: &mut [T]) {
    let surplus = W::surplus(top);
    let quick = move |word: W| {
        let (high, low) = word.scale(top);
        (lo.plus(high.into()), low >= surplus)
    };
    fill_runs(
        rng,
        out,
        |words, values| map_run::<64, _, _>(words, values, quick),
        |source| lo.plus(scaled(source, top)),
    );
}

#[inline]
fn width<T: Integer>(lo: T, hi: T) -> Result<u64> {
    require!(lo <= hi, "hi must be at least lo, but the range is {} to {}", lo.widen(), hi.widen());
    Ok((hi.widen() - lo.widen()) as u64)
}

#[inline]
fn bounds_below<T: Integer>(n: T) -> Result<(T, T)> {
    require!(n.widen() > 0, "n must be at least 1, not {}", n.widen());
    Ok((n.plus((n.widen() as u64).wrapping_neg()), n.plus(u64::MAX)))
}

impl Rng {
    /// An integer from 0 to `n` − 1, each as likely as the next.
    #[inline]
    pub fn below<T: Integer>(&mut self, n: T) -> Result<T> {
        let (lo, hi) = bounds_below(n)?;
        self.between(lo, hi)
    }

    /// An integer from `lo` to `hi`, both included, each as likely as the next.
    #[inline]
    pub fn between<T: Integer>(&mut self, lo: T, hi: T) -> Result<T> {
        Ok(lo.plus(self.up_to(width(lo, hi)?)))
    }

    /// [`below`](Self::below) in bulk.
    pub fn fill_below<T: Integer>(&mut self, n: T, out: &mut [T]) -> Result<()> {
        let (lo, hi) = bounds_below(n)?;
        self.fill_between(lo, hi, out)
    }

    /// [`between`](Self::between) in bulk.
    pub fn fill_between<T: Integer>(&mut self, lo: T, hi: T, out: &mut [T]) -> Result<()> {
        let top = width(lo, hi)?;
        match u32::try_from(top) {
            Ok(top) => fill_scaled(self, lo, top, out),
            Err(_) => fill_scaled(self, lo, top, out),
        }
        Ok(())
    }

    /// A number from 0 to `top`. The range alone decides the size of word, never the type.
    #[inline]
    pub(super) fn up_to(&mut self, top: u64) -> u64 {
        match u32::try_from(top) {
            Ok(top) => scaled(self, top),
            Err(_) => scaled(self, top),
        }
    }
}
