//! The inverses of sine, cosine and tangent.

use super::constants::{ASIN, ATAN, ATAN_HALF, QUARTER_PI};
use super::parts::{Pair, estrin, quotient, sum, top};
use crate::math::elementary::power_of_two;
use crate::math::{at_least, at_most};

/// `value` if a < b, and otherwise 0.
#[inline(always)]
fn if_below(a: f64, b: f64, value: f64) -> f64 {
    if a < b { value } else { 0.0 }
}

/// The arcsine of a number from 0 to 1, plus a tiny `extra`. The first part is exact, and stays so
/// when it is added to a multiple of `QUARTER_PI[0]`.
///
/// Above 1/2 it is π/2 − 2·asin(√((1 − a) / 2)).
#[inline(always)]
fn arcsine(a: f64, extra: f64) -> Pair {
    let (eighths, near) = (if_below(0.5, a, 2.0), if_below(a, 0.5f64.next_up(), a));
    let (z, square) = (at_most(a * a, 0.5 * (1.0 - a)), eighths * (1.0 - a));
    let root = square.sqrt();
    let short = top(root);
    let rest = (square - short * short) / at_least(root + short, f64::MIN_POSITIVE);
    let tail = ((near - root) * z) * estrin(z, &ASIN) + (eighths * QUARTER_PI[1] + extra);
    (eighths * QUARTER_PI[0] - short, (tail - rest) + near)
}

#[inline(always)]
pub(crate) fn asin(x: f64) -> f64 {
    let (high, low) = arcsine(x.abs(), -0.0);
    (high + low).copysign(x)
}

#[inline(always)]
pub(crate) fn acos(x: f64) -> f64 {
    let sign = 1f64.copysign(x);
    let (high, low) = arcsine(x.abs(), sign * (-2.0 * QUARTER_PI[1]));
    (2.0 * QUARTER_PI[0] - sign * high) - sign * low
}

/// The angle of (`side` · `width`, `height`). The side is 1 or −1, and the width is above 0.
///
/// With t the smaller over the larger, atan(t) = atan(c) + atan((t − c) / (1 + c·t)). For a c of 0,
/// 1/2 or 1, the top of that fraction is exact.
#[inline(always)]
fn angle(height: f64, width: f64, side: f64, needs_long_quotient: bool) -> f64 {
    let (small, large) = (at_most(width, height), at_least(width, height));
    let whole = if_below(0.6875 * large, small, 1.0);
    let c = at_least(if_below(0.375 * large, small, 0.5), whole);
    let sign = side * 1f64.copysign(width - height);
    let (above, below) = (sign * small - c * (sign * large), sum(large, c * small));
    let (first, second) =
        if needs_long_quotient { quotient((above, -0.0), below) } else { (above / below.0, -0.0) };
    let u = first + second;
    let z = u * u;

    let (eighths, halves) = ((2.0 - side) - sign * (1.0 - whole), (sign + sign) * (c - whole));
    let start = |part: usize| eighths * QUARTER_PI[part] + halves * ATAN_HALF[part];
    let (rough, lost) = sum(start(0), first);
    rough + ((lost + (start(1) + second)) + (u * z) * estrin(z, &ATAN))
}

#[inline(always)]
pub(crate) fn atan(x: f64) -> f64 {
    // Where the quotient is most of the result, it is x over 1, so its rounding is never large.
    angle(x.abs(), 1.0, 1.0, false).copysign(x)
}

#[inline(always)]
pub(crate) fn atan2(y: f64, x: f64) -> f64 {
    // Scaled so that no sum overflows, and no part of the quotient is subnormal before the result is.
    let is_huge = at_least(x.abs(), y.abs()) > power_of_two(500);
    let scale = if is_huge { power_of_two(-100) } else { power_of_two(400) };
    let width = at_least(x.abs() * scale, power_of_two(-900));
    angle(y.abs() * scale, width, 1f64.copysign(x), true).copysign(y)
}
