//! The generator's calls that have a shape of their own in each language.

use super::prelude::*;
use super::sameseed_rng;
use crate::error::invalid;
use crate::rng::Head;
use crate::{DeriveKey, Rng, Seed};

flat_of_any_size!(Rng, Head.size);

/// How many 32-bit numbers (words) a `sameseed_cursor` has.
pub const SAMESEED_CURSOR_WORDS: u32 = 64;

/// The start of every `sameseed_rng`, which lets a binding draw without a call.
///
/// While `next` is below `SAMESEED_CURSOR_WORDS`, reading `words[next++]` is the same as calling
/// `sameseed_u32`. Otherwise make the call, which may refill `words`.
#[repr(C)]
pub struct sameseed_cursor {
    /// The index of the next number in `words`.
    pub next: u32,
    /// Not for callers.
    pub reserved: u32,
    /// Random 32-bit numbers that are ready to use.
    pub words: [u32; SAMESEED_CURSOR_WORDS as usize],
}

const _: () = assert!(SAMESEED_CURSOR_WORDS as usize == crate::rng::BLOCK_WORDS);

/// Starts an engine, such as "sfc32", from an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_new(
    engine: *const c_char,
    seed: u64,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (engine, out) = unsafe { (terminated_text(engine, "engine")?, place(out, "out")?) };
        out.write(create(Rng::with_engine(seed, engine)?));
        Ok(())
    })
}

/// Starts an engine from text as a player types it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_text(
    engine: *const c_char,
    seed: *const c_char,
    len: size_t,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (engine, seed, out) = unsafe {
            (terminated_text(engine, "engine")?, text(seed, len, "seed")?, place(out, "out")?)
        };
        out.write(create(Rng::with_engine(seed, engine)?));
        Ok(())
    })
}

/// Starts an engine from a hash of bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_bytes(
    engine: *const c_char,
    seed: *const u8,
    len: size_t,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (engine, seed, out) = unsafe {
            (terminated_text(engine, "engine")?, array(seed, len, "seed")?, place(out, "out")?)
        };
        out.write(create(Rng::with_engine(seed, engine)?));
        Ok(())
    })
}

/// Starts an engine from a seed that the operating system chooses. The chacha20 engine gets its
/// whole key from the system instead, so it has no seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_os(
    engine: *const c_char,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (engine, out) = unsafe { (terminated_text(engine, "engine")?, place(out, "out")?) };
        out.write(create(Rng::with_engine(Seed::Os, engine)?));
        Ok(())
    })
}

/// Starts a generator from the exact numbers of its engine's state. There is no warm-up, so no
/// outputs are skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_words(
    engine: *const c_char,
    words: *const u64,
    len: size_t,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (engine, words, out) = unsafe {
            (terminated_text(engine, "engine")?, array(words, len, "words")?, place(out, "out")?)
        };
        out.write(create(Rng::from_words(engine, words)?));
        Ok(())
    })
}

/// Makes the derived generator that an integer names. A negative key counts as its two's
/// complement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_derive(
    rng: *const sameseed_rng,
    key: u64,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend(rng)?, place(out, "out")?) };
        out.write(create(rng.derive(key)));
        Ok(())
    })
}

/// Makes the derived generator that text names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_derive_text(
    rng: *const sameseed_rng,
    key: *const c_char,
    len: size_t,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, key, out) = unsafe { (lend(rng)?, text(key, len, "key")?, place(out, "out")?) };
        out.write(create(rng.derive(key)));
        Ok(())
    })
}

/// One key for `sameseed_derive_path`. It is text or an integer, and the other's fields must be 0.
#[repr(C)]
pub struct sameseed_derive_key {
    /// UTF-8, which need not end with a zero byte.
    pub text: *const c_char,
    /// The length of the text in bytes.
    pub text_len: size_t,
    /// A negative integer counts as its two's complement.
    pub integer: u64,
    /// 1 for text, and 0 for an integer.
    pub is_text: u8,
}

/// Gives the same generator as calling `sameseed_derive` or `sameseed_derive_text` for each key in
/// turn, without making the generators in between. There must be at least one key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_derive_path(
    rng: *const sameseed_rng,
    keys: *const sameseed_derive_key,
    keys_len: size_t,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, keys, out) =
            unsafe { (lend(rng)?, array(keys, keys_len, "keys")?, place(out, "out")?) };
        let mut keys =
            keys.iter().map(|key| match (key.is_text, key.text_len, key.integer) {
                (0, 0, integer) => Ok(DeriveKey::Integer(integer)),
                // SAFETY: the caller vouches for each text.
                (1, len, 0) => unsafe { text(key.text, len, "key") }.map(DeriveKey::Text),
                _ => Err(invalid!("a key needs is_text 1 and integer 0, or is_text 0 and no text")
                    .into()),
            });
        let first = keys.next().ok_or_else(|| invalid!("keys must have at least one key"))??;
        let mut outcome = Ok(());
        let rest = keys.map_while(|key| key.map_err(|failure| outcome = Err(failure)).ok());
        let child = rng.derive_path(first, rest);
        outcome?;
        out.write(create(child));
        Ok(())
    })
}

/// 1 if the generator has a 64-bit seed, which is then written to `out`, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed(rng: *const sameseed_rng, out: *mut u64) -> u8 {
    // SAFETY: the caller keeps the header's rules for pointers.
    let (rng, out) = unsafe { (or_abort(lend(rng)), or_abort(place(out, "out"))) };
    rng.seed().map(|seed| out.write(seed)).is_some().into()
}

/// Writes the numbers of the engine's state, in the form that `sameseed_from_words` takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_words(
    rng: *const sameseed_rng,
    out: *mut u64,
    capacity: size_t,
    needed: *mut size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend(rng)?, buffer(out, capacity, needed)?) };
        out.write(&rng.words())
    })
}
