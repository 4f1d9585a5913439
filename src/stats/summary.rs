//! The mean and variance of data.

use crate::Result;
use crate::error::require;

/// The mean of `xs`.
pub fn mean(xs: &[f64]) -> Result<f64> {
    require!(!xs.is_empty(), "xs is empty");
    let unit = unit(xs)?;
    Ok(mean_in(unit, xs) * unit)
}

/// The variance of `xs`, with Bessel's correction: the sum of squares is divided by n − 1.
pub fn variance(xs: &[f64]) -> Result<f64> {
    require!(xs.len() >= 2, "xs must hold at least 2 numbers, not {}", xs.len());
    let (unit, n) = (unit(xs)?, xs.len() as f64);
    let mean = mean_in(unit, xs);
    let deviations = || xs.iter().map(|x| x / unit - mean);
    // The deviations would add up to 0 but for the rounding of the mean.
    let drift = sum(deviations());
    let squares = sum(deviations().map(|d| d * d)) - drift * drift / n;
    let variance = squares.max(0.0) / (n - 1.0) * unit * unit;
    require!(
        variance.is_finite(),
        "xs is so spread out that its variance is too large for a 64-bit float"
    );
    Ok(variance)
}

/// A power of two to measure the data in, so that sums and squares stay in range.
fn unit(xs: &[f64]) -> Result<f64> {
    let mut largest = f64::MIN_POSITIVE;
    for (index, x) in xs.iter().enumerate() {
        require!(x.is_finite(), "xs[{index}] must be finite, not {x:?}");
        largest = largest.max(x.abs());
    }
    Ok(f64::from_bits(largest.to_bits() >> 52 << 52))
}

fn mean_in(unit: f64, xs: &[f64]) -> f64 {
    let n = xs.len() as f64;
    let rough = sum(xs.iter().map(|x| x / unit)) / n;
    rough + sum(xs.iter().flat_map(|x| [x / unit, -rough])) / n
}

/// Neumaier's compensated sum.
fn sum(terms: impl Iterator<Item = f64>) -> f64 {
    let (mut total, mut lost) = (0.0f64, 0.0);
    for term in terms {
        let (large, small) = if total.abs() >= term.abs() { (total, term) } else { (term, total) };
        total = large + small;
        lost += (large - total) + small;
    }
    total + lost
}
