//! The public functions, and the domain of each.

use super::checked::function;
use super::kernel::{self, MAX_ANGLE, MAX_EXP, is_integer};
use crate::Result;
use crate::error::{finite, positive, require};

function! {
    /// The sine of an angle in radians, from −1e9 to 1e9.
    sin(x), fill_sin(xs);
    check: check_angle(x);
    is_plain: x.abs() <= MAX_ANGLE;
}

function! {
    /// The cosine of an angle in radians, from −1e9 to 1e9.
    cos(x), fill_cos(xs);
    check: check_angle(x);
    is_plain: x.abs() <= MAX_ANGLE;
}

function! {
    /// The tangent of an angle in radians, from −1e9 to 1e9.
    tan(x), fill_tan(xs);
    check: check_angle(x);
    is_plain: x.abs() <= MAX_ANGLE;
}

function! {
    /// The angle from −π/2 to π/2 whose sine is `x`, which is from −1 to 1.
    asin(x), fill_asin(xs);
    check: check_ratio(x);
    is_plain: x.abs() <= 1.0;
}

function! {
    /// The angle from 0 to π whose cosine is `x`, which is from −1 to 1.
    acos(x), fill_acos(xs);
    check: check_ratio(x);
    is_plain: x.abs() <= 1.0;
}

function! {
    /// The angle from −π/2 to π/2 whose tangent is `x`.
    atan(x), fill_atan(xs);
    check: finite("x", x);
    is_plain: x.abs() <= f64::MAX;
}

function! {
    /// The angle from −π to π of the point (`x`, `y`). At (0, 0) it is 0.
    atan2(y, x), fill_atan2(ys, xs);
    check: finite("y", y).and(finite("x", x));
    is_plain: (y.abs() <= f64::MAX) & (x.abs() <= f64::MAX);
}

function! {
    /// e to the power `x`, which is at most 709.782712893384.
    exp(x), fill_exp(xs);
    check: check_exp(x);
    is_plain: x.abs() <= 707.0;
    plain: plain_exp;
}

function! {
    /// The natural logarithm of `x`, which is above 0.
    log(x), fill_log(xs);
    check: positive("x", x);
    is_plain: (f64::MIN_POSITIVE..=f64::MAX).contains(&x);
    plain: plain_log;
}

function! {
    /// `x` to the power `y`. If `x` is negative, `y` is a whole number. If it is 0, `y` is at least 0.
    pow(x, y), fill_pow(xs, ys);
    check: check_pow(x, y);
    is_plain: kernel::is_plain_pow(x, y);
    plain: plain_pow, plain_pows;
}

function! {
    /// The length of the vector (`x`, `y`).
    hypot(x, y), fill_hypot(xs, ys);
    check: check_hypot(x, y);
    is_plain: kernel::is_plain_hypot(x, y);
    plain: plain_hypot;
}

fn check_angle(x: f64) -> Result<()> {
    require!(x.abs() <= MAX_ANGLE, "x must be from -1e9 to 1e9, not {x:?}");
    Ok(())
}

fn check_ratio(x: f64) -> Result<()> {
    require!(x.abs() <= 1.0, "x must be from -1 to 1, not {x:?}");
    Ok(())
}

fn check_exp(x: f64) -> Result<()> {
    finite("x", x)?;
    require!(x <= MAX_EXP, "x must be at most {MAX_EXP}, not {x:?}, or the result overflows");
    Ok(())
}

fn check_pow(x: f64, y: f64) -> Result<()> {
    finite("x", x).and(finite("y", y))?;
    require!(x != 0.0 || y >= 0.0, "y must be at least 0 if x is 0, not {y:?}");
    require!(x >= 0.0 || is_integer(y), "y must be a whole number if x is negative, not {y:?}");
    require!(kernel::pow_fits(x, y), "the result overflows: x is {x:?} and y is {y:?}");
    Ok(())
}

fn check_hypot(x: f64, y: f64) -> Result<()> {
    finite("x", x).and(finite("y", y))?;
    require!(kernel::hypot_fits(x, y), "the result overflows: x is {x:?} and y is {y:?}");
    Ok(())
}
