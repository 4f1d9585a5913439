//! The generator: an engine, a block of its outputs, and the key.

mod block;
mod create;
mod state;
mod words;

use crate::engine::{Engine, FAMILIES, Family, Range, full_name};
use crate::key::Key;
use bytemuck::{Pod, Zeroable, must_cast_mut, must_cast_ref};
use std::fmt;

pub(crate) use block::BLOCK_WORDS;
pub(crate) use words::{unit_f32, unit_f64};

/// A random-number generator. The engine, the seed and the sequence of calls decide every result.
///
/// Each `fill_…` method gives the values, and leaves the state, of as many single calls.
#[derive(Clone)]
pub struct Rng {
    /// A [`Head`], the engine, and a copy of the engine from before it made the current block.
    /// It holds no pointer, so that a garbage-collected host can keep it in an array of its own.
    pub(crate) memory: Box<[u64]>,
}

/// The first three fields are `sameseed_cursor` in the C ABI.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Head {
    /// The next unread `u32` of the block, if the engine's range is [`Range::U32`].
    next_word: u32,
    /// The next unread `u64` of the block, for every other engine.
    next_output: u32,
    block: [u64; BLOCK_WORDS / 2],
    /// The length of the whole generator in units of `u64`.
    pub size: u32,
    family: u32,
    /// How many outputs the current block began with. They sit at its end.
    block_len: u32,
    has_seed: u32,
    seed: u64,
    key: Key,
    /// Outputs that the engine has made, the unread ones included.
    produced: u64,
    range: Range,
}

const HEAD_SIZE: usize = size_of::<Head>() / 8;

impl Rng {
    /// The 64-bit seed that repeats this run. Raw and derived state has none.
    pub fn seed(&self) -> Option<u64> {
        (self.head().has_seed != 0).then_some(self.head().seed)
    }

    /// The engine's full name, parameters included.
    pub fn engine(&self) -> String {
        full_name(self.family(), self.source())
    }

    /// How many native outputs have been used. It wraps at 2^64, and jumps leave it unchanged.
    pub fn position(&self) -> u64 {
        self.head().produced.wrapping_sub(self.head().unread() as u64)
    }

    /// The smallest value of [`raw`](Self::raw).
    pub fn raw_min(&self) -> u64 {
        self.head().range.min
    }

    /// The largest value of [`raw`](Self::raw).
    pub fn raw_max(&self) -> u64 {
        self.head().range.max
    }

    pub(crate) fn key(&self) -> Key {
        self.head().key
    }

    #[inline(always)]
    fn head(&self) -> &Head {
        must_cast_ref(self.memory.first_chunk::<HEAD_SIZE>().expect("a generator has a head"))
    }

    #[inline(always)]
    fn head_mut(&mut self) -> &mut Head {
        must_cast_mut(self.memory.first_chunk_mut::<HEAD_SIZE>().expect("a generator has a head"))
    }

    fn family(&self) -> &'static Family {
        &FAMILIES[self.head().family as usize]
    }

    /// The engine, which is ahead of the caller by the unread outputs.
    fn source(&self) -> &dyn Engine {
        (self.family().view)(&self.memory[HEAD_SIZE..])
    }

    fn source_mut(&mut self) -> &mut dyn Engine {
        (self.family().view_mut)(&mut self.memory[HEAD_SIZE..])
    }
}

/// Generators are equal when their saved states are.
impl PartialEq for Rng {
    fn eq(&self, other: &Self) -> bool {
        self.serialize() == other.serialize()
    }
}

impl Eq for Rng {}

impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rng")
            .field("engine", &self.engine())
            .field("seed", &self.seed())
            .field("position", &self.position())
            .finish()
    }
}
