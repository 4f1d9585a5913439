//! Unbiased integers, by Lemire's multiplication and rejection.

use super::Source;
use super::bulk::{Fetched, fill_drawn, fill_runs};
use crate::error::{invalid, require};
use crate::rng::{Generator, LentRng, MAX_TRIES, Word, fill_mapped, generator_methods};
use crate::simd::vectorized;
use crate::{Error, Integer, Memory, Result, Rng};

const ALL_32: u64 = u32::MAX as u64;

/// A word that can be scaled to the numbers below `n`, which is not 0.
pub(super) trait Scalable: Word + Ord + Into<u64> {
    /// The high and low halves of `self`·n.
    fn scale(self, n: Self) -> (Self, Self);

    /// 2^bits mod n. Low halves below this are the surplus that would cause bias.
    fn surplus(n: Self) -> Self;
}

macro_rules! scalable {
    ($word:ty, $double:ty) => {
        impl Scalable for $word {
            #[inline(always)]
            fn scale(self, n: Self) -> (Self, Self) {
                let product = <$double>::from(self) * <$double>::from(n);
                ((product >> Self::BITS) as Self, product as Self)
            }

            #[inline]
            fn surplus(n: Self) -> Self {
                n.wrapping_neg() % n
            }
        }
    };
}

scalable!(u32, u64);
scalable!(u64, u128);

/// A number below `n`.
#[inline(always)]
pub(super) fn scaled<W: Scalable>(source: &mut impl Source<W>, n: W) -> u64 {
    let (high, low) = source.word().scale(n);
    if low >= n { high.into() } else { scaled_at_edge(source, n, (high, low)) }
}

/// The same in a loop over fetched words. The rare path gets a copy of the source, so that the
/// loop's own can stay in registers.
#[inline(always)]
pub(super) fn scaled_fetched<W: Scalable>(source: &mut Fetched<W>, n: W) -> u64 {
    let (high, low) = source.word().scale(n);
    if low >= n { high.into() } else { source.aside(|copy| scaled_at_edge(copy, n, (high, low))) }
}

/// The surplus is less than `n`, so only here is a division needed to find it.
#[cold]
#[inline(never)]
fn scaled_at_edge<W: Scalable>(
    source: &mut impl Source<W>,
    n: W,
    (mut high, mut low): (W, W),
) -> u64 {
    let (surplus, mut tries) = (W::surplus(n), 1);
    while low < surplus && tries < MAX_TRIES {
        (high, low) = source.word().scale(n);
        tries += 1;
    }
    high.into()
}

fn fill_scaled<W: Scalable, T: Integer>(rng: &mut LentRng, lo: T, n: W, out: &mut [T]) {
    let surplus = W::surplus(n);
    // Where rejections are common, few groups of words would be free of them.
    if surplus.into() >> (8 * size_of::<W>() - 10) > 0 {
        return fill_drawn(rng, out, |source| lo.plus(scaled(source, n)));
    }
    let quick = |words: &[W], values: &mut [T]| {
        vectorized(
            #[inline(always)]
            move || scale_run(words, values, lo, n, surplus),
        )
    };
    fill_runs(rng, out, quick, |source| lo.plus(scaled(source, n)));
}

/// Scales the words before the first that is rejected, and returns how many they are.
#[inline(always)]
fn scale_run<W: Scalable, T: Integer>(
    words: &[W],
    values: &mut [T],
    lo: T,
    n: W,
    surplus: W,
) -> usize {
    let fair = |word: &W| word.scale(n).1 >= surplus;
    let all_fair = |group: &&[W; 128]| group.iter().fold(true, |all, word| all & fair(word));
    let grouped = 128 * words.as_chunks().0.iter().take_while(all_fair).count();
    let run = grouped + words[grouped..].iter().take_while(|word| fair(word)).count();
    for (value, word) in values.iter_mut().zip(&words[..run]) {
        *value = lo.plus(word.scale(n).0.into());
    }
    run
}

#[inline]
pub(crate) fn width<T: Integer>(lo: T, hi: T) -> Result<u64> {
    if lo > hi {
        return Err(reversed(lo, hi));
    }
    Ok((hi.widen() - lo.widen()) as u64)
}

#[cold]
#[inline(never)]
fn reversed<T: Integer>(lo: T, hi: T) -> Error {
    invalid!("hi must be at least lo, but the range is {} to {}", lo.widen(), hi.widen())
}

#[inline]
fn bounds_below<T: Integer>(n: T) -> Result<(T, T)> {
    require!(n.widen() > 0, "n must be at least 1, not {}", n.widen());
    Ok((n.plus((n.widen() as u64).wrapping_neg()), n.plus(u64::MAX)))
}

generator_methods! {
    /// An integer from 0 to `n` − 1. All are equally likely.
    #[inline]
    pub fn below<T: Integer>(&mut self, n: T) -> Result<T> {
        let (lo, hi) = bounds_below(n)?;
        self.between(lo, hi)
    }

    /// An integer from `lo` to `hi`, both included. All are equally likely.
    #[inline]
    pub fn between<T: Integer>(&mut self, lo: T, hi: T) -> Result<T> {
        Ok(lo.plus(up_to(&mut { self }, width(lo, hi)?)))
    }
}

impl<M: Memory> Rng<M> {
    /// [`below`](Self::below) in bulk.
    pub fn fill_below<T: Integer>(&mut self, n: T, out: &mut [T]) -> Result<()> {
        let (lo, hi) = bounds_below(n)?;
        self.fill_between(lo, hi, out)
    }

    /// [`between`](Self::between) in bulk.
    pub fn fill_between<T: Integer>(&mut self, lo: T, hi: T, out: &mut [T]) -> Result<()> {
        let (rng, top) = (self.lent_mut(), width(lo, hi)?);
        match top {
            ..ALL_32 => fill_scaled(rng, lo, top as u32 + 1, out),
            ALL_32 => fill_mapped(rng, out, |word: u32| lo.plus(word.into())),
            u64::MAX => fill_mapped(rng, out, |word: u64| lo.plus(word)),
            _ => fill_scaled(rng, lo, top + 1, out),
        }
        Ok(())
    }
}

/// A number from 0 to `top`. The range alone decides the size of word, never the type.
#[inline]
pub(crate) fn up_to(rng: &mut impl Generator, top: u64) -> u64 {
    if top < ALL_32 { scaled(rng, top as u32 + 1) } else { up_to_large(rng, top) }
}

#[inline(never)]
fn up_to_large(rng: &mut impl Generator, top: u64) -> u64 {
    match top {
        ALL_32 => rng.word32().into(),
        u64::MAX => rng.word64(),
        _ => scaled(rng, top + 1),
    }
}
