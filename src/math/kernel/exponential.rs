//! Powers and logarithms.

use super::CHUNK;
use super::constants::{EXP, LOG, LOG1P, LOGS};
use super::parts::{Pair, estrin, flipped, sum, top};
use crate::math::elementary::{
    LN2_HIGH, LN2_LOW, ROUNDER, binary_parts, normal_parts, power_in_two_factors, power_of_two,
};
use crate::math::{at_least, at_most, within};
use std::f64::consts::LOG2_E;

/// The largest number whose `exp` is finite.
pub(crate) const MAX_EXP: f64 = 709.782712893384;

/// From here up, a square overflows, and so does the product of the factors of [`raised`].
const ROOT_OF_OVERFLOW: f64 = power_of_two(512);

/// e to a power whose second part is at most 2^-8 in size, as m·2^k. It gives m, and k + `ROUNDER`.
#[inline(always)]
fn exp_parts((high, low): Pair) -> (f64, f64) {
    let rounded = high * LOG2_E + ROUNDER;
    let k = rounded - ROUNDER;
    let (high, low) = (high - k * LN2_HIGH, low - k * LN2_LOW);
    let (r, (near_one, lost)) = (high + low, sum(1.0, high));
    (near_one + ((r * r) * estrin(r, &EXP) + (lost + low)), rounded)
}

/// e to a power from −746 to 710, as two factors.
#[inline(always)]
fn raised(power: Pair) -> (f64, f64) {
    let (m, rounded) = exp_parts(power);
    let (first, second) = power_in_two_factors(rounded);
    (m * first, second)
}

/// e to a power for which that is a normal number.
#[inline(always)]
fn plain_raised(power: Pair) -> f64 {
    let (m, rounded) = exp_parts(power);
    f64::from_bits(m.to_bits().wrapping_add(rounded.to_bits() << 52))
}

#[inline(always)]
pub(crate) fn exp(x: f64) -> f64 {
    let (first, second) = raised((at_least(x, -746.0), -0.0));
    first * second
}

#[inline(always)]
pub(crate) fn plain_exp([x]: [f64; 1]) -> f64 {
    plain_raised((x, -0.0))
}

/// The logarithm of 2^k·m.
#[inline(always)]
fn log_of((k, m): (f64, f64)) -> f64 {
    let f = m - 1.0;
    let (s, half_square) = (f / (m + 1.0), (0.5 * f) * f);
    let z = s * s;
    let rest = (s * z) * estrin(z, &LOG) + (s * half_square + k * LN2_LOW);
    k * LN2_HIGH + (f + (rest - half_square))
}

#[inline(always)]
pub(crate) fn log(x: f64) -> f64 {
    log_of(binary_parts(x))
}

#[inline(always)]
pub(crate) fn plain_log([x]: [f64; 1]) -> f64 {
    log_of(normal_parts(x))
}

/// The logarithm of 2^k·m, as a pair plus ln(1 + r). It gives that pair, and r.
///
/// Multiplying m by the nearest c/128 to its inverse leaves 1 + r, where r is small and exact.
#[inline(always)]
fn looked_up((k, m): (f64, f64)) -> (Pair, f64) {
    // Adding this rounds to 128ths, and leaves c − 64 in the low bits.
    const STEPS: f64 = (ROUNDER - 64.0) / 128.0;
    let rounded = 1.0 / m + STEPS;
    let (inverse, short) = (rounded - STEPS, top(m));
    let [high, low] = LOGS[rounded.to_bits() as usize % 128];
    let r = (short * inverse - 1.0) + (m - short) * inverse;
    ((k * LN2_HIGH + high, k * LN2_LOW + low), r)
}

/// y times that logarithm, which needs about 67 correct bits since the product can reach 746.
#[inline(always)]
fn exponent(((high, low), r): (Pair, f64), y: f64) -> Pair {
    let (short, (linear, lost)) = (top(r), sum(high, r));
    let (square, square_low) = ((-0.5 * short) * short, (0.5 * (short - r)) * (short + r));
    let log = top(linear + square);
    let small = ((linear - log) + square) + ((low + square_low) + lost);
    let log_low = small + (r * (r * r)) * estrin(r, &LOG1P);
    (top(y) * log, (y - top(y)) * log + y * log_low)
}

/// |x|^y as the factors of [`raised`], for an x that is not 0.
#[inline(always)]
fn power(x: f64, y: f64) -> (f64, f64) {
    // Past this, only 1 has a power that is neither 0 nor too large.
    let y = within(y, -power_of_two(64), power_of_two(64));
    let (high, low) = exponent(looked_up(binary_parts(x.abs())), y);
    raised((within(high, -746.0, 710.0), within(low, -power_of_two(-8), power_of_two(-8))))
}

/// Where it would overflow, it gives the largest double of that sign, or for a square the one before.
#[inline(always)]
pub(crate) fn pow(x: f64, y: f64) -> f64 {
    let (first, second) = power(x, y);
    let size = if (x == 0.0) & (y != 0.0) { 0.0 } else { below_overflow(first) * second };
    flipped(simple_or(x.abs(), y, size), if distance_to_even(y) == 1.0 { x.to_bits() } else { 0 })
}

#[inline(always)]
fn below_overflow(factor: f64) -> f64 {
    at_most(factor, ROOT_OF_OVERFLOW.next_down())
}

/// The power of an x from 0 if that [`is_simple`], and otherwise `other`.
#[inline(always)]
fn simple_or(x: f64, y: f64, other: f64) -> f64 {
    let other = if y == 2.0 { below_overflow(x) * below_overflow(x) } else { other };
    if y == 0.5 { x.sqrt() } else { other }
}

#[inline(always)]
fn distance_to_even(y: f64) -> f64 {
    const ALL_EVEN: f64 = power_of_two(53);
    let size = at_most(y.abs(), ALL_EVEN);
    (((size + ALL_EVEN) - ALL_EVEN) - size).abs()
}

pub(crate) fn is_integer(y: f64) -> bool {
    [0.0, 1.0].contains(&distance_to_even(y))
}

pub(crate) fn pow_fits(x: f64, y: f64) -> bool {
    x == 0.0 || is_plain_pow(x.abs(), y) || power(x, y).0 < ROOT_OF_OVERFLOW
}

/// Whether x and its power are surely positive and normal. Any other x has a k beyond 1000 in size.
#[inline(always)]
pub(crate) fn is_plain_pow(x: f64, y: f64) -> bool {
    (normal_parts(x).0.abs() + 1.0) * (at_most(y.abs(), 1e9) + 1.0) < 1000.0
}

/// Whether the power is the square or the square root, each of which is one operation.
#[inline(always)]
fn is_simple(y: f64) -> bool {
    (y == 2.0) | (y == 0.5)
}

#[inline(always)]
pub(crate) fn plain_pow([x, y]: [f64; 2]) -> f64 {
    if is_simple(y) {
        return simple_or(x, y, 0.0);
    }
    plain_raised(exponent(looked_up(normal_parts(x)), y))
}

/// [`plain_pow`] for up to a [`CHUNK`]. One loop would be too long for a CPU to overlap its rounds.
#[inline(always)]
pub(crate) fn plain_pows([xs, ys]: [&[f64]; 2], out: &mut [f64]) {
    let len = out.len().min(CHUNK);
    let (xs, ys, out) = (&xs[..len], &ys[..len], &mut out[..len]);
    let (mut highs, mut lows) = ([0.0; CHUNK], [0.0; CHUNK]);
    for at in 0..len {
        ((highs[at], lows[at]), out[at]) = looked_up(normal_parts(xs[at]));
    }
    for at in 0..len {
        (highs[at], lows[at]) = exponent(((highs[at], lows[at]), out[at]), ys[at]);
    }
    for at in 0..len {
        out[at] = plain_raised((highs[at], lows[at]));
    }
    if ys.iter().fold(false, |any, &y| any | is_simple(y)) {
        for at in 0..len {
            out[at] = simple_or(xs[at], ys[at], out[at]);
        }
    }
}
