//! What the WebAssembly modules are linked from: the C ABI, and ways for JavaScript to use memory.

#![allow(unsafe_code)]

#[cfg(target_arch = "wasm32")]
mod memory;

pub use sameseed::ffi::*;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[repr(align(8))]
struct Place([AtomicU32; 16]);

static RESULT: Place = Place([const { AtomicU32::new(0) }; 16]);

/// Room for the result of any one call.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_js_result() -> *const AtomicU32 {
    RESULT.0.as_ptr()
}

/// Binaryen makes a function that returns 64 bits return the low half, and pass the high one to this.
#[unsafe(no_mangle)]
pub extern "C" fn __set_temp_ret(high: u32) {
    RESULT.0[1].store(high, Relaxed);
}
