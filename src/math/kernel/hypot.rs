//! The length of a vector.

use crate::math::elementary::power_of_two;
use crate::math::{at_least, at_most, within};

/// The largest power of two that is at most a normal number.
#[inline(always)]
fn unit_of(x: f64) -> f64 {
    f64::from_bits(x.to_bits() & f64::INFINITY.to_bits())
}

/// The squares of multiples of 2^-24 units add up exactly, so the sum of the true squares rounds
/// only once.
#[inline(always)]
fn length(a: f64, b: f64, unit: f64) -> f64 {
    let grid = unit * power_of_two(28);
    let (p, q) = ((a + grid) - grid, (b + grid) - grid);
    ((p * p + q * q) + ((a - p) * (a + p) + (b - q) * (b + q))).sqrt()
}

/// The length in a unit that is a power of two, and that unit. Only in the largest can it reach 4.
#[inline(always)]
fn measured(x: f64, y: f64) -> (f64, f64) {
    let unit = unit_of(within(at_least(x.abs(), y.abs()), f64::MIN_POSITIVE, power_of_two(1022)));
    let scale = f64::from_bits(power_of_two(1023).to_bits() - unit.to_bits());
    (length(x.abs() * scale, y.abs() * scale, 1.0), unit)
}

/// Where it would overflow, it gives the largest double.
#[inline(always)]
pub(crate) fn hypot(x: f64, y: f64) -> f64 {
    let (length, unit) = measured(x, y);
    at_most(length, 4f64.next_down()) * unit
}

#[inline(always)]
pub(crate) fn hypot_fits(x: f64, y: f64) -> bool {
    measured(x, y).0 < 4.0
}

#[inline(always)]
pub(crate) fn is_plain_hypot(x: f64, y: f64) -> bool {
    (x.abs() < 1e100) & (y.abs() < 1e100) & (at_least(x.abs(), y.abs()) > 1e-100)
}

#[inline(always)]
pub(crate) fn plain_hypot([x, y]: [f64; 2]) -> f64 {
    length(x.abs(), y.abs(), unit_of(at_least(x.abs(), y.abs())))
}
