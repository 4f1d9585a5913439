//! Odds that have a closed form.

use super::continuous::one_less_exp;
use super::shaped::at_end;
use crate::error::require;
use crate::math::{distance, elementary::exp, ln, ln_1p};
use crate::sample::{finite_range, geometric_p, mode_within, not_nan, positive, probability};
use crate::{Integer, Result};

/// The chance that a coin which is 1 with chance `p`, and otherwise 0, is `x`.
pub fn bernoulli_pmf(x: impl Integer, p: f64) -> Result<f64> {
    probability("p", p)?;
    Ok(match x.widen() {
        0 => 1.0 - p,
        1 => p,
        _ => 0.0,
    })
}

/// The chance that a coin which is 1 with chance `p`, and otherwise 0, is at most `x`.
pub fn bernoulli_cdf(x: impl Integer, p: f64) -> Result<f64> {
    let exactly = bernoulli_pmf(x, p)?;
    Ok(if x.widen() >= 1 { 1.0 } else { exactly })
}

/// The chance that an integer from `lo` to `hi`, both included, is `x`.
pub fn between_pmf<T: Integer>(x: T, lo: T, hi: T) -> Result<f64> {
    Ok(f64::from((lo..=hi).contains(&x)) / sides(lo, hi)?)
}

/// The chance that an integer from `lo` to `hi`, both included, is at most `x`.
pub fn between_cdf<T: Integer>(x: T, lo: T, hi: T) -> Result<f64> {
    Ok((x.min(hi).widen() - lo.widen() + 1).max(0) as f64 / sides(lo, hi)?)
}

fn sides<T: Integer>(lo: T, hi: T) -> Result<f64> {
    Ok((u128::from(crate::sample::width(lo, hi)?) + 1) as f64)
}

/// The chance that the first success, of chance `p`, is on trial `x`.
pub fn geometric_pmf(x: impl Integer, p: f64) -> Result<f64> {
    geometric_p(p)?;
    Ok(if x.widen() < 1 { 0.0 } else { p * exp(-hazard(x.widen() - 1, p)) })
}

/// The chance that the first success, of chance `p`, is on trial `x` or before.
pub fn geometric_cdf(x: impl Integer, p: f64) -> Result<f64> {
    geometric_p(p)?;
    Ok(one_less_exp(hazard(x.widen().max(0), p)))
}

/// −ln of the chance that so many trials all fail.
fn hazard(trials: i128, p: f64) -> f64 {
    trials as f64 * if p == 1.0 { 1e3 } else { -ln_1p(-p) }
}

/// The density of the uniform distribution at `x`.
pub fn uniform_pdf(x: f64, lo: f64, hi: f64) -> Result<f64> {
    let unit = span(x, lo, hi)?;
    require!(lo < hi, "hi must be above lo for a density, but both are {lo:?}");
    Ok(if (lo..=hi).contains(&x) { 1.0 / unit / distance(lo, hi, unit) } else { 0.0 })
}

/// The chance that a uniform value is at most `x`.
pub fn uniform_cdf(x: f64, lo: f64, hi: f64) -> Result<f64> {
    let unit = span(x, lo, hi)?;
    Ok(match x {
        _ if x >= hi => 1.0,
        _ if x <= lo => 0.0,
        _ => distance(lo, x, unit) / distance(lo, hi, unit),
    })
}

/// [`uniform_pdf`], for bounds that are 32-bit floats.
pub fn uniform_f32_pdf(x: f64, lo: f32, hi: f32) -> Result<f64> {
    uniform_pdf(x, lo.into(), hi.into())
}

/// [`uniform_cdf`], for bounds that are 32-bit floats.
pub fn uniform_f32_cdf(x: f64, lo: f32, hi: f32) -> Result<f64> {
    uniform_cdf(x, lo.into(), hi.into())
}

/// A unit in which the width of the range does not overflow.
fn span(x: f64, lo: f64, hi: f64) -> Result<f64> {
    not_nan("x", x)?;
    finite_range(lo, hi)?;
    Ok(if (hi - lo).is_finite() { 1.0 } else { 2.0 })
}

/// The density of the triangular distribution at `x`.
pub fn triangular_pdf(x: f64, lo: f64, mode: f64, hi: f64) -> Result<f64> {
    let (flat, unit) = (uniform_pdf(x, lo, hi)?, span(x, lo, hi)?);
    mode_within(lo, mode, hi)?;
    let foot = if x < mode { lo } else { hi };
    Ok(if x == mode {
        2.0 * flat
    } else if x <= lo || x >= hi {
        0.0
    } else {
        2.0 * (flat * (distance(foot, x, unit) / distance(foot, mode, unit)).abs())
    })
}

/// The chance that a triangular value is at most `x`.
pub fn triangular_cdf(x: f64, lo: f64, mode: f64, hi: f64) -> Result<f64> {
    let (flat, unit) = (uniform_cdf(x, lo, hi)?, span(x, lo, hi)?);
    mode_within(lo, mode, hi)?;
    let share = |from: f64, to: f64, start: f64, end: f64| {
        distance(from, to, unit) / distance(start, end, unit)
    };
    Ok(if x <= lo || x >= hi {
        flat
    } else if x <= mode {
        flat * share(lo, x, lo, mode)
    } else {
        // The area beyond the mode is added, so that a small chance keeps its digits.
        share(lo, mode, lo, hi) + share(mode, x, lo, hi) * (1.0 + share(x, hi, mode, hi))
    })
}

/// The density of the Weibull distribution at `x`.
pub fn weibull_pdf(x: f64, shape: f64, scale: f64) -> Result<f64> {
    Ok(match ln_power(x, shape, scale)? {
        _ if x == 0.0 => at_end(shape, 1.0 / scale),
        power @ -1e300..700.0 => exp(ln(shape) - ln(x) + power - exp(power)),
        _ => 0.0,
    })
}

/// The chance that a Weibull value is at most `x`.
pub fn weibull_cdf(x: f64, shape: f64, scale: f64) -> Result<f64> {
    Ok(one_less_exp(exp(ln_power(x, shape, scale)?.min(700.0))))
}

/// The density of the Pareto distribution at `x`.
pub fn pareto_pdf(x: f64, shape: f64, scale: f64) -> Result<f64> {
    let power = ln_power(x, shape, scale)?;
    Ok(if x >= scale && x.is_finite() { exp(ln(shape) - ln(x) - power) } else { 0.0 })
}

/// The chance that a Pareto value is at most `x`.
pub fn pareto_cdf(x: f64, shape: f64, scale: f64) -> Result<f64> {
    Ok(one_less_exp(ln_power(x, shape, scale)?.max(0.0)))
}

/// shape · ln(x / scale), or −∞ if x is not above 0.
fn ln_power(x: f64, shape: f64, scale: f64) -> Result<f64> {
    not_nan("x", x)?;
    positive("shape", shape)?;
    positive("scale", scale)?;
    Ok(match x {
        ..=0.0 => f64::NEG_INFINITY,
        f64::INFINITY => x,
        _ if x / 2.0 < scale && scale / 2.0 < x => shape * ln_1p((x - scale) / scale),
        _ => shape * (ln(x) - ln(scale)),
    })
}
