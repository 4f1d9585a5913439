//! The 128-bit key that a generator carries, and everything that is hashed from it.

use crate::text::in_normal_form;
use bytemuck::{Pod, Zeroable};
use siphasher::sip128::{Hasher128, SipHasher13};
use std::hash::Hasher;

/// What a hash is for. Its number is hashed first, so that no two uses can collide.
#[derive(Clone, Copy)]
pub(crate) enum Domain {
    Seed = 1,
    Words = 2,
    Text = 3,
    Child = 4,
    Expansion = 5,
    Lane = 6,
    Jump = 7,
    Place = 8,
    Fingerprint = 9,
    Noise = 10,
    Warp = 11,
    Cells = 12,
    Scatter = 13,
    Loot = 14,
    Recipe = 15,
}

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Key(pub(crate) [u64; 2]);

impl Key {
    pub(crate) const ROOT: Key = Key([0, 0]);

    /// Hashes the domain and `numbers`, each as eight little-endian bytes, and then `bytes`.
    #[inline(always)]
    pub(crate) fn hash(self, domain: Domain, numbers: &[u64], bytes: &[u8]) -> Key {
        self.hash_with(domain, numbers, |hasher| {
            if !bytes.is_empty() {
                hasher.write(bytes);
            }
        })
    }

    /// [`hash`](Self::hash), where the bytes are the normal form of `text`.
    fn hash_text(self, domain: Domain, numbers: &[u64], text: &str) -> Key {
        self.hash_with(domain, numbers, |hasher| in_normal_form(text, |piece| hasher.write(piece)))
    }

    #[inline(always)]
    fn hash_with(
        self,
        domain: Domain,
        numbers: &[u64],
        rest: impl FnOnce(&mut SipHasher13),
    ) -> Key {
        let mut hasher = SipHasher13::new_with_keys(self.0[0], self.0[1]);
        hasher.write_u64((domain as u64).to_le());
        for number in numbers {
            hasher.write_u64(number.to_le());
        }
        rest(&mut hasher);
        let hash = hasher.finish128();
        Key([hash.h1, hash.h2])
    }

    pub(crate) fn of_seed(seed: u64) -> Key {
        Key::ROOT.hash(Domain::Seed, &[seed], &[])
    }

    pub(crate) fn of_text(text: &str) -> Key {
        Key::ROOT.hash_text(Domain::Text, &[], text)
    }

    /// For an engine that seeds from text itself. Digits that give it the stream of an integer
    /// seed give that seed's key too.
    pub(crate) fn of_untouched_text(text: &str) -> Key {
        match text.parse::<i64>() {
            Ok(seed) if seed.to_string() == text => Key::of_seed(seed.cast_unsigned()),
            _ => Key::ROOT.hash(Domain::Text, &[], text.as_bytes()),
        }
    }

    pub(crate) fn child(self, name: DeriveKey) -> Key {
        match name {
            DeriveKey::Integer(number) => self.hash(Domain::Child, &[0, number], &[]),
            DeriveKey::Text(text) => {
                let mut len = 0;
                in_normal_form(text, |piece| len += piece.len() as u64);
                self.hash_text(Domain::Child, &[1, len], text)
            }
        }
    }

    /// The key as four 32-bit words, lowest first.
    pub(crate) fn quarters(self) -> [u32; 4] {
        let [low, high] = self.0;
        [low as u32, (low >> 32) as u32, high as u32, (high >> 32) as u32]
    }

    pub(crate) fn expansion(self) -> Expansion {
        Expansion { key: self, taken: 0, block: [0; 4] }
    }
}

/// An endless supply of words from a key, for filling an engine's state.
pub(crate) struct Expansion {
    key: Key,
    taken: u64,
    block: [u32; 4],
}

impl Expansion {
    pub fn u32(&mut self) -> u32 {
        let index = (self.taken % 4) as usize;
        if index == 0 {
            self.block = self.key.hash(Domain::Expansion, &[self.taken / 4], &[]).quarters();
        }
        self.taken += 1;
        self.block[index]
    }

    pub fn u64(&mut self) -> u64 {
        u64::from(self.u32()) | u64::from(self.u32()) << 32
    }
}

/// The key that names a derived generator: text or an integer. See
/// [`Rng::derive`](crate::Rng::derive).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum DeriveKey<'a> {
    /// An integer. A negative one counts as its two's complement.
    Integer(u64),
    /// Text, compared in Unicode normal form C.
    Text(&'a str),
}

impl<T: crate::Integer> From<T> for DeriveKey<'_> {
    fn from(number: T) -> Self {
        DeriveKey::Integer(number.widen() as u64)
    }
}

impl<'a> From<&'a str> for DeriveKey<'a> {
    fn from(text: &'a str) -> Self {
        DeriveKey::Text(text)
    }
}

impl<'a> From<&'a String> for DeriveKey<'a> {
    fn from(text: &'a String) -> Self {
        DeriveKey::Text(text)
    }
}
