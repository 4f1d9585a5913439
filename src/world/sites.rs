//! The sites of `Cells`, one anywhere in each cell of a lattice, and how they compete for a point.
//!
//! Positions are multiples of 2^−21 of a cell, so differences below 8 are exact, whichever nearby
//! cell they are measured from. Sites are always offered in the order of their cells, by z, y and
//! then x, and the first wins a tie.

use super::lattice::mix;
use super::shuffle::is_slow;
use fearless_simd::SimdCvtFloat;
use fearless_simd::prelude::*;

/// The second nearest site is within √3, so none further than this many cells away can count.
pub(super) const REACH: usize = 2;

/// Further than any site.
pub(super) const FAR: f32 = 1000.0;

/// Where a site is along an axis of its cell, plus 1.
#[inline(always)]
pub(super) fn jitter<S: Simd, F: SimdFloat<S, Element = f32>>(
    word: F::Bits,
    dimensions: usize,
    axis: usize,
) -> F {
    let bits = 32 / dimensions as u32;
    let (top, mask) = (32 - bits * axis as u32, ((1 << bits) - 1) << (23 - bits));
    let moved = if top > 23 { word >> (top - 23) } else { word << (23 - top) };
    F::from_bits(moved & mask | 1f32.to_bits())
}

/// A region's value.
#[inline(always)]
pub(super) fn label<S: Simd, F, U>(word: U) -> F
where
    U: SimdInt<S, Element = u32>,
    F: SimdFloat<S, Element = f32> + SimdCvtFloat<U::Signed>,
{
    (mix(word) >> 8).cast_signed().to_float::<F>() * (1.0 / (1 << 24) as f32)
}

/// From the middle of a cell to a multiple of 2^−21 from its start.
#[inline(always)]
pub(super) fn snap<F: std::ops::Add<f32, Output = F>>(place: F) -> F {
    (place + 4.5) + -4.0
}

/// The least two squared distances so far, and a tag of the site with the least.
#[derive(Clone, Copy)]
pub(super) struct Best<F> {
    pub first: F,
    pub second: F,
    pub tag: F,
}

impl<F> Best<F> {
    #[inline(always)]
    pub fn new<S: Simd>(squared: F, tag: F) -> Self
    where
        F: SimdFloat<S, Element = f32>,
    {
        Best { first: squared, second: F::splat(tag.token(), FAR), tag }
    }

    #[inline(always)]
    pub fn offer<S: Simd>(&mut self, squared: F, tag: F)
    where
        F: SimdFloat<S, Element = f32>,
    {
        let (first, second) = (self.first, self.second);
        self.tag = squared.simd_lt(first).select(tag, self.tag);
        if is_slow(tag.token()) {
            (self.first, self.second) = (first.min(squared), second.min(first.max(squared)));
        } else {
            // Floats that are not negative sort as their bits do, which is faster where it exists.
            let (squared, first) = (squared.to_bits(), first.to_bits());
            self.first = F::from_bits(first.min(squared));
            self.second = F::from_bits(second.to_bits().min(first.max(squared)));
        }
    }

    /// A result of `Cells`, if the tags are the regions' values.
    #[inline(always)]
    pub fn result<S: Simd>(self) -> [F; 3]
    where
        F: SimdFloat<S>,
    {
        [self.first.sqrt(), self.second.sqrt(), self.tag]
    }
}
