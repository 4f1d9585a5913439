//! Areas under the standard normal curve, in forms that neither underflow nor cancel.

use super::mills::MILLS;
use super::quadrature::average;
use crate::math::{at_most, elementary::exp, kernel::estrin};
use crate::simd::vectorized;

/// ln √(2π).
pub(super) const LN_ROOT_TAU: f64 = 0.918_938_533_204_672_8;

/// It has no branch, so that it also runs on vectors.
#[inline(always)]
pub(super) fn cdf(z: f64) -> f64 {
    let tail = at_most(exp(-z * z / 2.0 - LN_ROOT_TAU) * mills(z.abs()), 0.5);
    let tail = if z == 0.0 { 0.5 } else { tail };
    // The tail below 0, and above it 1 less the tail.
    (0.5 + 0.5f64.copysign(z)) - tail.copysign(z)
}

/// Replaces each standard score with the chance of at most that. Bindings call it for arrays.
#[doc(hidden)]
pub fn cdfs_of_scores(scores: &mut [f64]) {
    vectorized(
        #[inline(always)]
        || {
            for score in scores {
                *score = cdf(*score);
            }
        },
    );
}

/// Mills's ratio: the area beyond z ≥ 0, over the height at z.
#[inline(always)]
fn mills(z: f64) -> f64 {
    let inverse = 1.0 / (z + 5.0);
    estrin(1.0 - 10.0 * inverse, &MILLS) * inverse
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
