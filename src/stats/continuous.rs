//! Densities and cumulative odds of the continuous laws.

use super::gaussian::{self, LN_ROOT_TAU, ln_fall, strip};
use crate::Result;
use crate::error::require;
use crate::math::{distance, elementary::exp, ln};
use crate::sample::{finite, not_nan, ordered, positive};

/// The density of the normal distribution at `x`.
pub fn normal_pdf(x: f64, mean: f64, sd: f64) -> Result<f64> {
    let z = normal_score(x, mean, sd)?;
    Ok(exp(-z * z / 2.0 - LN_ROOT_TAU - ln(sd)))
}

/// The chance that a normal value is at most `x`.
pub fn normal_cdf(x: f64, mean: f64, sd: f64) -> Result<f64> {
    normal_score(x, mean, sd).map(gaussian::cdf)
}

#[doc(hidden)]
#[inline]
pub fn normal_score(x: f64, mean: f64, sd: f64) -> Result<f64> {
    not_nan("x", x)?;
    finite("mean", mean)?;
    positive("sd", sd)?;
    Ok(distance(mean, x, sd))
}

/// The density of the lognormal distribution at `x`.
pub fn lognormal_pdf(x: f64, mu: f64, sigma: f64) -> Result<f64> {
    let z = lognormal_score(x, mu, sigma)?;
    Ok(if z.is_finite() { exp(-z * z / 2.0 - LN_ROOT_TAU - ln(sigma) - ln(x)) } else { 0.0 })
}

/// The chance that a lognormal value is at most `x`.
pub fn lognormal_cdf(x: f64, mu: f64, sigma: f64) -> Result<f64> {
    lognormal_score(x, mu, sigma).map(gaussian::cdf)
}

#[doc(hidden)]
#[inline]
pub fn lognormal_score(x: f64, mu: f64, sigma: f64) -> Result<f64> {
    not_nan("x", x)?;
    finite("mu", mu)?;
    positive("sigma", sigma)?;
    Ok(match x {
        ..=0.0 => f64::NEG_INFINITY,
        f64::INFINITY => x,
        _ => distance(mu, ln(x), sigma),
    })
}

/// The density of the exponential distribution at `x`.
pub fn exponential_pdf(x: f64, rate: f64) -> Result<f64> {
    let events = expected_events(x, rate)?;
    // In two halves, so that a large rate can outweigh a factor too small for a double.
    let half = exp(-events / 2.0);
    Ok(if x < 0.0 { 0.0 } else { rate * half * half })
}

/// The chance that an exponential value is at most `x`.
pub fn exponential_cdf(x: f64, rate: f64) -> Result<f64> {
    expected_events(x, rate).map(one_less_exp)
}

/// 1 − e^−t, for t from 0.
pub(super) fn one_less_exp(t: f64) -> f64 {
    if t < 0.5 {
        // By its series, since the direct form cancels.
        t * (2..20).rev().fold(1.0, |rest, k| 1.0 - rest * (t / f64::from(k)))
    } else {
        1.0 - exp(-t)
    }
}

fn expected_events(x: f64, rate: f64) -> Result<f64> {
    not_nan("x", x)?;
    positive("rate", rate)?;
    Ok(if x > 0.0 { rate * x } else { 0.0 })
}

/// The density at `x` of a normal value that is kept from `lo` to `hi`.
pub fn truncated_normal_pdf(x: f64, mean: f64, sd: f64, lo: f64, hi: f64) -> Result<f64> {
    let law = Truncated::new(x, mean, sd, lo, hi)?;
    let inside = (lo..=hi).contains(&x);
    Ok(if inside { exp(law.ln_height(x) - ln(law.whole) - ln(sd)) } else { 0.0 })
}

/// The chance that a normal value that is kept from `lo` to `hi` is at most `x`.
pub fn truncated_normal_cdf(x: f64, mean: f64, sd: f64, lo: f64, hi: f64) -> Result<f64> {
    let law = Truncated::new(x, mean, sd, lo, hi)?;
    Ok(if x <= lo { 0.0 } else { (law.area(lo, x.min(hi)) / law.whole).min(1.0) })
}

/// Heights are relative to the highest point within the bounds, and lengths are in sds.
struct Truncated {
    peak: f64,
    peak_score: f64,
    sd: f64,
    /// The area between the bounds.
    whole: f64,
}

impl Truncated {
    fn new(x: f64, mean: f64, sd: f64, lo: f64, hi: f64) -> Result<Self> {
        normal_score(x, mean, sd)?;
        ordered(lo, hi)?;
        require!(lo < hi, "hi must be above lo for a density, but both are {lo:?}");
        let peak = mean.clamp(lo, hi);
        let law = Self { peak, peak_score: distance(mean, peak, sd).abs(), sd, whole: 0.0 };
        let whole = law.area(lo, hi);
        require!(whole > 0.0, "sd {sd:?} is too large or too small for the range {lo:?} to {hi:?}");
        Ok(Self { whole, ..law })
    }

    fn offset(&self, x: f64) -> f64 {
        distance(self.peak, x, self.sd).abs()
    }

    fn ln_height(&self, x: f64) -> f64 {
        ln_fall(self.peak_score, self.offset(x))
    }

    fn area(&self, from: f64, to: f64) -> f64 {
        let split = self.peak.clamp(from, to);
        let outward = |end: f64| {
            let width = distance(split, end, self.sd).abs();
            exp(self.ln_height(split)) * strip(self.peak_score + self.offset(split), width)
        };
        outward(from) + outward(to)
    }
}
