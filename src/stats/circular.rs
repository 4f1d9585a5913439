//! Odds of the von Mises law, whose draws are from −π to π whatever their mean.

use super::quadrature::outward;
use crate::Result;
use crate::math::{elementary::exp, half_sine, ln_1p, wrapped};
use crate::sample::{mean_and_kappa, not_nan};
use std::f64::consts::{PI, TAU};

/// The density of the von Mises distribution at the angle `x`. It repeats with each turn.
pub fn von_mises_pdf(x: f64, mean: f64, kappa: f64) -> Result<f64> {
    let curve = Curve::new(x, mean, kappa)?;
    if x.is_infinite() {
        return Ok(0.0);
    }
    // A remainder is exact, and so is the same on every platform.
    let x = if x.abs() > 1e9 { x % TAU } else { x };
    Ok(curve.height(wrapped(wrapped(x) - wrapped(mean)).abs()) / curve.whole())
}

/// The chance that a von Mises angle is at most `x`.
pub fn von_mises_cdf(x: f64, mean: f64, kappa: f64) -> Result<f64> {
    let (curve, mean) = (Curve::new(x, mean, kappa)?, wrapped(mean));
    if x.abs() >= PI {
        return Ok(f64::from(x > 0.0));
    }
    let whole = curve.whole();
    // The turns up to an angle from the mean, whole and in part, apart so that no tail loses digits.
    let turns = |angle: f64| {
        let (laps, angle) = if angle.abs() <= PI {
            (0.0, angle)
        } else {
            (angle.signum(), angle - TAU.copysign(angle))
        };
        let tail = curve.beyond(angle.abs()) / whole;
        if angle <= 0.0 { (laps, tail) } else { (laps + 1.0, -tail) }
    };
    let (from, to) = (turns(-PI - mean), turns(x - mean));
    Ok(((to.0 - from.0) + (to.1 - from.1)).clamp(0.0, 1.0))
}

/// The density about its mean, times a number near 1, so that a narrow one's areas do not underflow.
struct Curve {
    kappa: f64,
    root: f64,
    /// The logarithm of its height at the mean, which is 1 + `root`.
    ln_peak: f64,
}

impl Curve {
    fn new(x: f64, mean: f64, kappa: f64) -> Result<Curve> {
        not_nan("x", x)?;
        mean_and_kappa(mean, kappa)?;
        Ok(Curve { kappa, root: kappa.sqrt(), ln_peak: ln_1p(kappa.sqrt()) })
    }

    fn height(&self, angle: f64) -> f64 {
        let fall = (self.root * half_sine(angle)).min(30.0);
        exp(self.ln_peak - 2.0 * fall * fall)
    }

    /// The area of a whole turn, from a series for the Bessel function I₀.
    fn whole(&self) -> f64 {
        let Curve { kappa, root, .. } = *self;
        if kappa < 25.0 {
            let half = kappa / 2.0;
            (1.0 + root) * TAU * exp(-kappa) * series(|n| (half / n) * (half / n))
        } else {
            (1.0 + root) / root * TAU.sqrt() * series(|n| (n - 0.5) * (n - 0.5) / (2.0 * n) / kappa)
        }
    }

    /// The area from this angle to π.
    fn beyond(&self, angle: f64) -> f64 {
        let steepness = self.root * (1.0 + (self.root * angle).min(100.0));
        outward(1.0 / (1.0 + steepness), PI - angle, |step| self.height(angle + step))
    }
}

/// The sum of terms that start at 1, where `ratio` gives each over the one before.
fn series(ratio: impl Fn(f64) -> f64) -> f64 {
    let (mut n, mut term, mut total) = (0.0, 1.0, 1.0);
    while term > total * 1e-17 {
        n += 1.0;
        term *= ratio(n);
        total += term;
    }
    total
}
