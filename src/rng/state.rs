//! Saving and restoring a generator.

use super::{LentRng, Rng};
use crate::frame::{self, Reader, SavedKind, impossible};
use crate::key::{Domain, Key};
use crate::{Memory, Result};

impl<M: Memory> Rng<M> {
    /// The whole state as bytes that every language and every later release can restore.
    pub fn serialize(&self) -> Vec<u8> {
        let body = self.lent().body();
        frame::seal(SavedKind::Generator, body.len(), body).expect("a generator is small")
    }

    /// The whole state as one line of text that is safe in URLs and JSON.
    pub fn token(&self) -> String {
        frame::token(&self.serialize()).expect("a generator is small")
    }

    /// A short hash of the state, for peers to compare. It draws nothing.
    pub fn fingerprint(&self) -> u32 {
        Key::ROOT.hash(Domain::Fingerprint, &[], &self.lent().body()).quarters()[0]
    }

    /// The engine's raw state at this position, as [`from_words`](Self::from_words) takes it.
    pub fn words(&self) -> Vec<u64> {
        self.lent().settled().source().words()
    }
}

impl LentRng {
    fn body(&self) -> Vec<u8> {
        let (name, head) = (self.engine(), self.head());
        let mut body = Vec::with_capacity(64);
        body.extend((name.len() as u16).to_le_bytes());
        body.extend(name.as_bytes());
        body.push(head.has_seed as u8);
        for number in [head.seed, head.key.0[0], head.key.0[1], self.position()] {
            body.extend(number.to_le_bytes());
        }
        let word_bytes = self.source().word_bytes();
        for word in self.words() {
            body.extend(&word.to_le_bytes()[..word_bytes]);
        }
        body
    }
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
