//! The saved state of every runtime: its number, and then words of its own.

use crate::Result;
use crate::frame::{self, Reader, SavedKind, impossible, refuse};

/// In the order of their numbers, which start at 1.
const NAMES: [&str; 9] =
    ["Python", "NumPy", "Java", "DotNet", "Godot", "GameMaker", "Seedrandom", "C", "UnityRandom"];

pub(super) trait Saved: Sized {
    /// Each is below 2^32. They depend only on what it will give from here on.
    fn words(&self) -> Vec<u64>;

    /// It need only be safe on any words: `open` refuses those that would not be saved again.
    fn from_words(words: &[u64]) -> Option<Self>;
}

fn number_of(name: &str) -> u64 {
    NAMES.iter().position(|&known| known == name).expect("every runtime is listed") as u64 + 1
}

pub(super) fn seal(name: &str, words: Vec<u64>) -> Result<Vec<u8>> {
    let len = 4 * (words.len() + 1);
    let words = [number_of(name)].into_iter().chain(words);
    frame::seal(SavedKind::Runtime, len, words.map(|word| (word as u32).to_le_bytes()))
}

pub(super) fn open<T: Saved>(name: &str, saved: &[u8]) -> Result<T> {
    let words = words_of(name, saved)?;
    let opened = T::from_words(&words).filter(|opened| opened.words() == words);
    opened.ok_or_else(|| impossible(format_args!("no {name} generator can be in this state")))
}

fn words_of(name: &str, saved: &[u8]) -> Result<Vec<u64>> {
    let body = frame::open(SavedKind::Runtime, saved)?;
    let mut reader = Reader(&body);
    match read_name(&mut reader)? {
        held if held == name => reader.numbers(4),
        held => Err(refuse(format_args!("holds a {held} generator, not a {name} one"))),
    }
}

/// The name of the class that can restore this state.
pub fn saved_class(saved: &[u8]) -> Result<&'static str> {
    read_name(&mut Reader(&frame::open(SavedKind::Runtime, saved)?))
}

fn read_name(reader: &mut Reader) -> Result<&'static str> {
    let number = reader.number(4)?;
    let name = NAMES.get((number as usize).wrapping_sub(1)).copied();
    name.ok_or_else(|| impossible(format_args!("this release has no runtime of number {number}")))
}

pub(super) fn halves(number: u64) -> [u64; 2] {
    [number & 0xFFFF_FFFF, number >> 32]
}

/// Gives a [`Saved`] type what every saved object has.
macro_rules! saved {
    ($type:ident) => {
        impl $type {
            /// Continues from what [`serialize`](Self::serialize) or [`token`](Self::token) gave.
            pub fn restore(saved: impl AsRef<[u8]>) -> $crate::Result<$type> {
                super::saved::open(stringify!($type), saved.as_ref())
            }

            $crate::frame::saving_methods!();

            #[doc(hidden)]
            pub fn try_serialize(&self) -> $crate::Result<Vec<u8>> {
                super::saved::seal(stringify!($type), self.words())
            }

            #[doc(hidden)]
            pub fn try_clone(&self) -> $crate::Result<$type> {
                Ok(self.clone())
            }
        }

        impl PartialEq for $type {
            fn eq(&self, other: &$type) -> bool {
                self.words() == other.words()
            }
        }

        impl Eq for $type {}

        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.debug_struct(stringify!($type)).finish_non_exhaustive()
            }
        }
    };
}

pub(super) use saved;
