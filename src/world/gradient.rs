//! What a node's word stands for: a value or a gradient, in units of 2^−31.

use super::shuffle::look_up;
use fearless_simd::prelude::*;

/// Sixteen evenly spaced directions. With eight, slopes favour the axes.
pub(super) const PLANE: [[i8; 16]; 2] = [
    [125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25, 25, 71, 106, 125],
    [25, 71, 106, 125, 125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25],
];

/// Sixteen directions in one octant, which with their mirror images cover the sphere evenly.
pub(super) const OCTANT: [[i8; 16]; 3] = [
    [124, 20, 20, 23, 88, 88, 99, 56, 56, 112, 19, 58, 112, 58, 19, 73],
    [20, 124, 20, 88, 23, 88, 56, 99, 56, 58, 112, 19, 19, 112, 58, 73],
    [20, 20, 124, 88, 88, 23, 56, 56, 99, 19, 58, 112, 58, 19, 112, 73],
];

#[inline(always)]
pub(super) fn value<S: Simd>(word: S::u32s) -> S::f32s {
    word.cast_signed().to_float()
}

/// The part of a gradient along one axis.
#[inline(always)]
pub(super) fn gradient<S: Simd>(word: S::u32s, dimensions: usize, axis: usize) -> S::f32s {
    if dimensions == 2 {
        return look_up::<S>(PLANE[axis], word);
    }
    let sign = word << (4 + axis as u32) & 1 << 31;
    S::f32s::from_bits(look_up::<S>(OCTANT[axis], word).to_bits() ^ sign)
}
