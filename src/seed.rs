//! How integers, text, bytes and the operating system become a 64-bit seed.

use crate::error::require;
use crate::key::{Domain, Key};
use crate::text::is_space;
use crate::{Error, ErrorKind, Result, frame, host};

/// What a generator starts from. Integers, text and byte slices all convert into it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Seed<'a> {
    /// 64 bits. A negative integer counts as its two's complement.
    Integer(u64),
    /// Text as a player types it. White space at its ends is ignored. Text such as "42" gives the
    /// same seed as that integer.
    Text(&'a str),
    /// Bytes, which are hashed.
    Bytes(&'a [u8]),
    /// A seed from the operating system. The `chacha20` engine gets its whole key from the system
    /// instead, so it has no seed.
    Os,
}

impl Seed<'_> {
    pub(crate) fn refuse_saved_state(self) -> Result<()> {
        let data = match self {
            Seed::Text(text) => text.as_bytes(),
            Seed::Bytes(bytes) => bytes,
            Seed::Integer(_) | Seed::Os => return Ok(()),
        };
        require!(
            !frame::is_saved_state(data)?,
            "seed is a saved state: pass it to restore instead"
        );
        Ok(())
    }

    pub(crate) fn to_integer(self) -> Result<u64> {
        match self {
            Seed::Integer(seed) => Ok(seed),
            Seed::Text(text) => {
                let text = text.trim_matches(is_space);
                require!(!text.is_empty(), "seed is empty");
                // No other character has a digit or a sign as its normal form.
                Ok(spelled_integer(text).unwrap_or_else(|| Key::of_text(text).0[0]))
            }
            Seed::Bytes(bytes) => {
                require!(!bytes.is_empty(), "seed is empty");
                Ok(Key::ROOT.hash(Domain::Text, &[], bytes).0[0])
            }
            // Below 2^63, so that it reads the same signed and unsigned.
            Seed::Os => Ok(os_random()? >> 1),
        }
    }
}

fn spelled_integer(text: &str) -> Option<u64> {
    text.parse().or_else(|_| text.parse().map(i64::cast_unsigned)).ok()
}

pub(crate) fn os_random() -> Result<u64> {
    host::random().map_err(|cause| {
        Error::new(ErrorKind::Os, format_args!("the operating system gave no seed: {cause}"))
    })
}

impl<T: crate::Integer> From<T> for Seed<'_> {
    fn from(seed: T) -> Self {
        Seed::Integer(seed.widen() as u64)
    }
}

impl<'a> From<&'a str> for Seed<'a> {
    fn from(text: &'a str) -> Self {
        Seed::Text(text)
    }
}

impl<'a> From<&'a String> for Seed<'a> {
    fn from(text: &'a String) -> Self {
        Seed::Text(text)
    }
}

impl<'a> From<&'a [u8]> for Seed<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Seed::Bytes(bytes)
    }
}

impl<'a, const N: usize> From<&'a [u8; N]> for Seed<'a> {
    fn from(bytes: &'a [u8; N]) -> Self {
        Seed::Bytes(bytes)
    }
}
