//! Odds of the laws that rest on the gamma and beta functions.

use super::gaussian::LN_ROOT_TAU;
use super::incomplete::{self, Beta, ln_gamma_front, real_stirling};
use crate::error::require;
use crate::math::{elementary::exp, ln, ln_1p};
use crate::sample::{degrees, not_nan, positive, successes_and_p};
use crate::{Integer, Result};

fn shape(name: &str, value: f64) -> Result<()> {
    positive(name, value)?;
    require!(value <= 1e300, "{name} must be at most 1e300 to calculate odds, not {value:?}");
    Ok(())
}

/// A density at the end of its range, where it is `at_one` times x^(shape − 1).
pub(super) fn at_end(shape: f64, at_one: f64) -> f64 {
    match shape {
        ..1.0 => f64::INFINITY,
        1.0 => at_one,
        _ => 0.0,
    }
}

/// The density of the gamma distribution at `x`.
pub fn gamma_pdf(x: f64, shape: f64, scale: f64) -> Result<f64> {
    Ok(match in_scales(x, shape, scale)? {
        _ if x == 0.0 => at_end(shape, 1.0 / scale),
        _ if x < 0.0 => 0.0,
        1e305.. => 0.0,
        ..1e-300 => exp(ln_power(x, shape, scale) + ln(shape) - ln(x)),
        scaled => exp(ln_gamma_front(shape, scaled) - ln(x)),
    })
}

/// The chance that a gamma value is at most `x`.
pub fn gamma_cdf(x: f64, shape: f64, scale: f64) -> Result<f64> {
    Ok(match in_scales(x, shape, scale)? {
        _ if x <= 0.0 => 0.0,
        1e305.. => 1.0,
        ..1e-300 => exp(ln_power(x, shape, scale)).min(1.0),
        scaled => incomplete::gamma_cdf(shape, scaled),
    })
}

fn in_scales(x: f64, a: f64, scale: f64) -> Result<f64> {
    not_nan("x", x)?;
    shape("shape", a)?;
    positive("scale", scale)?;
    Ok(x / scale)
}

/// ln((x / scale)^a / Γ(a + 1)), where that quotient may underflow.
fn ln_power(x: f64, a: f64, scale: f64) -> f64 {
    a * (ln(x) - ln(scale) - ln(a) + 1.0) - real_stirling(a)
}

/// The density of the chi-square distribution at `x`.
pub fn chi_square_pdf(x: f64, df: f64) -> Result<f64> {
    degrees(df, 1e-300)?;
    gamma_pdf(x, df / 2.0, 2.0)
}

/// The chance that a chi-square value is at most `x`.
pub fn chi_square_cdf(x: f64, df: f64) -> Result<f64> {
    degrees(df, 1e-300)?;
    gamma_cdf(x, df / 2.0, 2.0)
}

/// The density of the beta distribution at `x`.
pub fn beta_pdf(x: f64, a: f64, b: f64) -> Result<f64> {
    let beta = beta(x, a, b)?;
    Ok(match x {
        0.0 => at_end(a, b),
        1.0 => at_end(b, a),
        0.0..1.0 => exp(beta.ln_front() - ln(beta.x) - ln(beta.y)),
        _ => 0.0,
    })
}

/// The chance that a beta value is at most `x`.
pub fn beta_cdf(x: f64, a: f64, b: f64) -> Result<f64> {
    let beta = beta(x, a, b)?;
    Ok(if x > 0.0 && x < 1.0 { beta.cdf() } else { f64::from(x > 0.0) })
}

fn beta(x: f64, a: f64, b: f64) -> Result<Beta> {
    not_nan("x", x)?;
    shape("a", a)?;
    shape("b", b)?;
    Ok(Beta { a, b, x, y: 1.0 - x })
}

/// The density of Student's t at `x`.
pub fn student_t_pdf(x: f64, df: f64) -> Result<f64> {
    let ratio = t_ratio(x, df)?;
    Ok(if ratio.is_finite() { exp(ln_t_density(ratio, df)) } else { 0.0 })
}

/// The chance that Student's t is at most `x`.
pub fn student_t_cdf(x: f64, df: f64) -> Result<f64> {
    let tail = match t_ratio(x, df)? {
        _ if x.abs() < 1e-17 => 0.5,
        f64::INFINITY => 0.0,
        ratio @ 1e100.. => exp(ln_t_density(ratio, df) + ln(x.abs()) - ln(df)),
        // So many degrees make it the normal, to the last bit.
        _ if df > 1e24 => super::gaussian::cdf(-x.abs()),
        ratio => {
            let (square, whole) = (ratio * ratio, 1.0 + ratio * ratio);
            Beta { a: df / 2.0, b: 0.5, x: 1.0 / whole, y: square / whole }.cdf() / 2.0
        }
    };
    Ok(if x < 0.0 { tail } else { 1.0 - tail })
}

fn t_ratio(x: f64, df: f64) -> Result<f64> {
    not_nan("x", x)?;
    degrees(df, 0.1)?;
    Ok(x.abs() / df.sqrt())
}

fn ln_t_density(ratio: f64, df: f64) -> f64 {
    let half = df / 2.0;
    let ln_gammas =
        real_stirling(half + 0.5) - real_stirling(half) + (half - 0.5) * ln_1p(1.0 / df);
    let ln_spread = if ratio < 1e100 { ln_1p(ratio * ratio) } else { 2.0 * ln(ratio) };
    ln_gammas - 0.5 - LN_ROOT_TAU - (half + 0.5) * ln_spread
}

/// The chance of exactly `x` failures before a number of `successes`. Each try succeeds with chance
/// `p`.
pub fn negative_binomial_pmf(x: impl Integer, successes: f64, p: f64) -> Result<f64> {
    successes_and_p(successes, p)?;
    Ok(match x.widen() as f64 {
        ..0.0 => 0.0,
        0.0 => exp(successes * ln(p)),
        _ if p == 1.0 => 0.0,
        k => exp(Beta { a: successes, b: k, x: p, y: 1.0 - p }.ln_front() - ln(k)),
    })
}

/// The chance of at most `x` failures before a number of `successes`. Each try succeeds with chance
/// `p`.
pub fn negative_binomial_cdf(x: impl Integer, successes: f64, p: f64) -> Result<f64> {
    successes_and_p(successes, p)?;
    Ok(match x.widen() as f64 {
        ..0.0 => 0.0,
        _ if p == 1.0 => 1.0,
        k => Beta { a: successes, b: k + 1.0, x: p, y: 1.0 - p }.cdf(),
    })
}
