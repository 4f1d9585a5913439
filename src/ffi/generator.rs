//! Making, moving and saving generators.

use super::pointers::*;
use super::status::*;
use crate::rng::Head;
use crate::{Rng, Seed};
use std::ffi::c_char;

/// A generator.
pub struct sameseed_rng;

impl Handle for sameseed_rng {
    type Owner = Rng;
    const NAME: &str = "rng";

    #[inline(always)]
    unsafe fn len(handle: *const Self) -> usize {
        (*handle.cast::<Head>()).size as usize
    }

    #[inline(always)]
    fn wrap(memory: Box<[u64]>) -> Rng {
        Rng { memory }
    }

    fn unwrap(rng: Rng) -> Box<[u64]> {
        rng.memory
    }
}

/// How many words a `sameseed_cursor` has.
pub const SAMESEED_CURSOR_WORDS: u32 = 64;

/// What a `sameseed_rng` begins with, so that a binding can draw without a call.
///
/// While `next` is below `SAMESEED_CURSOR_WORDS`, reading `words[next++]` is `sameseed_u32`.
/// Otherwise make the call, which may refill the words.
#[repr(C)]
pub struct sameseed_cursor {
    /// The index of the next word.
    pub next: u32,
    /// Not for callers.
    pub reserved: u32,
    /// Words that are ready.
    pub words: [u32; SAMESEED_CURSOR_WORDS as usize],
}

const _: () = assert!(SAMESEED_CURSOR_WORDS as usize == crate::rng::BLOCK_WORDS);

unsafe fn seeded(engine: *const c_char, seed: Seed) -> Outcome<Rng> {
    Ok(Rng::with_engine(seed, terminated_text(engine, "engine")?)?)
}

/// Starts an engine, such as "sfc32", from an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_new(
    engine: *const c_char,
    seed: u64,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || seeded(engine, Seed::Integer(seed))))
}

/// Starts an engine from text as a player types it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_text(
    engine: *const c_char,
    seed: *const c_char,
    len: usize,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || seeded(engine, Seed::Text(text(seed, len, "seed")?))))
}

/// Starts an engine from a hash of bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_bytes(
    engine: *const c_char,
    seed: *const u8,
    len: usize,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || seeded(engine, Seed::Bytes(array(seed, len, "seed")?))))
}

/// Starts an engine from a seed that the operating system chooses.
/// chacha20 takes its whole key instead, and so has no seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_os(
    engine: *const c_char,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || seeded(engine, Seed::Os)))
}

/// Sets an engine's raw state, with no warm-up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_from_words(
    engine: *const c_char,
    words: *const u64,
    len: usize,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        create(out, || {
            Ok(Rng::from_words(terminated_text(engine, "engine")?, array(words, len, "words")?)?)
        })
    })
}

/// Makes the child that an integer names. A negative key is its two's complement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_derive(
    rng: *const sameseed_rng,
    key: u64,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || Ok(borrow(rng)?.derive(key))))
}

/// Makes the child that text names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_derive_text(
    rng: *const sameseed_rng,
    key: *const c_char,
    len: usize,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || Ok(borrow(rng)?.derive(text(key, len, "key")?))))
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_clone(
    rng: *const sameseed_rng,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || Ok(Rng::clone(&*borrow(rng)?))))
}

/// Frees a handle that this library made. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_free(rng: *mut sameseed_rng) {
    free(rng);
}

/// The bytes of plain data at the handle, for a host that keeps them in its own memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_size(rng: *const sameseed_rng) -> usize {
    or_abort(size(rng))
}

/// Writes the whole state as bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_serialize(
    rng: *const sameseed_rng,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> sameseed_status {
    status(|| copy_out(&borrow(rng)?.serialize(), out, capacity, needed))
}

/// Writes the whole state as one line of text that is safe in URLs and JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_token(
    rng: *const sameseed_rng,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> sameseed_status {
    status(|| copy_out_text(borrow(rng)?.token(), out, capacity, needed))
}

/// Continues from saved bytes, or from the characters of a token without their terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_restore(
    data: *const u8,
    len: usize,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| create(out, || Ok(Rng::restore(array(data, len, "data")?)?)))
}

/// 1 if the two would save the same bytes, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_equal(a: *const sameseed_rng, b: *const sameseed_rng) -> u8 {
    (or_abort(borrow(a)) == or_abort(borrow(b))).into()
}

/// 1 if the generator has a 64-bit seed, which is then written to `out`, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed(rng: *const sameseed_rng, out: *mut u64) -> u8 {
    let out = or_abort(place(out, "out"));
    or_abort(borrow(rng)).seed().map(|seed| out.write(seed)).is_some().into()
}

/// Writes the engine's full name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_engine(
    rng: *const sameseed_rng,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> sameseed_status {
    status(|| copy_out_text(borrow(rng)?.engine(), out, capacity, needed))
}

/// Writes the engine's raw state, as `sameseed_from_words` takes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_words(
    rng: *const sameseed_rng,
    out: *mut u64,
    capacity: usize,
    needed: *mut usize,
) -> sameseed_status {
    status(|| copy_out(&borrow(rng)?.words(), out, capacity, needed))
}

/// How many native outputs have been used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_position(rng: *const sameseed_rng) -> u64 {
    or_abort(borrow(rng)).position()
}

/// The smallest value of `sameseed_raw`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_raw_min(rng: *const sameseed_rng) -> u64 {
    or_abort(borrow(rng)).raw_min()
}

/// The largest value of `sameseed_raw`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_raw_max(rng: *const sameseed_rng) -> u64 {
    or_abort(borrow(rng)).raw_max()
}

/// A short hash of the state, for peers to compare.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fingerprint(
    rng: *const sameseed_rng,
    out: *mut u32,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(borrow(rng)?.fingerprint());
        Ok(())
    })
}

/// Skips `n` native outputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_discard(rng: *mut sameseed_rng, n: u64) -> sameseed_status {
    status(|| Ok(borrow(rng)?.discard(n)?))
}

/// The jump that the engine's author published.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_jump(rng: *mut sameseed_rng) -> sameseed_status {
    status(|| Ok(borrow(rng)?.jump()?))
}

/// The long jump that the engine's author published.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_long_jump(rng: *mut sameseed_rng) -> sameseed_status {
    status(|| Ok(borrow(rng)?.long_jump()?))
}
