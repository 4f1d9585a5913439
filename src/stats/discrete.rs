//! Odds of counts.

use super::quadrature::average;
use crate::math::{BinomialMass, HypergeometricMass, Mass, PoissonMass, elementary::exp};
use crate::sample::{count, poisson_mean, probability, urn};
use crate::{Integer, Result};

/// The standard deviation above which a tail is integrated, since it has too many terms to add.
const MAX_SUMMED_SD: f64 = 1e4;

/// A term this much smaller than the sum so far ends it.
const NEGLIGIBLE: f64 = 1e-19;

/// The chance of exactly `x` successes in `n` trials that each succeed with chance `p`.
pub fn binomial_pmf(x: impl Integer, n: u64, p: f64) -> Result<f64> {
    Ok(binomial(n, p)?.pmf(x.widen()))
}

/// The chance of at most `x` successes in `n` trials that each succeed with chance `p`.
pub fn binomial_cdf(x: impl Integer, n: u64, p: f64) -> Result<f64> {
    Ok(binomial(n, p)?.cdf(x.widen()))
}

/// The chance of exactly `x` successes among `draws` taken without replacement.
pub fn hypergeometric_pmf(
    x: impl Integer,
    successes: u64,
    failures: u64,
    draws: u64,
) -> Result<f64> {
    Ok(hypergeometric(successes, failures, draws)?.pmf(x.widen()))
}

/// The chance of at most `x` successes among `draws` taken without replacement.
pub fn hypergeometric_cdf(
    x: impl Integer,
    successes: u64,
    failures: u64,
    draws: u64,
) -> Result<f64> {
    Ok(hypergeometric(successes, failures, draws)?.cdf(x.widen()))
}

/// The chance of exactly `x` events where `mean` are expected.
pub fn poisson_pmf(x: impl Integer, mean: f64) -> Result<f64> {
    Ok(poisson(mean)?.pmf(x.widen()))
}

/// The chance of at most `x` events where `mean` are expected.
pub fn poisson_cdf(x: impl Integer, mean: f64) -> Result<f64> {
    Ok(poisson(mean)?.cdf(x.widen()))
}

fn binomial(n: u64, p: f64) -> Result<Odds> {
    count("n", n)?;
    probability("p", p)?;
    // A certain success is the one count n, which is a certain failure moved up by n.
    let (offset, p) = if p == 1.0 { (n, 0.0) } else { (0, p) };
    Ok(Odds { mass: Box::new(BinomialMass { n, p }), min: 0, offset })
}

fn hypergeometric(successes: u64, failures: u64, draws: u64) -> Result<Odds> {
    urn(successes, failures, draws)?;
    let mass = Box::new(HypergeometricMass { successes, failures, draws });
    Ok(Odds { mass, min: draws.saturating_sub(failures), offset: 0 })
}

fn poisson(mean: f64) -> Result<Odds> {
    poisson_mean(mean)?;
    Ok(Odds { mass: Box::new(PoissonMass { mean }), min: 0, offset: 0 })
}

/// The law of `offset` + k, where k follows `mass` and is at least `min`.
struct Odds {
    mass: Box<dyn Mass>,
    min: u64,
    offset: u64,
}

impl Odds {
    /// The k that gives `x`, unless `x` is below the support.
    fn count(&self, x: i128) -> Option<u64> {
        u64::try_from(x).ok()?.checked_sub(self.offset).filter(|&k| k >= self.min)
    }

    fn pmf(&self, x: i128) -> f64 {
        match self.count(x).filter(|&k| k <= self.mass.max()) {
            None => 0.0,
            Some(_) if self.min == self.mass.max() => 1.0,
            Some(k) => exp(self.mass.ln_pmf(k, 0.0)).min(1.0),
        }
    }

    /// Adds up whichever tail is the smaller, so that small odds keep their digits.
    fn cdf(&self, x: i128) -> f64 {
        match self.count(x) {
            None => 0.0,
            Some(k) if k >= self.mass.max() => 1.0,
            Some(k) if k as f64 <= self.mass.mean() => self.tail(k, -1.0).min(1.0),
            Some(k) => 1.0 - self.tail(k + 1, 1.0),
        }
    }

    /// The chance of k and of all beyond it in a direction of ±1.
    fn tail(&self, k: u64, direction: f64) -> f64 {
        let ln_first = self.mass.ln_pmf(k, 0.0);
        if ln_first < -800.0 {
            return 0.0;
        }
        let sd = self.mass.variance().sqrt();
        let multiple = if sd > MAX_SUMMED_SD {
            self.integrated(k, direction, sd, ln_first)
        } else {
            self.summed(k, direction)
        };
        let half = exp(ln_first / 2.0);
        multiple * half * half
    }

    fn summed(&self, mut k: u64, direction: f64) -> f64 {
        let end = if direction < 0.0 { self.min } else { self.mass.max() };
        let (mut term, mut total) = (1.0, 1.0);
        while k != end && term > total * NEGLIGIBLE {
            (term, k) = if direction < 0.0 {
                (term / self.mass.ratio((k - 1) as f64), k - 1)
            } else {
                (term * self.mass.ratio(k as f64), k + 1)
            };
            total += term;
        }
        total
    }

    /// Euler and Maclaurin: the sum is the integral from half a step back, corrected by the slope.
    fn integrated(&self, k: u64, direction: f64, sd: f64, ln_first: f64) -> f64 {
        let height = |steps: f64| exp(self.mass.ln_pmf(k, direction * steps) - ln_first);
        let width = sd / (1.0 + (k as f64 - self.mass.mean()).abs() / sd);
        let (mut start, mut total) = (-0.5, (1.0 - height(-1.0)) / 24.0);
        loop {
            let panel = width * average(start, width, height);
            total += panel;
            start += width;
            if panel <= total * NEGLIGIBLE {
                return total;
            }
        }
    }
}
