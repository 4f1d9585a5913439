//! The one place where an instruction set is chosen.
//!
//! A kernel is safe Rust, mostly plain loops that the compiler vectorises, and is compiled once
//! for each level. Rust never fuses or reorders float arithmetic, so all levels give the same bits.

use fearless_simd::{Level, Simd, dispatch};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The widest instructions that kernels may use. For tests and benchmarks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    /// What every CPU of the target has: SSE2 on x86, NEON on AArch64.
    Baseline,
    /// AVX2.
    Avx2,
    /// AVX-512.
    Avx512,
}

static LIMIT: AtomicU8 = AtomicU8::new(Width::Avx512 as u8);

/// Keeps every thread at or below `width` from now on.
pub fn limit(width: Width) {
    LIMIT.store(width as u8, Relaxed);
}

/// The widths that this CPU has, narrowest first.
pub fn available() -> Vec<Width> {
    let wider = [Width::Avx2, Width::Avx512].into_iter().filter(|&width| detect(width).is_some());
    [Width::Baseline].into_iter().chain(wider).collect()
}

#[inline(always)]
fn detect(width: Width) -> Option<Level> {
    match width {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Width::Avx512 => Level::new().as_avx512().map(Level::Avx512),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Width::Avx2 => Level::new().as_avx2().map(Level::Avx2),
        _ => None,
    }
}

/// The widest level that the CPU has and [`limit`] allows.
#[inline(always)]
pub(crate) fn level() -> Level {
    let allowed = |width: Width| detect(width).filter(|_| width as u8 <= LIMIT.load(Relaxed));
    allowed(Width::Avx512).or(allowed(Width::Avx2)).unwrap_or(Level::baseline())
}

/// Runs `kernel` at that level. The closure, and all that its loops call, must be
/// `#[inline(always)]`, or it is compiled for the baseline alone.
#[inline(always)]
pub fn vectorized<T>(kernel: impl FnOnce() -> T) -> T {
    dispatch!(level(), simd => simd.vectorize(kernel))
}
