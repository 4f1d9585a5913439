//! The running checksum, for each type of value.

use super::{pointers::*, status::*, types::*};
use crate::{ChecksumValue, checksum};

/// `out` is a place.
#[inline(always)]
unsafe fn add(running: u64, value: impl ChecksumValue, out: *mut u64) -> Outcome<()> {
    // SAFETY: the caller vouches for it.
    unsafe { place(out, "out") }?.write(checksum(running, value)?);
    Ok(())
}

/// Adds a value to a running checksum, which starts at 0. The result is below 2^53. Numbers count
/// by value, whatever their type. 0 and -0 are alike, and so are all NaNs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum(
    running: u64,
    value: c_double,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, value, out) })
}

/// `sameseed_checksum` for an integer, which a double might not hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_i64(
    running: u64,
    value: i64,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, value, out) })
}

/// `sameseed_checksum` for an unsigned integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_u64(
    running: u64,
    value: u64,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, value, out) })
}

/// `sameseed_checksum` for text, which counts in Unicode normal form C.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_text(
    running: u64,
    value: *const c_char,
    len: size_t,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, text(value, len, "value")?, out) })
}

/// `sameseed_checksum` for each of `len` doubles in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_list_f64(
    running: u64,
    value: *const c_double,
    len: size_t,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, array(value, len, "value")?, out) })
}

/// `sameseed_checksum` for each of `len` floats in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_list_f32(
    running: u64,
    value: *const c_float,
    len: size_t,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, array(value, len, "value")?, out) })
}

/// `sameseed_checksum` for each of `len` 64-bit integers in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_list_i64(
    running: u64,
    value: *const i64,
    len: size_t,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, array(value, len, "value")?, out) })
}

/// `sameseed_checksum` for each of `len` 32-bit integers in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_list_i32(
    running: u64,
    value: *const i32,
    len: size_t,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, array(value, len, "value")?, out) })
}

/// `sameseed_checksum` for each of `len` bytes in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_checksum_list_u8(
    running: u64,
    value: *const u8,
    len: size_t,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the header's rules for pointers.
    status(|| unsafe { add(running, array(value, len, "value")?, out) })
}
