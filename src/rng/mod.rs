//! The generator: an engine, a block of its outputs, and the key.

mod block;
mod create;
mod fill;
mod generator;
mod state;
mod value;
mod words;

use crate::engine::{Engine, OutputRange, REGISTRY, Row, full_name};
use crate::flat::{Lent, Memory, Owned, Private, flat};
use crate::key::Key;
use bytemuck::{Pod, TransparentWrapper, Zeroable, must_cast_mut, must_cast_ref};
use std::fmt;

pub(crate) use block::BLOCK_WORDS;
pub(crate) use fill::{Word, fill_mapped, with_buffer};
pub(crate) use generator::generator_methods;
pub use generator::{Generator, Keyed};
#[cfg(feature = "capi")]
pub(crate) use value::ALL_ZEROS;
pub use value::RngValue;
pub(crate) use words::{MAX_TRIES, unit_f32, unit_f64};

/// A random-number generator. The engine, the seed and the sequence of calls decide every result.
///
/// Each `fill_…` method gives the same values as one call for each item, and leaves the same state.
#[derive(Clone, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct Rng<M: Memory = Owned> {
    /// A [`Head`], the engine, and a copy of the engine from before it made the current block.
    pub(crate) memory: Private<M::Words>,
}

flat!(Rng, "rng");

pub(crate) type LentRng = Rng<Lent>;

/// The first three fields are `sameseed_cursor` in the C ABI.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Head {
    /// The next unread `u32` of the block, if the engine's range is [`OutputRange::U32`].
    next_word: u32,
    /// The next unread `u64` of the block, for every other engine.
    next_output: u32,
    block: [u64; BLOCK_WORDS / 2],
    /// The length of the whole generator in units of `u64`.
    pub size: u32,
    row: u32,
    /// How many outputs the current block began with. They sit at its end.
    block_len: u32,
    has_seed: u32,
    seed: u64,
    key: Key,
    /// Outputs that the engine has made, the unread ones included.
    produced: u64,
    range: OutputRange,
}

const HEAD_SIZE: usize = size_of::<Head>() / 8;

impl<M: Memory> Rng<M> {
    /// The 64-bit seed that repeats this run. A generator from `derive` or `from_words` has none.
    pub fn seed(&self) -> Option<u64> {
        (self.head().has_seed != 0).then_some(self.head().seed)
    }

    /// The engine's full name, parameters included.
    pub fn engine(&self) -> String {
        full_name(self.row(), self.source())
    }

    /// The number of raw outputs that have been used. The count wraps around at 2^64, and jumps do
    /// not change it.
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

    pub(crate) fn copy(&self) -> Rng {
        Rng { memory: self.memory.to_vec().into() }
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

    fn row(&self) -> &'static Row {
        &REGISTRY[self.head().row as usize]
    }

    /// The engine, which is ahead of the caller by the unread outputs.
    fn source(&self) -> &dyn Engine {
        (self.row().view)(&self.memory[HEAD_SIZE..])
    }

    fn source_mut(&mut self) -> &mut dyn Engine {
        (self.row().view_mut)(&mut self.memory[HEAD_SIZE..])
    }
}

/// Generators are equal when their saved states are.
impl<M: Memory> PartialEq for Rng<M> {
    fn eq(&self, other: &Self) -> bool {
        self.lent().equals(other.lent())
    }
}

impl<M: Memory> Eq for Rng<M> {}

impl fmt::Debug for Rng {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rng")
            .field("engine", &self.engine())
            .field("seed", &self.seed())
            .field("position", &self.position())
            .finish()
    }
}
