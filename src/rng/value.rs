//! The default engine as a plain value.

use super::words::join;
use super::{Rng, state};
use crate::engine::step32;
use crate::error::require;
use crate::key::Key;
use crate::{DEFAULT_ENGINE, DeriveKey, Error, Memory, Result, Seed, frame};
use bytemuck::NoUninit;
use std::fmt;

/// An `sfc32` generator as a plain value of 56 bytes, for game state that is copied, rewound or
/// checksummed. Its stream, fingerprint and token are those of the equal [`Rng`].
///
/// Equal values have equal bytes, which `bytemuck::bytes_of` gives. A copy repeats the draws of its
/// original, so pass one by `&mut`. For the `fill_…` methods or another engine, use an `Rng`.
///
/// ```
/// use sameseed::{Rng, RngValue};
///
/// let mut monster = RngValue::new("match")?.derive(7);
/// let saved = monster;
/// let damage = monster.roll("2d6")?;
/// assert_eq!(Rng::from(saved).roll("2d6")?, damage);
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, NoUninit)]
#[repr(C)]
pub struct RngValue {
    abc: [u32; 3],
    /// [`UNSEEDED`] or [`SEEDED`], so that no value is all zeros.
    kind: u32,
    /// The position plus `origin`. Its low half is the engine's counter, so one addition moves both.
    count: u64,
    /// Below 2^32.
    origin: u64,
    key: [u64; 2],
    seed: u64,
}

const UNSEEDED: u32 = 1;
const SEEDED: u32 = 2;

pub(crate) const ALL_ZEROS: &str = "this RngValue is all zeros: make it from a seed or a generator";

impl RngValue {
    /// Starts from an integer, text or bytes, as [`Rng::new`] does.
    pub fn new<'a>(seed: impl Into<Seed<'a>>) -> Result<RngValue> {
        RngValue::try_from(&Rng::new(seed)?)
    }

    /// Continues from the saved state of an `sfc32` generator, of either type.
    pub fn restore(saved: impl AsRef<[u8]>) -> Result<RngValue> {
        RngValue::try_from(&Rng::restore(saved)?)
    }

    /// Makes the derived generator that text or an integer names, as [`Rng::derive`] gives it.
    #[must_use]
    pub fn derive<'a>(&self, key: impl Into<DeriveKey<'a>>) -> RngValue {
        let key = self.key().child(key.into());
        let mut expansion = key.expansion();
        RngValue::holding([(); 4].map(|()| expansion.u32()), key, None, 0)
    }

    /// 32 random bits.
    #[inline]
    pub fn u32(&mut self) -> u32 {
        assert!(self.is_started(), "{}", ALL_ZEROS);
        let (output, [a, b, c, _]) = step32(self.state());
        (self.abc, self.count) = ([a, b, c], self.count.wrapping_add(1));
        output
    }

    /// 64 random bits.
    #[inline]
    pub fn u64(&mut self) -> u64 {
        join([self.u32(), self.u32()])
    }

    /// A raw output of the engine. It is the same as [`u32`](Self::u32).
    #[inline]
    pub fn raw(&mut self) -> u64 {
        self.u32().into()
    }

    /// [`raw`](Self::raw) divided by 2^32.
    #[inline]
    pub fn raw_fraction(&mut self) -> f64 {
        f64::from(self.u32()) / (1u64 << 32) as f64
    }

    /// The 64-bit seed that repeats this run. A generator from `derive` or `from_words` has none.
    pub fn seed(&self) -> Option<u64> {
        (self.kind == SEEDED).then_some(self.seed)
    }

    /// The number of raw outputs that have been used.
    pub fn position(&self) -> u64 {
        self.count.wrapping_sub(self.origin)
    }

    /// A short hash of the state. Compare it between machines to find a desync.
    pub fn fingerprint(&self) -> u32 {
        state::fingerprint(&self.body())
    }

    /// The whole state as bytes that every language and every later release can restore.
    pub fn serialize(&self) -> Vec<u8> {
        state::sealed(self.body())
    }

    /// The whole state as one line of text that is safe in URLs and JSON.
    pub fn token(&self) -> String {
        frame::token(&self.serialize()).expect("a generator is small")
    }

    /// Safe Rust can make no other, but a C caller can.
    pub(crate) fn is_started(&self) -> bool {
        self.kind != 0
    }

    pub(crate) fn key(&self) -> Key {
        assert!(self.is_started(), "{}", ALL_ZEROS);
        Key(self.key)
    }

    #[inline]
    fn state(&self) -> [u32; 4] {
        let [a, b, c] = self.abc;
        [a, b, c, self.count as u32]
    }

    fn body(&self) -> Vec<u8> {
        let fields = (self.seed(), self.key(), self.position());
        state::body(DEFAULT_ENGINE, fields, &self.state().map(u64::from), size_of::<u32>())
    }

    fn holding([a, b, c, counter]: [u32; 4], key: Key, seed: Option<u64>, position: u64) -> Self {
        let origin = counter.wrapping_sub(position as u32).into();
        let (kind, seed) = seed.map_or((UNSEEDED, 0), |seed| (SEEDED, seed));
        let count = position.wrapping_add(origin);
        RngValue { abc: [a, b, c], kind, count, origin, key: key.0, seed }
    }
}

/// It fails unless the engine is `sfc32`.
impl<M: Memory> TryFrom<&Rng<M>> for RngValue {
    type Error = Error;

    fn try_from(rng: &Rng<M>) -> Result<RngValue> {
        let engine = rng.row().info.name;
        require!(engine == DEFAULT_ENGINE, "an RngValue holds only the engine sfc32, not {engine}");
        let words = rng.words();
        let state = std::array::from_fn(|index| words[index] as u32);
        Ok(RngValue::holding(state, rng.key(), rng.seed(), rng.position()))
    }
}

impl From<RngValue> for Rng {
    fn from(value: RngValue) -> Rng {
        let mut rng = Rng::configured(DEFAULT_ENGINE).expect("it is an engine");
        rng.source_mut().set_words(&value.state().map(u64::from)).expect("sfc32 takes any words");
        rng.start(value.key(), value.seed(), value.position());
        rng
    }
}

impl fmt::Debug for RngValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (seed, position) = (self.seed(), self.position());
        f.debug_struct("RngValue").field("seed", &seed).field("position", &position).finish()
    }
}
