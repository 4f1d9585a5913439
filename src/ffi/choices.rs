//! Choosing and ordering.

use super::pointers::*;
use super::sameseed_rng;
use super::status::*;
use crate::error::invalid;
use std::ffi::c_void;
use std::mem::MaybeUninit;

/// An index below `count`, with odds in proportion to its weight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_weighted(
    rng: *mut sameseed_rng,
    weights: *const f64,
    count: usize,
    out: *mut u64,
) -> sameseed_status {
    status(|| {
        place(out, "out")?.write(borrow(rng)?.weighted(array(weights, count, "weights")?)? as u64);
        Ok(())
    })
}

/// `sameseed_weighted` in bulk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_fill_weighted(
    rng: *mut sameseed_rng,
    weights: *const f64,
    count: usize,
    out: *mut u64,
    len: usize,
) -> sameseed_status {
    status(|| {
        Ok(borrow(rng)?
            .fill_weighted(array(weights, count, "weights")?, array_mut(out, len, "out")?)?)
    })
}

/// Shuffles `len` items of `size` bytes each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_shuffle(
    rng: *mut sameseed_rng,
    items: *mut c_void,
    len: usize,
    size: usize,
) -> sameseed_status {
    status(|| {
        let mut rng = borrow(rng)?;
        if size == 0 {
            return Err(invalid!("size must be at least 1").into());
        }
        let bytes = array_mut(items.cast::<MaybeUninit<u8>>(), len.saturating_mul(size), "items")?;
        match size {
            4 => rng.shuffle(bytes.as_chunks_mut::<4>().0),
            8 => rng.shuffle(bytes.as_chunks_mut::<8>().0),
            _ => rng.shuffle_with(len, |i, j| {
                if let Ok([a, b]) =
                    bytes.get_disjoint_mut([i * size..(i + 1) * size, j * size..(j + 1) * size])
                {
                    a.swap_with_slice(b);
                }
            }),
        }
        Ok(())
    })
}

/// Writes `k` different numbers below `n`: the first `k` of a shuffle of 0 to `n` - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_sample(
    rng: *mut sameseed_rng,
    n: u64,
    out: *mut u64,
    k: usize,
) -> sameseed_status {
    status(|| Ok(borrow(rng)?.sample_indices(n, array_mut(out, k, "out")?)?))
}

/// Writes `k` different indices below `count`, each picked by weight from those still left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_sample_weighted(
    rng: *mut sameseed_rng,
    weights: *const f64,
    count: usize,
    out: *mut u64,
    k: usize,
) -> sameseed_status {
    status(|| {
        Ok(borrow(rng)?.sample_weighted_indices(
            array(weights, count, "weights")?,
            array_mut(out, k, "out")?,
        )?)
    })
}
