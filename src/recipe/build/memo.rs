//! Finds what has been made before.

use super::super::read::lex::TEXT;
use crate::Result;
use crate::key::Key;
use crate::memory::too_large;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

/// What a label is for, so that no two uses can collide.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Node,
    Family,
    Arguments,
    Expansion,
    Source,
    Quantile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label([u64; 4]);

impl Label {
    pub fn new(topic: Topic, small: [u32; 5], large: u64) -> Label {
        let [a, b, c, d, e] = small.map(u64::from);
        Label([topic as u64 | a << 32, b | c << 32, d | e << 32, large])
    }
}

impl Hash for Label {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// Its key is a hash of the whole text, so no text can be written to make its labels collide.
#[derive(Clone, Copy)]
struct Mixer([u64; 2]);

impl BuildHasher for Mixer {
    type Hasher = Mixer;

    fn build_hasher(&self) -> Mixer {
        *self
    }
}

impl Hasher for Mixer {
    fn write(&mut self, _: &[u8]) {
        unreachable!("labels are words");
    }

    fn write_u64(&mut self, word: u64) {
        self.0[0] = crate::math::mix64(self.0[0] ^ word, self.0[1]);
    }

    fn finish(&self) -> u64 {
        self.0[0]
    }
}

/// Nothing lists it, so its order decides nothing.
pub(super) struct Memo(HashMap<Label, u32, Mixer>);

impl Memo {
    /// `expected` labels fit before it grows.
    pub fn new(Key(key): Key, expected: usize) -> Result<Memo> {
        let mut map = HashMap::with_hasher(Mixer(key));
        map.try_reserve(expected).map_err(|_| too_large(TEXT))?;
        Ok(Memo(map))
    }

    pub fn get(&self, label: Label) -> Option<u32> {
        self.0.get(&label).copied()
    }

    /// What the label has, which is `fresh` if it is new.
    pub fn get_or(&mut self, label: Label, fresh: u32) -> Result<u32> {
        self.0.try_reserve(1).map_err(|_| too_large(TEXT))?;
        Ok(*self.0.entry(label).or_insert(fresh))
    }

    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }
}
