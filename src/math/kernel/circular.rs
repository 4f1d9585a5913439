//! Sine, cosine and tangent.

use super::constants::{COS, COT, HALF_PI, SIN};
use super::parts::{Pair, chosen, flipped, quotient, sum};
use crate::math::elementary::{ROUNDER, polynomial};
use std::f64::consts::FRAC_2_PI;

/// The largest size of an angle. It has fewer than 2^30 quarter turns.
pub(crate) const MAX_ANGLE: f64 = 1e9;

/// The whole quarter turns nearest to an angle from 0, in the low bits, and the angle that is left.
///
/// That can be as small as 2^-61, so each piece of π/2 but the last is taken away with no loss.
#[inline(always)]
fn reduced(angle: f64) -> (u64, Pair) {
    let rounded = angle * FRAC_2_PI + ROUNDER;
    let k = rounded - ROUNDER;
    let (rough, lost) = sum((angle - k * HALF_PI[0]) - k * HALF_PI[1], k * -HALF_PI[2]);
    let (high, low) = sum(rough, lost - k * HALF_PI[3]);
    (rounded.to_bits(), (high, low - k * HALF_PI[4]))
}

/// The sine of so many quarter turns and an angle of at most π/4.
#[inline(always)]
fn sine(quarters: u64, (high, low): Pair) -> f64 {
    let z = high * high;
    let (near_one, lost) = sum(1.0, z * -0.5);
    let sin = high + ((high * z) * polynomial(z, &SIN) + low * near_one);
    let cos = near_one + ((z * z) * polynomial(z, &COS) + (lost - high * low));
    flipped(chosen(quarters << 63, cos, sin), quarters << 62)
}

#[inline(always)]
pub(crate) fn sin(x: f64) -> f64 {
    let (quarters, rest) = reduced(x.abs());
    flipped(sine(quarters, rest), x.to_bits())
}

#[inline(always)]
pub(crate) fn cos(x: f64) -> f64 {
    let (quarters, rest) = reduced(x.abs());
    sine(quarters + 1, rest)
}

/// It is 3r over 3r·cot(r), or the reverse. With the 3, the large terms of both are exact.
#[inline(always)]
pub(crate) fn tan(x: f64) -> f64 {
    let (quarters, (high, low)) = reduced(x.abs());
    // 24 bits, so that three times it is exact too.
    let short = f64::from_bits(high.to_bits() & (u64::MAX << 29));
    let (rest, z) = ((high - short) + low, high * high);
    let (near_three, lost) = sum(3.0, -(short * short));
    let a = (3.0 * short, 3.0 * rest);
    let b = (near_three, (z * z) * polynomial(z, &COT) + (lost - rest * (short + high)));

    let odd = quarters << 63;
    let above = (chosen(odd, b.0, a.0), chosen(odd, b.1, a.1));
    let (first, second) = quotient(above, (chosen(odd, a.0, b.0), chosen(odd, a.1, b.1)));
    flipped(first + second, odd ^ x.to_bits())
}
