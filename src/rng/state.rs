//! Saving and restoring a generator.

use super::{LentRng, Rng};
use crate::frame::{self, Reader, SavedKind, impossible};
use crate::key::{Domain, Key};
use crate::{Memory, Result};

impl<M: Memory> Rng<M> {
    /// The whole state as bytes that every language and every later release can restore.
    pub fn serialize(&self) -> Vec<u8> {
        sealed(self.lent().body())
    }

    /// The whole state as one line of text that is safe in URLs and JSON.
    pub fn token(&self) -> String {
        frame::token(&self.serialize()).expect("a generator is small")
    }

    /// A short hash of the state. Compare it between machines to find a desync. It takes no numbers
    /// from the generator.
    pub fn fingerprint(&self) -> u32 {
        fingerprint(&self.lent().body())
    }

    /// The numbers of the engine's current state, in the form that [`from_words`](Self::from_words)
    /// takes.
    pub fn words(&self) -> Vec<u64> {
        match self.head().unread() {
            0 => self.source().words(),
            _ => self.lent().settled().source().words(),
        }
    }
}

impl LentRng {
    fn body(&self) -> Vec<u8> {
        let (name, words) = (self.engine(), self.words());
        let fields = (self.seed(), self.key(), self.position());
        body(&name, fields, &words, self.source().word_bytes())
    }

    /// Whether the two would save the same bytes. Their blocks may differ even so.
    pub(super) fn equals(&self, other: &LentRng) -> bool {
        let may_be_equal = self.position() == other.position() && self.key() == other.key();
        may_be_equal && (self.memory == other.memory || self.body() == other.body())
    }
}

/// The saved state of either type of generator, without its envelope.
pub(super) fn body(
    engine: &str,
    (seed, key, position): (Option<u64>, Key, u64),
    words: &[u64],
    word_bytes: usize,
) -> Vec<u8> {
    // With room to write the last word whole before it is cut.
    let mut body = Vec::with_capacity(43 + engine.len() + words.len() * word_bytes);
    body.extend((engine.len() as u16).to_le_bytes());
    body.extend(engine.as_bytes());
    body.push(seed.is_some().into());
    for number in [seed.unwrap_or(0), key.0[0], key.0[1], position] {
        body.extend(number.to_le_bytes());
    }
    for word in words {
        body.extend(word.to_le_bytes());
        body.truncate(body.len() - 8 + word_bytes);
    }
    body
}

pub(super) fn sealed(body: Vec<u8>) -> Vec<u8> {
    frame::seal(SavedKind::Generator, body.len(), body.iter().map(|&byte| [byte]))
        .expect("a generator is small")
}

pub(super) fn fingerprint(body: &[u8]) -> u32 {
    Key::ROOT.hash(Domain::Fingerprint, &[], body).quarters()[0]
}

impl Rng {
    /// Continues from what [`serialize`](Self::serialize) or [`token`](Self::token) gave.
    pub fn restore(saved: impl AsRef<[u8]>) -> Result<Rng> {
        Rng::from_body(Reader(&frame::open(SavedKind::Generator, saved.as_ref())?))
    }

    fn from_body(mut reader: Reader) -> Result<Rng> {
        let body = reader.0;
        let name_len = reader.number(2)? as usize;
        let name = str::from_utf8(reader.bytes(name_len)?)
            .map_err(|_| impossible("the engine's name is not text"))?;
        let rng = Rng::configured(name).map_err(|why| {
            frame::refuse(format_args!("needs an engine that is not here: {why}"))
        })?;
        let seed = (reader.number(1)? != 0).then_some(reader.number(8)?);
        let key = Key([reader.number(8)?, reader.number(8)?]);
        let position = reader.number(8)?;
        let words = reader.numbers(rng.source().word_bytes())?;

        let mut rng = rng.with_words(&words).map_err(impossible)?;
        rng.start(key, seed, position);
        // Only a jump parts a key from its seed.
        if seed.is_some_and(|seed| Key::of_seed(seed) != key) && rng.clone().jump().is_err() {
            return Err(impossible("its key is not that of its seed"));
        }
        // One state has one spelling, so that equal generators always have equal bytes.
        if rng.lent().body() != body {
            return Err(impossible("no generator writes these fields"));
        }
        Ok(rng)
    }
}
