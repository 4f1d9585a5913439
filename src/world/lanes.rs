//! Arrays that vectors of any width are loaded from.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;

/// The 32-bit lanes of the widest vector. Buffers are padded to a multiple of it.
pub(super) const LANES: usize = 16;

/// Starts on a cache line, so that no vector straddles two.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Aligned<T>(pub T);

#[inline(always)]
pub(super) fn load<S: Simd, V: SimdBase<S>>(simd: S, items: &[V::Element], at: usize) -> V {
    V::from_slice(simd, &items[at..at + V::LEN])
}

/// As many doubles as a vector has 32-bit lanes.
#[inline(always)]
pub(super) fn load_pair<S: Simd>(simd: S, items: &[f64], at: usize) -> [S::f64s; 2] {
    let items = &items[at..at + S::f32s::LEN];
    [load(simd, items, 0), load(simd, items, S::f64s::LEN)]
}

#[inline(always)]
pub(super) fn store<S: Simd, V: SimdBase<S>>(vector: V, items: &mut [V::Element], at: usize) {
    vector.store_slice(&mut items[at..at + V::LEN]);
}

/// Where each of the level's own vectors starts, in `len` 32-bit items.
#[inline(always)]
pub(super) fn starts<S: Simd>(len: usize) -> impl Iterator<Item = usize> {
    (0..len.div_ceil(S::f32s::LEN)).map(|index| index * S::f32s::LEN)
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub(super) fn counting<S: Simd, V: SimdBase<S, Element: From<u8>>>(simd: S) -> V {
    V::from_fn(simd, |lane| (lane as u8).into())
}

/// The least and the greatest of a list whose length is a multiple of [`LANES`].
#[inline(always)]
pub(crate) fn bounds<S: Simd>(simd: S, xs: &[f64]) -> [f64; 2] {
    let [mut least, mut most]: [S::f64s; 2] = [load(simd, xs, 0); 2];
    for xs in xs.chunks_exact(S::f32s::LEN) {
        let [low, high] = load_pair(simd, xs, 0);
        (least, most) = (least.min(low.min(high)), most.max(low.max(high)));
    }
    [least.reduce_min(), most.reduce_max()]
}

/// Runs an `#[inline(always)]` closure as a function of its own, of which a level has one copy.
#[inline(never)]
#[allow(clippy::redundant_closure, reason = "see below")]
pub(super) fn apart<S: Simd, T>(simd: S, mut work: impl FnMut() -> T) -> T {
    // A closure that may be called twice is made `FnOnce` by a shim, which would not be inlined.
    simd.vectorize(
        #[inline(always)]
        move || work(),
    )
}
