//! Unicode's tables and the operating system's randomness.

use unicode_normalization::UnicodeNormalization;

pub(super) fn nfc(text: &str) -> String {
    text.nfc().collect()
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(super) use getrandom::u64 as random;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(super) fn random() -> Result<u64, &'static str> {
    Err("this WebAssembly target has none, so pass a seed from the host")
}
