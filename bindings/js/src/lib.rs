//! The WebAssembly module: the C ABI, a way for JavaScript to borrow memory, and two short cuts.

#![allow(unsafe_code)]

use std::alloc::{Layout, alloc, dealloc};

pub use sameseed::ffi::*;

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<u64>()).ok()
}

/// Room for `size` bytes, aligned as a handle must be, or null if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_js_reserve(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

/// Gives room back.
///
/// # Safety
///
/// `room` came from `sameseed_js_reserve(size)`, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_js_release(room: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller promises that it was allocated with this layout.
        unsafe { dealloc(room, layout) }
    }
}

/// `sameseed_below` for a safe integer. Making a BigInt of it would cost more than the draw.
///
/// # Safety
///
/// As for the C ABI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_js_below(
    rng: *mut sameseed_rng,
    n: f64,
    out: *mut u64,
) -> sameseed_status {
    // SAFETY: the caller keeps the C ABI's rules.
    unsafe { sameseed_below(rng, n as u64, out) }
}

/// `sameseed_between` for safe integers.
///
/// # Safety
///
/// As for the C ABI.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_js_between(
    rng: *mut sameseed_rng,
    lo: f64,
    hi: f64,
    out: *mut i64,
) -> sameseed_status {
    // SAFETY: the caller keeps the C ABI's rules.
    unsafe { sameseed_between(rng, lo as i64, hi as i64, out) }
}
