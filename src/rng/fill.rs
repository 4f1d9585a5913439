//! Uniform words, floats and bytes in bulk.

use super::words::{join, unit_f32, unit_f64};
use super::{Generator, LentRng, Rng};
use crate::engine::OutputRange;
use crate::memory::zeroed;
use crate::simd::vectorized;
use crate::{Memory, Result};
use bytemuck::{Pod, cast_slice, cast_slice_mut, must_cast};

/// Words fetched at a time. With their values, they stay in the first-level cache.
const CHUNK: usize = 1024;

/// Uniform bits, of the size that a sampler asks for.
pub(crate) trait Word: Pod {
    fn next(rng: &mut impl Generator) -> Self;
    fn fill(rng: &mut LentRng, out: &mut [Self]);
}

impl Word for u32 {
    #[inline(always)]
    fn next(rng: &mut impl Generator) -> u32 {
        rng.word32()
    }

    fn fill(rng: &mut LentRng, out: &mut [u32]) {
        match rng.head().range {
            OutputRange::U32 => rng.fill_outputs(out),
            OutputRange::U64 => rng.write_high_halves(out),
            _ => out.fill_with(|| rng.narrow_word()),
        }
    }
}

impl Word for u64 {
    #[inline(always)]
    fn next(rng: &mut impl Generator) -> u64 {
        rng.word64()
    }

    fn fill(rng: &mut LentRng, out: &mut [u64]) {
        if rng.head().range == OutputRange::U64 {
            return rng.fill_outputs(out);
        }
        // In pieces that stay in the cache between the two passes.
        for piece in out.chunks_mut(CHUNK) {
            rng.fill_u32(cast_slice_mut(piece));
            vectorized(
                #[inline(always)]
                || piece.iter_mut().for_each(|slot| *slot = join(must_cast(*slot))),
            );
        }
    }
}

impl Word for [u32; 2] {
    fn next(rng: &mut impl Generator) -> [u32; 2] {
        [rng.word32(), rng.word32()]
    }

    fn fill(rng: &mut LentRng, out: &mut [[u32; 2]]) {
        rng.fill_u32(out.as_flattened_mut());
    }
}

impl<M: Memory> Rng<M> {
    /// `n` random bytes. See [`fill_bytes`](Self::fill_bytes).
    pub fn bytes(&mut self, n: usize) -> Result<Vec<u8>> {
        let mut bytes = zeroed(n, "n")?;
        self.fill_bytes(&mut bytes);
        Ok(bytes)
    }

    /// [`raw`](Self::raw) in bulk.
    pub fn fill_raw(&mut self, out: &mut [u64]) {
        self.lent_mut().write_raws(out);
    }

    /// [`raw_fraction`](Self::raw_fraction) in bulk.
    pub fn fill_raw_fraction(&mut self, out: &mut [f64]) {
        self.lent_mut().write_raw_fractions(out);
    }

    /// [`u32`](Self::u32) in bulk.
    pub fn fill_u32(&mut self, out: &mut [u32]) {
        Word::fill(self.lent_mut(), out);
    }

    /// [`u64`](Self::u64) in bulk.
    pub fn fill_u64(&mut self, out: &mut [u64]) {
        Word::fill(self.lent_mut(), out);
    }

    /// [`f32`](Self::f32) in bulk.
    pub fn fill_f32(&mut self, out: &mut [f32]) {
        self.lent_mut().write_singles(out);
    }

    /// [`f64`](Self::f64) in bulk.
    pub fn fill_f64(&mut self, out: &mut [f64]) {
        self.lent_mut().write_doubles(out);
    }

    /// Fills `out` with random bytes. They are cut from 32-bit or 64-bit numbers, lowest byte
    /// first, and any unused bytes of the last one are dropped.
    pub fn fill_bytes(&mut self, out: &mut [u8]) {
        self.lent_mut().write_bytes(out);
    }
}

impl LentRng {
    fn write_raws(&mut self, out: &mut [u64]) {
        if self.head().range == OutputRange::U32 {
            fill_mapped::<u32, _>(self, out, u64::from);
        } else {
            self.fill_outputs(out);
        }
    }

    fn write_raw_fractions(&mut self, out: &mut [f64]) {
        self.write_raws(cast_slice_mut(out));
        out.iter_mut().for_each(|slot| *slot = self.fraction_of(slot.to_bits()));
    }

    /// Never inlined, so that other engines' fills do not carry its buffer on their stack.
    #[inline(never)]
    fn write_high_halves(&mut self, out: &mut [u32]) {
        fill_mapped(self, out, |word: u64| (word >> 32) as u32);
    }

    fn write_singles(&mut self, out: &mut [f32]) {
        fill_mapped(self, out, unit_f32);
    }

    fn write_doubles(&mut self, out: &mut [f64]) {
        if self.head().range == OutputRange::U64 {
            fill_mapped(self, out, unit_f64);
        } else {
            // Joining the halves here saves `fill_u64` its pass over the words.
            fill_mapped(self, out, |pair| unit_f64(join(pair)));
        }
    }

    fn write_bytes(&mut self, out: &mut [u8]) {
        if self.head().range == OutputRange::U64 {
            self.write_little_endian(out, u64::to_le);
        } else {
            self.write_little_endian(out, u32::to_le);
        }
    }

    fn write_little_endian<W: Word>(&mut self, out: &mut [u8], to_le: impl Fn(W) -> W) {
        with_buffer(out.len().div_ceil(size_of::<W>()), |buffer: &mut [W]| {
            for piece in out.chunks_mut(size_of_val(buffer)) {
                let words = &mut buffer[..piece.len().div_ceil(size_of::<W>())];
                W::fill(self, words);
                words.iter_mut().for_each(|word| *word = to_le(*word));
                piece.copy_from_slice(&cast_slice(words)[..piece.len()]);
            }
        });
    }
}

/// Lends a buffer for working through `len` words. A short job does not pay to clear a long one.
#[inline(always)]
pub(crate) fn with_buffer<W: Pod>(len: usize, job: impl FnOnce(&mut [W])) {
    // On s390x no two aligned buffers share their room, so a call with several overflows a fiber.
    #[cfg_attr(not(target_arch = "s390x"), repr(align(64)))]
    struct Aligned<T>(T);
    let (mut short, mut long);
    job(if len <= 128 {
        short = Aligned([W::zeroed(); 64]);
        &mut short.0
    } else {
        long = Aligned([W::zeroed(); CHUNK]);
        &mut long.0
    });
}

/// For values that are a function of one word.
#[inline(always)]
pub(crate) fn fill_mapped<W: Word, T>(
    rng: &mut LentRng,
    out: &mut [T],
    map: impl Fn(W) -> T + Copy,
) {
    with_buffer(out.len(), |buffer| {
        for values in out.chunks_mut(buffer.len()) {
            let words = &mut buffer[..values.len()];
            W::fill(rng, words);
            vectorized(
                #[inline(always)]
                move || map_all(words, values, map),
            );
        }
    });
}

#[inline(always)]
fn map_all<W: Word, T>(words: &[W], values: &mut [T], map: impl Fn(W) -> T) {
    for (value, &word) in values.iter_mut().zip(words) {
        *value = map(word);
    }
}
