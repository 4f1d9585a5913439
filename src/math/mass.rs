//! Probabilities of the Poisson, binomial and hypergeometric laws, accurate for counts up to 2^53.
//!
//! Factorials would cancel away every digit. Following Loader (2000), each law is written as a
//! product of Poisson terms, and each term is computed from the count's distance to its mean.

use super::{at_most, elementary::exp, ln, ln_1p, polynomial};
use std::f64::consts::TAU;

/// Every count up to here is exact in a double.
pub(crate) const MAX_COUNT: u64 = 1 << 53;

/// A law on the whole numbers up to `max`, with a single peak.
pub(crate) trait Mass {
    fn max(&self) -> u64;
    fn mean(&self) -> f64;
    fn variance(&self) -> f64;

    /// ln P(k + shift), where k is in the support. The shift lets `stats` integrate between counts.
    fn ln_pmf(&self, k: u64, shift: f64) -> f64;

    /// P(k + 1) / P(k), for a whole k. It is 0 at a `max` that ends the support, and finite beyond.
    fn ratio(&self, k: f64) -> f64;

    /// P(0), where 0 is in the support.
    fn pmf_of_zero(&self) -> f64 {
        exp(self.ln_pmf(0, 0.0))
    }
}

/// A law whose ratio is, to the last bit, ((top − slope·k)·p) / ((k + 1)·q).
pub(crate) trait LinearMass: Mass {
    /// The top, the slope, p and q.
    fn factors(&self) -> [f64; 4];
}

/// ln k! − (k·ln k − k). Below 16, k is whole.
pub(crate) fn stirling(k: f64) -> f64 {
    const SERIES: [f64; 5] = [1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0, -1.0 / 1680.0, 1.0 / 1188.0];
    const SMALL: [f64; 16] = {
        let mut table = [0.0; 16];
        let (mut k, mut factorial) = (1, 1.0);
        while k < table.len() {
            factorial *= k as f64;
            let power = (k as u64).pow(k as u32) as f64;
            table[k] = ln(factorial / power) + k as f64;
            k += 1;
        }
        table
    };
    // Limited first, since converting a large k raises the invalid flag on 32-bit CPUs.
    SMALL.get(at_most(k, 16.0) as usize).copied().unwrap_or_else(|| {
        let inverse = 1.0 / k;
        0.5 * ln(TAU * k) + inverse * polynomial(inverse * inverse, &SERIES)
    })
}

/// ln of the Poisson probability of k, given `excess` = k − mean without cancellation.
fn ln_term(k: f64, mean: f64, excess: f64) -> f64 {
    if k == 0.0 { -mean } else { -deviance(k, mean, excess) - stirling(k) }
}

/// k·ln(k / mean) − `excess`, for k above 0.
#[inline(always)]
pub(crate) fn deviance(k: f64, mean: f64, excess: f64) -> f64 {
    const ODD: [f64; 8] =
        [1. / 3., 1. / 5., 1. / 7., 1. / 9., 1. / 11., 1. / 13., 1. / 15., 1. / 17.];
    let v = excess / (k + mean);
    if v.abs() < 0.1 {
        excess * v + (2.0 * k) * (v * (v * v)) * polynomial(v * v, &ODD)
    } else if mean < 1e-200 {
        k * (ln(k) - ln(mean)) - excess
    } else {
        k * ln(k / mean) - excess
    }
}

/// What rounding took from x·y, exactly (Dekker).
fn product_error(x: f64, y: f64) -> f64 {
    let split = |value: f64| {
        let scaled = value * 134_217_729.0;
        let high = scaled - (scaled - value);
        (high, value - high)
    };
    let ((x_high, x_low), (y_high, y_low)) = (split(x), split(y));
    (((x_high * y_high - x * y) + x_high * y_low) + x_low * y_high) + x_low * y_low
}

pub(crate) struct PoissonMass {
    pub mean: f64,
}

impl Mass for PoissonMass {
    fn max(&self) -> u64 {
        if self.mean == 0.0 { 0 } else { MAX_COUNT }
    }

    fn mean(&self) -> f64 {
        self.mean
    }

    fn variance(&self) -> f64 {
        self.mean
    }

    fn ln_pmf(&self, k: u64, shift: f64) -> f64 {
        ln_term(k as f64 + shift, self.mean, (k as f64 - self.mean) + shift)
    }

    #[inline]
    fn ratio(&self, k: f64) -> f64 {
        self.mean / (k + 1.0)
    }
}

impl LinearMass for PoissonMass {
    fn factors(&self) -> [f64; 4] {
        [self.mean, 0.0, 1.0, 1.0]
    }
}

/// `p` is below 1.
pub(crate) struct BinomialMass {
    pub n: u64,
    pub p: f64,
}

impl Mass for BinomialMass {
    fn max(&self) -> u64 {
        if self.p == 0.0 { 0 } else { self.n }
    }

    fn mean(&self) -> f64 {
        self.n as f64 * self.p
    }

    fn variance(&self) -> f64 {
        self.mean() * (1.0 - self.p)
    }

    fn ln_pmf(&self, k: u64, shift: f64) -> f64 {
        let n = self.n as f64;
        let excess = ((k as f64 - self.mean()) - product_error(n, self.p)) + shift;
        let hits = ln_term(k as f64 + shift, self.mean(), excess);
        let misses = ln_term((self.n - k) as f64 - shift, n * (1.0 - self.p), -excess);
        (hits + misses) + stirling(n)
    }

    #[inline]
    fn ratio(&self, k: f64) -> f64 {
        ((self.n.cast_signed() as f64 - k) * self.p) / ((k + 1.0) * (1.0 - self.p))
    }

    fn pmf_of_zero(&self) -> f64 {
        exp(self.n as f64 * ln_1p(-self.p))
    }
}

impl LinearMass for BinomialMass {
    fn factors(&self) -> [f64; 4] {
        [self.n.cast_signed() as f64, 1.0, self.p, 1.0 - self.p]
    }
}

pub(crate) struct HypergeometricMass {
    pub successes: u64,
    pub failures: u64,
    pub draws: u64,
}

impl HypergeometricMass {
    fn population(&self) -> u64 {
        self.successes + self.failures
    }

    /// How many of `group` are expected among `taken`.
    fn expected(&self, group: u64, taken: u64) -> f64 {
        group as f64 * taken as f64 / self.population().max(1) as f64
    }
}

impl Mass for HypergeometricMass {
    fn max(&self) -> u64 {
        self.successes.min(self.draws)
    }

    fn mean(&self) -> f64 {
        self.expected(self.successes, self.draws)
    }

    fn variance(&self) -> f64 {
        let failures_left = self.expected(self.failures, self.population() - self.draws);
        self.mean() * failures_left / (self.population().max(2) - 1) as f64
    }

    fn ln_pmf(&self, k: u64, shift: f64) -> f64 {
        let Self { successes, failures, draws } = *self;
        let (population, left) = (self.population(), self.population() - draws);
        let scaled_excess =
            i128::from(k) * i128::from(population) - i128::from(successes) * i128::from(draws);
        let excess = scaled_excess as f64 / population.max(1) as f64 + shift;

        // The four cells of the table of drawn or left, by success or failure.
        let cell = |count: u64, group, taken, sign: f64| {
            ln_term(count as f64 + sign * shift, self.expected(group, taken), sign * excess)
        };
        let drawn = cell(k, successes, draws, 1.0) + cell(draws - k, failures, draws, -1.0);
        let kept = cell(successes - k, successes, left, -1.0)
            + cell(failures + k - draws, failures, left, 1.0);
        let margin = |a: u64, b: u64| stirling(a as f64) + stirling(b as f64);
        let margins = margin(successes, failures) + margin(draws, left);
        (drawn + kept) + (margins - stirling(population as f64))
    }

    #[inline]
    fn ratio(&self, k: f64) -> f64 {
        let [successes, failures, draws] =
            [self.successes, self.failures, self.draws].map(|count| count.cast_signed() as f64);
        ((successes - k) * (draws - k)) / ((k + 1.0) * ((failures - draws) + (k + 1.0)))
    }

    fn pmf_of_zero(&self) -> f64 {
        if self.max() > 32 {
            return exp(self.ln_pmf(0, 0.0));
        }
        // Each of the smaller group must miss all of the larger, in turn.
        let (population, larger) =
            (self.population() as f64, self.successes.max(self.draws) as f64);
        let missing = |taken: f64| (population - larger - taken) / (population - taken);
        (0..self.max() as u32).map(|taken| missing(taken.into())).product()
    }
}
