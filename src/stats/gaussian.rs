//! Areas under the standard normal curve, in forms that neither underflow nor cancel.

use super::quadrature::average;
use crate::math::elementary::exp;
use std::f64::consts::FRAC_PI_2;

/// ln √(2π).
pub(super) const LN_ROOT_TAU: f64 = 0.918_938_533_204_672_8;

pub(super) fn cdf(z: f64) -> f64 {
    let tail = exp(-z * z / 2.0 - LN_ROOT_TAU) * mills(z.abs());
    if z == 0.0 {
        0.5
    } else if z < 0.0 {
        tail
    } else {
        1.0 - tail
    }
}

/// Mills's ratio: the area beyond z ≥ 0, over the height at z.
fn mills(z: f64) -> f64 {
    if z < 2.0 {
        let series = (1..40).rev().fold(1.0, |rest, k| 1.0 + rest * z * z / f64::from(2 * k + 1));
        FRAC_PI_2.sqrt() * exp(z * z / 2.0) - z * series
    } else {
        1.0 / (1..120).rev().fold(z, |rest, k| z + f64::from(k) / rest)
    }
}

/// The logarithm of the curve's height `t` beyond z, over its height at z.
pub(super) fn ln_fall(z: f64, t: f64) -> f64 {
    if t == 0.0 { 0.0 } else { -t * (z + t / 2.0) }
}

/// The area from z ≥ 0 over `width`, over the height at z.
pub(super) fn strip(z: f64, width: f64) -> f64 {
    let fall = ln_fall(z, width);
    if fall > -0.5 {
        width * average(0.0, width, |t| exp(ln_fall(z, t)))
    } else {
        mills(z) - exp(fall) * mills(z + width)
    }
}
