//! The generator that is a plain value.

use super::items::{item_bytes, swap_items};
use super::sameseed_rng;
use super::{handle::*, pointers::*, status::*, types::*};
use crate::error::invalid;
use crate::rng::ALL_ZEROS;
use crate::{Rng, RngValue};

/// An sfc32 generator as a plain value, to copy, rewind and checksum with the rest of a game's
/// state. Equal values have equal bytes. Using one that is all zeros is an error.
///
/// A binding may step it without a call, as the C++ header does. Nothing else should use its fields.
#[repr(C)]
pub struct sameseed_rng_value {
    /// The first number of the engine's state.
    pub a: u32,
    /// Its second.
    pub b: u32,
    /// Its third.
    pub c: u32,
    /// Never 0.
    pub kind: u32,
    /// Its low half is the engine's counter. Each output adds 1.
    pub count: u64,
    /// `count` minus the position.
    pub origin: u64,
    /// The key's first half.
    pub key0: u64,
    /// Its second.
    pub key1: u64,
    /// The seed, or 0.
    pub seed: u64,
}

const _: () = assert!(
    size_of::<sameseed_rng_value>() == size_of::<RngValue>()
        && align_of::<sameseed_rng_value>() == align_of::<RngValue>()
);

/// `value` is null or points at a value that nothing changes meanwhile.
#[inline(always)]
pub(super) unsafe fn lend_value<'a>(value: *const sameseed_rng_value) -> Outcome<&'a RngValue> {
    not_null(value, "value")?;
    // SAFETY: the two types have the same layout, and any bytes are valid in either.
    let value = unsafe { &*value.cast::<RngValue>() };
    if value.is_started() { Ok(value) } else { Err(invalid!("{ALL_ZEROS}").into()) }
}

/// `value` is null or points at a value that nothing else uses meanwhile.
#[inline(always)]
pub(super) unsafe fn lend_value_mut<'a>(
    value: *mut sameseed_rng_value,
) -> Outcome<&'a mut RngValue> {
    // SAFETY: as in `lend_value`, which has checked it.
    unsafe { lend_value(value).map(|_| &mut *value.cast()) }
}

/// `out` is a place. It may be the value that `made` was read from.
unsafe fn give(out: *mut sameseed_rng_value, made: RngValue) -> Outcome<()> {
    // SAFETY: the two types have the same layout.
    unsafe { place(out.cast::<RngValue>(), "out") }?.write(made);
    Ok(())
}

/// The value that equals a generator, whose engine must be sfc32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_from_rng(
    rng: *const sameseed_rng,
    out: *mut sameseed_rng_value,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { give(out, lend(rng)?.try_into()?) })
}

/// Makes the generator that equals a value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_to_rng(
    value: *const sameseed_rng_value,
    out: *mut *mut sameseed_rng,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (value, out) = unsafe { (lend_value(value)?, place(out, "out")?) };
        out.write(create(Rng::from(*value)));
        Ok(())
    })
}

/// Makes the derived generator that an integer names. `out` may be `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_derive(
    value: *const sameseed_rng_value,
    key: u64,
    out: *mut sameseed_rng_value,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { give(out, lend_value(value)?.derive(key)) })
}

/// Makes the derived generator that text names. `out` may be `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_derive_text(
    value: *const sameseed_rng_value,
    key: *const c_char,
    len: size_t,
    out: *mut sameseed_rng_value,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { give(out, lend_value(value)?.derive(text(key, len, "key")?)) })
}

/// The index of one of `n` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_pick(
    value: *mut sameseed_rng_value,
    n: u64,
    out: *mut u64,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (value, out) = unsafe { (lend_value_mut(value)?, place(out, "out")?) };
        out.write(value.pick_index(n)?);
        Ok(())
    })
}

/// Shuffles `len` items of `size` bytes each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_shuffle(
    value: *mut sameseed_rng_value,
    items: *mut c_void,
    len: size_t,
    size: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (value, bytes) = unsafe { (lend_value_mut(value)?, item_bytes(items, len, size)?) };
        match size {
            4 => value.shuffle(bytes.as_chunks_mut::<4>().0),
            8 => value.shuffle(bytes.as_chunks_mut::<8>().0),
            _ => value.shuffle_with(len, |i, j| swap_items(bytes, size, i, j)),
        }
        Ok(())
    })
}

/// `sameseed_rng_value_between` for unsigned bounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_between_u64(
    value: *mut sameseed_rng_value,
    lo: u64,
    hi: u64,
    out: *mut u64,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (value, out) = unsafe { (lend_value_mut(value)?, place(out, "out")?) };
        out.write(value.between(lo, hi)?);
        Ok(())
    })
}

/// `sameseed_rng_value_below` for a signed `n`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_rng_value_below_i64(
    value: *mut sameseed_rng_value,
    n: i64,
    out: *mut i64,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (value, out) = unsafe { (lend_value_mut(value)?, place(out, "out")?) };
        out.write(value.below(n)?);
        Ok(())
    })
}
