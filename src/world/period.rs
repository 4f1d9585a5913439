//! Fields that repeat. A coordinate is first brought into one period, so that all its copies have
//! the same bits. Each lattice then wraps after a whole number of cells, which hides the seam.

use super::AXES;
use crate::Result;
use crate::error::require;
use crate::math::{exact_product, nearest};

/// With fewer features in a period, they could not be stretched to fit and still look the same.
const LEAST_FEATURES: f64 = 2.0;

/// Checks the periods of a field whose features are `size` wide, where `noun` names that size.
/// Equal objects must have equal bytes, so −0 becomes 0.
pub(super) fn checked<const N: usize>(
    periods: [f64; N],
    (noun, size): (&str, f64),
    limit: f64,
) -> Result<[f64; N]> {
    let least = LEAST_FEATURES * size;
    for (period, axis) in periods.into_iter().zip(AXES) {
        require!(
            period == 0.0 || (least..=limit).contains(&period),
            "period_{axis} must be 0, or from twice the {noun} ({least:?}) to {limit:?}, not \
             {period:?}"
        );
    }
    Ok(periods.map(|period| period + 0.0))
}

/// `x` modulo `period`, from 0 to `period`, for less than 2^50 periods. It rounds only where the
/// last step adds a period, and so depends on nothing but the true remainder.
#[inline(always)]
pub(super) fn reduced(x: f64, period: f64) -> f64 {
    let (high, low) = exact_product(nearest(x / period), period);
    let rest = (x - high) - low;
    rest + if rest < 0.0 { period } else { 0.0 }
}

/// The same for a list, and for an axis that may have no period.
#[inline(always)]
pub(super) fn reduce(xs: &mut [f64], period: f64) {
    if period > 0.0 {
        for x in xs {
            *x = reduced(*x, period);
        }
    }
}
