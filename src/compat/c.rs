//! C's `srand` and `rand`.

use super::saved::{Saved, saved};
use crate::text::named;
use crate::{Error, Integer, Result};
use bytemuck::{Pod, Zeroable};
use std::str::FromStr;

const LEN: usize = 31;

/// C's `rand()` after `srand(seed)`.
#[derive(Clone)]
pub struct C(pub(crate) State);

saved!(C);

/// The C library whose `rand` to copy. Each gives different numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CLibrary {
    /// The C library of most Linux systems, with results below 2^31.
    Glibc,
    /// Microsoft's C library, with results below 2^15.
    Msvc,
}

impl FromStr for CLibrary {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("library", name, [("glibc", Self::Glibc), ("msvc", Self::Msvc)])
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct State {
    library: u32,
    oldest: u16,
    /// How many of the ring's words the library has.
    len: u16,
    ring: [u32; LEN + 1],
}

impl C {
    /// Starts from an integer, of which only the low 32 bits count.
    pub fn new(seed: impl Integer, library: CLibrary) -> C {
        let seed = seed.widen() as u32;
        if library == CLibrary::Msvc {
            return C::holding(library, &[seed.into()]);
        }
        let first = i64::from(seed.max(1).cast_signed());
        let words = std::iter::successors(Some(first), |word| {
            Some((16807 * word).rem_euclid(i32::MAX.into()))
        });
        let mut words: Vec<_> = words.take(LEN).map(i64::cast_unsigned).collect();
        words.rotate_left(3);
        let mut started = C::holding(library, &words);
        for _ in 0..10 * LEN {
            started.rand();
        }
        started
    }

    /// An integer from 0 to the library's `RAND_MAX`.
    pub fn rand(&mut self) -> i32 {
        let State { library, oldest, ring, .. } = &mut self.0;
        if *library == CLibrary::Msvc as u32 {
            ring[0] = ring[0].wrapping_mul(214013).wrapping_add(2531011);
            return (ring[0] >> 16 & 0x7FFF).cast_signed();
        }
        let index = usize::from(*oldest);
        ring[index] = ring[index].wrapping_add(ring[(index + LEN - 3) % LEN]);
        *oldest = (*oldest + 1) % LEN as u16;
        (ring[index] >> 1).cast_signed()
    }

    /// The oldest word comes first.
    fn holding(library: CLibrary, words: &[u64]) -> C {
        let ring = std::array::from_fn(|index| words.get(index).map_or(0, |&word| word as u32));
        C(State { library: library as u32, oldest: 0, len: words.len() as u16, ring })
    }
}

impl Saved for C {
    fn words(&self) -> Vec<u64> {
        let State { library, oldest, len, ring } = self.0;
        let (newer, older) = ring[..len.into()].split_at(oldest.into());
        [library].iter().chain(older).chain(newer).map(|&word| word.into()).collect()
    }

    fn from_words(words: &[u64]) -> Option<C> {
        match words {
            [0, ring @ ..] if ring.len() == LEN => Some(C::holding(CLibrary::Glibc, ring)),
            [1, word] => Some(C::holding(CLibrary::Msvc, &[*word])),
            _ => None,
        }
    }
}
