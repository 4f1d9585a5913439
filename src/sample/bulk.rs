//! Three ways to fill an array with exactly what single draws would give.
//!
//! Each value takes at least one word, so fetching one word for each missing value never takes
//! more from the generator than single draws would.

use super::Source;
use crate::Rng;
use crate::simd::vectorized;
use bytemuck::Pod;

/// Words fetched at a time. With their values, they stay in the first-level cache.
const CHUNK: usize = 1024;

pub(crate) trait Word: Pod {
    fn next(rng: &mut Rng) -> Self;
    fn fill(rng: &mut Rng, out: &mut [Self]);
}

impl Word for u32 {
    #[inline(always)]
    fn next(rng: &mut Rng) -> u32 {
        rng.u32()
    }

    fn fill(rng: &mut Rng, out: &mut [u32]) {
        rng.fill_u32(out);
    }
}

impl Word for u64 {
    #[inline(always)]
    fn next(rng: &mut Rng) -> u64 {
        rng.u64()
    }

    fn fill(rng: &mut Rng, out: &mut [u64]) {
        rng.fill_u64(out);
    }
}

impl Word for [u32; 2] {
    fn next(rng: &mut Rng) -> [u32; 2] {
        [rng.u32(), rng.u32()]
    }

    fn fill(rng: &mut Rng, out: &mut [[u32; 2]]) {
        rng.fill_u32(out.as_flattened_mut());
    }
}

impl<W: Word> Source<W> for Rng {
    #[inline(always)]
    fn word(&mut self) -> W {
        W::next(self)
    }
}

/// Words fetched ahead, and after them the generator.
pub(super) struct Fetched<'a, W> {
    words: &'a [W],
    rng: &'a mut Rng,
}

impl<W: Word> Source<W> for Fetched<'_, W> {
    #[inline(always)]
    fn word(&mut self) -> W {
        self.words.split_off_first().copied().unwrap_or_else(|| W::next(self.rng))
    }
}

/// Lends a buffer for working through `len` words. A short job does not pay to clear a long one.
#[inline(always)]
pub(crate) fn with_buffer<W: Pod>(len: usize, job: impl FnOnce(&mut [W])) {
    #[repr(align(64))]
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
pub(crate) fn fill_mapped<W: Word, T>(rng: &mut Rng, out: &mut [T], map: impl Fn(W) -> T + Copy) {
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

/// Calls `consume` with fetched words and the count of values made so far, until `len` are made.
/// It must use all the words, and return the new count.
#[inline(always)]
fn fetch_for<W: Word>(
    rng: &mut Rng,
    len: usize,
    mut consume: impl FnMut(Fetched<W>, usize) -> usize,
) {
    with_buffer(len, |buffer| {
        let mut done = 0;
        while done < len {
            let wanted = buffer.len().min(len - done);
            let words = &mut buffer[..wanted];
            W::fill(rng, words);
            done = consume(Fetched { words, rng }, done);
        }
    });
}

/// Runs `step` for each index below `len`. Each step takes at least one word.
#[inline(always)]
pub(super) fn for_each_drawn<W: Word>(
    rng: &mut Rng,
    len: usize,
    mut step: impl FnMut(&mut Fetched<W>, usize),
) {
    fetch_for(rng, len, |mut source, mut done| {
        while !source.words.is_empty() {
            step(&mut source, done);
            done += 1;
        }
        done
    });
}

/// For values that take any number of words.
#[inline(always)]
pub(super) fn fill_drawn<W: Word, T>(
    rng: &mut Rng,
    out: &mut [T],
    mut draw: impl FnMut(&mut Fetched<W>) -> T,
) {
    for_each_drawn(rng, out.len(), |source, index| out[index] = draw(source));
}

/// For values that nearly always take one word. `quick` maps words, stopping no later than at the
/// first that needs more, and returns how many it mapped; `draw` makes one value in full.
#[inline(always)]
pub(super) fn fill_runs<W: Word, T>(
    rng: &mut Rng,
    out: &mut [T],
    quick: impl Fn(&[W], &mut [T]) -> usize,
    draw: impl Fn(&mut Fetched<W>) -> T,
) {
    fetch_for(rng, out.len(), |mut source, mut done| {
        loop {
            let run = quick(source.words, &mut out[done..][..source.words.len()]);
            done += run;
            source.words = &source.words[run..];
            if source.words.is_empty() {
                return done;
            }
            out[done] = draw(&mut source);
            done += 1;
        }
    });
}
