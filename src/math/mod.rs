//! The functions that results depend on, made of + − × ÷ and square root alone.
//!
//! The platform's own differ in their last bits. These have no branches, so the same code serves
//! single draws and vector lanes. Changing any of them changes streams.

mod elementary;
mod mass;

pub(crate) use elementary::{
    ROUNDER, exact_product, exp, fdlibm_ln, floor, ln, ln_1p, nearest, polynomial, sin_cos_turns,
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

/// `x` kept within `lo` and `hi`.
#[inline(always)]
pub(crate) fn within(x: f64, lo: f64, hi: f64) -> f64 {
    at_most(if x > lo { x } else { lo }, hi)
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
