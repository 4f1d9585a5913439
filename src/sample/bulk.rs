//! Two ways to fill an array with exactly what single draws would give.
//!
//! Each value takes at least one word, so fetching one word for each missing value never takes
//! more from the generator than single draws would.

use super::Source;
use crate::rng::{Generator, LentRng, Word, with_buffer};

impl<W: Word, G: Generator> Source<W> for G {
    #[inline(always)]
    fn word(&mut self) -> W {
        W::next(self)
    }
}

/// Words fetched ahead, and after them the generator.
pub(super) struct Fetched<'a, W> {
    words: &'a [W],
    rng: &'a mut LentRng,
}

impl<W> Fetched<'_, W> {
    #[inline(always)]
    pub fn aside<T>(&mut self, draw: impl FnOnce(&mut Fetched<W>) -> T) -> T {
        let mut copy = Fetched { words: self.words, rng: self.rng };
        let value = draw(&mut copy);
        self.words = &self.words[self.words.len() - copy.words.len()..];
        value
    }
}

impl<W: Word> Source<W> for Fetched<'_, W> {
    #[inline(always)]
    fn word(&mut self) -> W {
        self.words.split_off_first().copied().unwrap_or_else(|| W::next(&mut self.rng))
    }
}

/// Calls `consume` with fetched words and the count of values made so far, until `len` are made.
/// It must use all the words, and return the new count.
#[inline(always)]
fn fetch_for<W: Word>(
    rng: &mut LentRng,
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
    rng: &mut LentRng,
    len: usize,
    mut step: impl FnMut(&mut Fetched<W>, usize),
) {
    fetch_for(rng, len, move |mut source, mut done| {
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
    rng: &mut LentRng,
    out: &mut [T],
    mut draw: impl FnMut(&mut Fetched<W>) -> T,
) {
    for_each_drawn(rng, out.len(), |source, index| out[index] = draw(source));
}

/// For values that nearly always take one word. `quick` maps words, stopping no later than at the
/// first that needs more, and returns how many it mapped; `draw` makes one value in full.
#[inline(always)]
pub(super) fn fill_runs<W: Word, T>(
    rng: &mut LentRng,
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
