//! Integers of other types than the description's, and bytes. The type never changes the stream.

use super::prelude::*;
use super::sameseed_rng;

/// `sameseed_below` for a signed `n`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_below_i64(
    rng: *mut sameseed_rng,
    n: i64,
    out: *mut i64,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, place(out, "out")?) };
        out.write(rng.below(n)?);
        Ok(())
    })
}

/// `sameseed_between` for unsigned bounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_between_u64(
    rng: *mut sameseed_rng,
    lo: u64,
    hi: u64,
    out: *mut u64,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, place(out, "out")?) };
        out.write(rng.between(lo, hi)?);
        Ok(())
    })
}

/// `sameseed_below` in bulk, into 32-bit integers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_below_i32(
    rng: *mut sameseed_rng,
    n: i32,
    out: *mut i32,
    len: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, array_mut(out, len, "out")?) };
        Ok(rng.fill_below(n, out)?)
    })
}

/// `sameseed_between_u64` in bulk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_between_u64(
    rng: *mut sameseed_rng,
    lo: u64,
    hi: u64,
    out: *mut u64,
    len: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, array_mut(out, len, "out")?) };
        Ok(rng.fill_between(lo, hi, out)?)
    })
}

/// `sameseed_between` in bulk, into 32-bit integers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_between_i32(
    rng: *mut sameseed_rng,
    lo: i32,
    hi: i32,
    out: *mut i32,
    len: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, array_mut(out, len, "out")?) };
        Ok(rng.fill_between(lo, hi, out)?)
    })
}

/// Writes random bytes. They are cut from 32-bit or 64-bit numbers, and any unused bytes of the
/// last one are dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_bytes(
    rng: *mut sameseed_rng,
    out: *mut u8,
    len: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, array_mut(out, len, "out")?) };
        rng.fill_bytes(out);
        Ok(())
    })
}
