//! Choosing and ordering the caller's items.

use super::prelude::*;
use super::sameseed_rng;
use crate::check_sample;
use crate::error::invalid;
use std::mem::MaybeUninit;

/// The index of one of `n` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_pick(
    rng: *mut sameseed_rng,
    n: u64,
    out: *mut u64,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, place(out, "out")?) };
        out.write(rng.pick_index(n)?);
        Ok(())
    })
}

/// Shuffles `len` items of `size` bytes each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_shuffle(
    rng: *mut sameseed_rng,
    items: *mut c_void,
    len: size_t,
    size: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, bytes) = unsafe { (lend_mut(rng)?, item_bytes(items, len, size)?) };
        match size {
            4 => rng.shuffle(bytes.as_chunks_mut::<4>().0),
            8 => rng.shuffle(bytes.as_chunks_mut::<8>().0),
            _ => rng.shuffle_with(len, |i, j| swap_items(bytes, size, i, j)),
        }
        Ok(())
    })
}

/// The caller's items, which may have padding. `items` is as for `array_mut`.
pub(super) unsafe fn item_bytes<'a>(
    items: *mut c_void,
    len: usize,
    size: usize,
) -> Outcome<&'a mut [MaybeUninit<u8>]> {
    if size == 0 {
        return Err(invalid!("size must be at least 1").into());
    }
    // SAFETY: the caller vouches for so many bytes, which need not be initialised.
    unsafe { array_mut(items.cast(), len.saturating_mul(size), "items") }
}

pub(super) fn swap_items(bytes: &mut [MaybeUninit<u8>], size: usize, i: usize, j: usize) {
    if let Ok([a, b]) = bytes.get_disjoint_mut([i, j].map(|at| at * size..(at + 1) * size)) {
        a.swap_with_slice(b);
    }
}

/// Checks that `k` of `n` items can be sampled with this number of weights. A binding must check
/// this before it allocates the sample. Without weights, pass `n` as their number.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_check_sample(n: u64, k: u64, weights_len: u64) -> sameseed_status {
    status(|| Ok(check_sample(n, k, weights_len)?))
}

/// Writes `k` different numbers below `n`: the first `k` of a shuffle of 0 to `n` - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_sample(
    rng: *mut sameseed_rng,
    n: u64,
    out: *mut u64,
    k: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, out) = unsafe { (lend_mut(rng)?, array_mut(out, k, "out")?) };
        Ok(rng.sample_indices(n, out)?)
    })
}

/// Writes `k` different indices, each picked by weight from those still left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_sample_weighted(
    rng: *mut sameseed_rng,
    weights: *const c_double,
    weights_len: size_t,
    out: *mut u64,
    k: size_t,
) -> sameseed_status {
    status(|| {
        // SAFETY: the caller keeps the header's rules for pointers.
        let (rng, weights, out) = unsafe {
            (lend_mut(rng)?, array(weights, weights_len, "weights")?, array_mut(out, k, "out")?)
        };
        Ok(rng.sample_weighted_indices(weights, out)?)
    })
}
