//! Sines, powers and logarithms that give the same bits in every language, on every platform and in
//! every release. The platform's own differ in their last bits.
//!
//! ```
//! use sameseed::math;
//!
//! let angle = math::atan2(4.0, 3.0)?;
//! assert_eq!(math::hypot(3.0, 4.0)? * math::sin(angle)?, 3.9999999999999996);
//!
//! let mut cubes = [0.0; 3];
//! math::fill_pow(&[2.0, -3.0, 10.0], &[3.0], &mut cubes)?;
//! assert_eq!(cubes, [8.0, -27.0, 1000.0]);
//! assert!(math::log(0.0).is_err());
//! # Ok::<(), sameseed::Error>(())
//! ```
//!
//! Each result is within one unit in the last place, and is exact if a 64-bit float can hold it.
//! NaN and infinity are errors, as arguments and as results.
//!
//! A `fill_` function takes a list for each argument. Each list is as long as `out`, or has one
//! item that is used for every result. If any item is an error, nothing is written.

// Everything here is made of + − × ÷ and square root alone, with no branches, so the same code
// serves single values and vector lanes. Changing any of it changes streams.

mod checked;
pub(crate) mod elementary;
mod functions;
pub(crate) mod kernel;
mod mass;

pub use functions::*;

pub(crate) use elementary::{
    ROUNDER, exact_product, fdlibm_ln, floor, ln, ln_1p, nearest, polynomial, sin_cos_turns,
};
pub(crate) use mass::{
    BinomialMass, HypergeometricMass, LinearMass, MAX_COUNT, Mass, PoissonMass, deviance, stirling,
};
use std::f64::consts::{PI, TAU};

/// (hi − lo) / unit, even where hi − lo overflows.
pub(crate) fn distance(lo: f64, hi: f64, unit: f64) -> f64 {
    let overflows = (hi - lo).is_infinite() && lo.is_finite() && hi.is_finite();
    if overflows { hi / unit - lo / unit } else { (hi - lo) / unit }
}

/// `x`, or `top` if `x` is above it. Unlike `f64::min`, it defines which zero comes back.
#[inline(always)]
pub(crate) fn at_most<F: PartialOrd>(x: F, top: F) -> F {
    if x < top { x } else { top }
}

/// `x`, or `bottom` if `x` is below it.
#[inline(always)]
pub(crate) fn at_least(x: f64, bottom: f64) -> f64 {
    if x > bottom { x } else { bottom }
}

/// `x` kept within `lo` and `hi`.
#[inline(always)]
pub(crate) fn within(x: f64, lo: f64, hi: f64) -> f64 {
    at_most(at_least(x, lo), hi)
}

/// The sine of half an angle from 0, which counts as π if it is more.
#[inline(always)]
pub(crate) fn half_sine(angle: f64) -> f64 {
    sin_cos_turns(at_most(angle, PI) / (4.0 * PI)).0
}

/// The same angle from −π to π.
#[inline(always)]
pub(crate) fn wrapped(angle: f64) -> f64 {
    if angle.abs() <= PI {
        angle
    } else {
        within(angle - TAU * floor(angle / TAU + 0.5) as f64, -PI, PI)
    }
}

/// 2^64 over the golden ratio, made odd: the step of splitmix64.
pub(crate) const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// Stafford's bijective mixer, with a `tweak` between its rounds. With 0 it is splitmix64's.
#[inline(always)]
pub(crate) fn mix64(x: u64, tweak: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ x >> 27 ^ tweak).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}
