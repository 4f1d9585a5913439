//! Integers in a range, and bytes. The type of an integer never changes the stream.

use super::pointers::*;
use super::sameseed_rng;
use super::status::*;

/// An integer from 0 to `n` - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_below(
    rng: *mut sameseed_rng,
    n: u64,
    out: *mut u64,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(borrow(rng)?.below(n)?);
        Ok(())
    })
}

/// An integer from `lo` to `hi`, both included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_between(
    rng: *mut sameseed_rng,
    lo: i64,
    hi: i64,
    out: *mut i64,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(borrow(rng)?.between(lo, hi)?);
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
        place(out, "out")?.write(borrow(rng)?.between(lo, hi)?);
        Ok(())
    })
}

/// `sameseed_below` in bulk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_below(
    rng: *mut sameseed_rng,
    n: u64,
    out: *mut u64,
    len: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.fill_below(n, array_mut(out, len, "out")?)?))
}

/// `sameseed_below` in bulk, into 32-bit integers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_below_i32(
    rng: *mut sameseed_rng,
    n: i32,
    out: *mut i32,
    len: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.fill_below(n, array_mut(out, len, "out")?)?))
}

/// `sameseed_between` in bulk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_between(
    rng: *mut sameseed_rng,
    lo: i64,
    hi: i64,
    out: *mut i64,
    len: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.fill_between(lo, hi, array_mut(out, len, "out")?)?))
}

/// `sameseed_between_u64` in bulk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_between_u64(
    rng: *mut sameseed_rng,
    lo: u64,
    hi: u64,
    out: *mut u64,
    len: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.fill_between(lo, hi, array_mut(out, len, "out")?)?))
}

/// `sameseed_between` in bulk, into 32-bit integers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_between_i32(
    rng: *mut sameseed_rng,
    lo: i32,
    hi: i32,
    out: *mut i32,
    len: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.fill_between(lo, hi, array_mut(out, len, "out")?)?))
}

/// Uniform bytes. What is left of the last word is dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_bytes(
    rng: *mut sameseed_rng,
    out: *mut u8,
    len: usize,
) -> sameseed_status {
    status(|| {
        borrow(rng)?.fill_bytes(array_mut(out, len, "out")?);
        Ok(())
    })
}
