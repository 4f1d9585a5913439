//! Look-ups within a vector, by the best instruction that each level has.

use super::lanes::load;
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, u8x16};

/// Whether the level has no shuffle by a vector of indices, and looks up lane by lane.
#[inline(always)]
pub(super) fn is_slow<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Sse2(_) => true,
        level => level.is_fallback(),
    }
}

/// Whether [`pick`] has a second, narrow form. On AMD's CPUs before Zen 4, a shuffle that stays
/// within each half of a vector is twice as fast.
#[inline(always)]
pub(super) fn has_narrow<S: Simd>() -> bool {
    S::f32s::LEN == 8
}

/// How many items [`pick`] chooses among.
#[inline(always)]
pub(super) fn window<S: Simd>(is_narrow: bool) -> usize {
    if is_narrow { 4 } else { S::f32s::LEN }
}

/// The item at each index, in the [`window`] that starts at `at`.
#[inline(always)]
pub(super) fn pick<S: Simd, const NARROW: bool>(
    items: &[f32],
    at: usize,
    indices: S::u32s,
) -> S::f32s {
    let simd = indices.token();
    if is_slow(simd) {
        let items = &items[at..at + S::f32s::LEN];
        return S::f32s::from_fn(simd, |lane| items[indices[lane] as usize % S::f32s::LEN]);
    }
    if NARROW {
        let items = S::f32s::block_splat(load::<S, f32x4<S>>(simd, items, at));
        return items.swizzle_dyn_within_blocks(bytes_of::<S>(indices).to_bytes());
    }
    permute::<S>(load(simd, items, at), indices)
}

#[inline(always)]
fn bytes_of<S: Simd>(indices: S::u32s) -> S::u32s {
    indices * 0x0404_0404 + u32::from_ne_bytes([0, 1, 2, 3])
}

/// The lane of `items` at each index, which is below the number of lanes.
#[inline(always)]
fn permute<S: Simd>(items: S::f32s, indices: S::u32s) -> S::f32s {
    // One instruction, where a shuffle of bytes takes more.
    #[cfg(target_arch = "x86_64")]
    {
        let simd = items.token();
        macro_rules! by_instruction {
            ($level:ident, $floats:ident, $words:ident, |$a:ident, $b:ident| $call:expr) => {
                if let fearless_simd::Level::$level(token) = simd.level() {
                    use fearless_simd::{$floats, $level, $words};
                    fearless_simd::kernel!(
                        #[inline(always)]
                        fn run(
                            token: $level,
                            $a: $floats<$level>,
                            $b: $words<$level>,
                        ) -> $floats<$level> {
                            $call.simd_into(token)
                        }
                    );
                    let items = $floats::from_slice(token, items.as_slice());
                    let indices = $words::from_slice(token, indices.as_slice());
                    return S::f32s::from_slice(simd, run(token, items, indices).as_slice());
                }
            };
        }
        use std::arch::x86_64::{_mm256_permutevar8x32_ps, _mm512_permutexvar_ps};
        by_instruction!(Avx2, f32x8, u32x8, |a, b| _mm256_permutevar8x32_ps(a.into(), b.into()));
        by_instruction!(Avx512, f32x16, u32x16, |a, b| _mm512_permutexvar_ps(b.into(), a.into()));
    }
    items.swizzle_dyn(bytes_of::<S>(indices).to_bytes())
}

/// 2^24 times the entry at the top four bits of each word.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: [i8; 16], words: S::u32s) -> S::f32s {
    let (simd, entry) = (words.token(), |index: usize| (i32::from(table[index]) << 24) as f32);
    if is_slow(simd) {
        let (entries, indices): ([f32; 16], _) = (std::array::from_fn(entry), words >> 28);
        return S::f32s::from_fn(simd, |lane| entries[indices[lane] as usize % 16]);
    }
    if S::f32s::LEN == table.len() {
        return permute::<S>(S::f32s::from_fn(simd, entry), words >> 28);
    }
    // Every instruction for this gives zero for an index whose top bit is set.
    let table = S::u8s::block_splat(u8x16::load_array(simd, bytemuck::must_cast(table)));
    let entries = table.swizzle_dyn_within_blocks((words >> 4 | 0x0080_8080).to_bytes());
    S::i32s::from_bytes(entries).to_float()
}

/// Writes the first lane of each vector, then the second lane of each, and so on.
#[inline(always)]
pub(super) fn interleave<S: Simd, F: SimdFloat<S, Element = f32>>(
    mut vectors: [F; 3],
    out: &mut [f32],
) {
    let simd = vectors[0].token();
    // Three is odd, so no two numbers of a vector land in the same lane. Modulo 16, 11 is 1 / 3.
    for (part, vector) in vectors.iter_mut().enumerate() {
        let from = |lane: usize| (lane + F::LEN - part) * 11 % F::LEN;
        // The compiler would find a slower way.
        *vector = if F::LEN == S::f32s::LEN && !is_slow(simd) {
            let indices = S::u32s::from_fn(simd, |lane| from(lane) as u32);
            load(simd, permute::<S>(load(simd, vector.as_slice(), 0), indices).as_slice(), 0)
        } else {
            F::from_fn(simd, |lane| vector[from(lane)])
        };
    }
    for (index, out) in out[..3 * F::LEN].chunks_exact_mut(F::LEN).enumerate() {
        let parts = F::Bits::from_fn(simd, |lane| ((index * F::LEN + lane) % 3) as u32);
        let rest = parts.simd_eq(1).select(vectors[1], vectors[2]);
        parts.simd_eq(0).select(vectors[0], rest).store_slice(out);
    }
}
