//! The envelope of all saved state: what it holds, its version, a checksum, and the text form.

use crate::memory::{collected, copied, reserved, too_large};
use crate::text::is_space;
use crate::{Error, ErrorKind, Result};
use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use crc32fast::hash as crc32;
use std::fmt;

const VERSION: u8 = 1;

/// The other ways to save, for a type with a `try_serialize`. Bindings call the `try_` forms, since
/// their hosts expect an error when memory runs out.
macro_rules! saving_methods {
    () => {
        /// The whole state as bytes that every language and every later release can restore.
        pub fn serialize(&self) -> Vec<u8> {
            self.try_serialize().expect("there is memory for a copy")
        }

        /// The whole state as one line of text that is safe in URLs and JSON.
        pub fn token(&self) -> String {
            self.try_token().expect("there is memory for a copy")
        }

        #[doc(hidden)]
        pub fn try_token(&self) -> $crate::Result<String> {
            $crate::frame::token(&self.try_serialize()?)
        }
    };
}

pub(crate) use saving_methods;

/// The bytes of the magic, the version and the checksum.
const ENVELOPE: usize = 8;

/// What saved state holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedKind {
    /// An `Rng` or an `RngValue`.
    Generator,
    /// A `Bag`.
    Bag,
    /// A `Pity`.
    Pity,
    /// A class of `compat`.
    Runtime,
}

impl SavedKind {
    const ALL: [Self; 4] = [Self::Generator, Self::Bag, Self::Pity, Self::Runtime];

    /// The kind of bytes or of a token. It checks only the envelope.
    pub fn of(saved: &[u8]) -> Result<Self> {
        unseal(saved).map(|(kind, ..)| kind)
    }

    /// What messages call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Generator => "generator",
            Self::Bag => "bag",
            Self::Pity => "pity",
            Self::Runtime => "generator of compat",
        }
    }

    /// The first bytes, and what they spell in base64. None can begin UTF-8 text, which is how bytes
    /// are told from a token.
    fn magic(self) -> ([u8; 3], &'static str) {
        match self {
            Self::Generator => ([0xB1, 0xE7, 0x9D], "seed"),
            Self::Bag => ([0xB1, 0xA7, 0x24], "sack"),
            Self::Pity => ([0x96, 0xE7, 0x24], "luck"),
            Self::Runtime => ([0xA6, 0x8A, 0xED], "port"),
        }
    }
}

pub(crate) fn refuse(why: fmt::Arguments) -> Error {
    Error::new(ErrorKind::InvalidState, format_args!("saved state {why}"))
}

/// For a body that the object's own checks refuse.
pub(crate) fn as_impossible(error: Error) -> Error {
    if error.kind() == ErrorKind::OutOfMemory {
        too_large("saved state")
    } else {
        impossible(error)
    }
}

pub(crate) fn impossible(why: impl fmt::Display) -> Error {
    refuse(format_args!("is impossible: {why}"))
}

/// Its 16 kB of tables are made on first use, so that a page need not download them.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn crc32(bytes: &[u8]) -> u32 {
    type Crc = crc::Crc<u32, crc::Table<16>>;
    static CRC: std::sync::OnceLock<Crc> = std::sync::OnceLock::new();
    CRC.get_or_init(|| Crc::new(&crc::CRC_32_ISO_HDLC)).checksum(bytes)
}

/// The parts of `body` have `len` bytes in all.
pub(crate) fn seal<const N: usize>(
    kind: SavedKind,
    len: usize,
    body: impl IntoIterator<Item = [u8; N]>,
) -> Result<Vec<u8>> {
    let mut bytes = reserved(len + ENVELOPE, kind.noun())?;
    bytes.extend(kind.magic().0);
    bytes.push(VERSION);
    let start = bytes.len();
    bytes.resize(start + len, 0);
    for (slot, part) in bytes[start..].as_chunks_mut().0.iter_mut().zip(body) {
        *slot = part;
    }
    bytes.extend(crc32(&bytes).to_le_bytes());
    Ok(bytes)
}

pub(crate) fn token(bytes: &[u8]) -> Result<String> {
    let mut token = String::new();
    token.try_reserve_exact(bytes.len().div_ceil(3) * 4).map_err(|_| too_large("saved state"))?;
    URL_SAFE_NO_PAD.encode_string(bytes, &mut token);
    Ok(token)
}

/// The body of saved state that is given as bytes or as a token.
pub(crate) fn open(expected: SavedKind, data: &[u8]) -> Result<Vec<u8>> {
    let (kind, version, body) = unseal(data)?;
    if kind != expected {
        return Err(refuse(format_args!("holds a {}, not a {}", kind.noun(), expected.noun())));
    }
    match version {
        VERSION => Ok(body),
        0 => Err(impossible("there is no format version 0")),
        _ => Err(refuse(format_args!(
            "is from a newer release: its format version is {version}, and this one reads {VERSION}"
        ))),
    }
}

pub(crate) fn is_saved_state(data: &[u8]) -> Result<bool> {
    // Nearly every seed is told apart by its start, with no copy and no message made.
    let text = str::from_utf8(data).unwrap_or_default();
    let begins = |(bytes, word): ([u8; 3], &str)| {
        data.starts_with(&bytes) || symbols(text).take(word.len()).eq(word.chars())
    };
    if !SavedKind::ALL.into_iter().map(SavedKind::magic).any(begins) {
        return Ok(false);
    }
    match unseal(data) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Err(too_large("seed")),
        unsealed => Ok(unsealed.is_ok()),
    }
}

fn unseal(data: &[u8]) -> Result<(SavedKind, u8, Vec<u8>)> {
    let mut bytes = str::from_utf8(data).map_or_else(|_| copied(data, "saved state"), decode)?;
    if bytes.is_empty() {
        return Err(refuse(format_args!("is empty")));
    }
    let Some(kind) = SavedKind::ALL.into_iter().find(|kind| bytes.starts_with(&kind.magic().0))
    else {
        return Err(refuse(format_args!("is damaged at its start, or is not from sameseed")));
    };
    match bytes.split_last_chunk() {
        Some((sealed @ &[_, _, _, version, ..], checksum))
            if crc32(sealed) == u32::from_le_bytes(*checksum) =>
        {
            bytes.truncate(sealed.len());
            bytes.drain(..4);
            Ok((kind, version, bytes))
        }
        _ => Err(refuse(format_args!("is damaged or cut short: its checksum does not match"))),
    }
}

fn symbols(token: &str) -> impl Iterator<Item = char> {
    token.chars().filter(|&c| !is_space(c))
}

fn decode(token: &str) -> Result<Vec<u8>> {
    let mut bytes = reserved(base64::decoded_len_estimate(token.len()), "saved state")?;
    if URL_SAFE_NO_PAD.decode_vec(token, &mut bytes).is_ok() {
        return Ok(bytes);
    }
    if let Some(stray) =
        symbols(token).find(|&c| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
    {
        return Err(refuse(format_args!("is damaged or is not a token: it contains '{stray}'")));
    }
    let token = collected(token.len(), symbols(token).map(|c| c as u8), "saved state")?;
    bytes.clear();
    URL_SAFE_NO_PAD
        .decode_vec(token, &mut bytes)
        .map_err(|_| refuse(format_args!("is damaged or cut short, or is not a token")))?;
    Ok(bytes)
}

/// Reads the fields of a body in order.
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(|| impossible("a field is missing"))
    }

    /// A little-endian number of up to eight bytes.
    pub fn number(&mut self, size: usize) -> Result<u64> {
        Ok(self.bytes(size)?.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte)))
    }

    /// All that is left, as numbers of one size.
    pub fn numbers(&mut self, size: usize) -> Result<Vec<u64>> {
        let mut numbers = reserved(self.0.len() / size, "saved state")?;
        while !self.0.is_empty() {
            numbers.push(self.number(size)?);
        }
        Ok(numbers)
    }
}
