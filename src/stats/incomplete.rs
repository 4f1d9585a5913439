//! The incomplete gamma and beta functions, for parameters from tiny to huge.

use super::quadrature::outward;
use crate::math::{deviance, elementary::exp, ln, stirling};

/// Above this a series takes thousands of terms, and the density is integrated instead.
const LARGE: f64 = 1e6;

const MAX_TERMS: u32 = 100_000;

/// ln Γ(k + 1) − (k·ln k − k), for any k above 0.
pub(super) fn real_stirling(k: f64) -> f64 {
    if k >= 16.0 {
        return stirling(k);
    }
    // Γ(k + 1) is Γ(top + 1) over the factors between them, and the series holds at the top.
    let (mut top, mut steps, mut factors) = (k, 0, 1.0);
    while top < 16.0 {
        (top, steps) = (top + 1.0, steps + 1);
        factors *= top;
    }
    let power = (0..steps).fold(1.0, |power, _| power * top);
    stirling(top) + (k * (ln(top) - ln(k)) + (ln(power / factors) - f64::from(steps)))
}

/// ln(m^k · e^−m / Γ(k + 1)), given `excess` = k − m without cancellation. Both are above 0.
fn ln_poisson(k: f64, m: f64, excess: f64) -> f64 {
    let are_far = k / 2.0 > m || m / 2.0 > k;
    -real_stirling(k) - if are_far { k * (ln(k) - ln(m)) - excess } else { deviance(k, m, excess) }
}

/// ln(x^a · e^−x / Γ(a)), which is the gamma's density times x.
pub(super) fn ln_gamma_front(a: f64, x: f64) -> f64 {
    ln(a) + ln_poisson(a, x, a - x)
}

/// The chance that a gamma of shape a and scale 1 is at most x, which is finite and above 0.
pub(super) fn gamma_cdf(a: f64, x: f64) -> f64 {
    let ln_front = ln_gamma_front(a, x);
    let is_low = x < a + 1.0;
    let tail = if ln_front - ln(a) < -800.0 {
        0.0
    } else if a > LARGE {
        let (sd, sign) = (a.sqrt(), if is_low { -1.0 } else { 1.0 });
        let density = |t: f64| exp(ln_poisson(a - 1.0, x + sign * t, ((a - x) - 1.0) - sign * t));
        outward(sd / (1.0 + (x - a).abs() / sd), f64::MAX, density)
    } else if is_low {
        let terms = (1..MAX_TERMS).scan(1.0, |term, n| {
            *term *= x / (a + f64::from(n));
            (*term > 1e-18).then_some(*term)
        });
        exp(ln_poisson(a, x, a - x)) * (1.0 + terms.sum::<f64>())
    } else {
        exp(ln_front) / fraction(x - a + 1.0, |n| (n * (a - n), x - a + 1.0 + 2.0 * n))
    };
    if is_low { tail.min(1.0) } else { 1.0 - tail }
}

/// A beta's parameters, and a point x with y = 1 − x. Each of those is above 0, and exact if small.
#[derive(Clone, Copy)]
pub(super) struct Beta {
    pub a: f64,
    pub b: f64,
    pub x: f64,
    pub y: f64,
}

impl Beta {
    /// ln(x^a · y^b / B(a, b)), which is the density times x·y.
    pub fn ln_front(self) -> f64 {
        self.ln_front_at(0.0)
    }

    pub fn cdf(self) -> f64 {
        let Beta { a, b, x, y } = self;
        if x * (b + 1.0) <= y * (a + 1.0) {
            return self.lower_tail().min(1.0);
        }
        match 1.0 - (Beta { a: b, b: a, x: y, y: x }).lower_tail() {
            ..1e-3 => self.small_cdf_near_one(),
            cdf => cdf,
        }
    }

    /// A tiny b leaves almost all the area at 1, so subtracting it would leave only rounding. This
    /// adds the area from where the fraction stops, in steps of ln y.
    fn small_cdf_near_one(self) -> f64 {
        let at = |y: f64| Beta { x: 1.0 - y, y, ..self };
        let start = (self.b + 1.0) / (self.a + self.b + 2.0);
        let slope = |t: f64| {
            let point = at(start * exp(-t));
            exp(point.ln_front() - ln(point.x))
        };
        at(start).lower_tail() + outward(0.25, (ln(start) - ln(self.y)).max(0.0), slope)
    }

    /// The same as `ln_front`, so far below x.
    fn ln_front_at(self, below: f64) -> f64 {
        let (Beta { a, b, x, y }, n) = (self, self.a + self.b);
        let excess = (a * y - b * x) + n * below;
        let side = |k: f64, share: f64, excess: f64| match n * share {
            mean @ 1e-300.. => ln_poisson(k, mean, excess),
            mean => k * (ln(n) + ln(share) - ln(k)) + (k - mean) - real_stirling(k),
        };
        let ln_sides = side(a, x - below, excess) + side(b, y + below, -excess);
        ln(a.min(b)) + ln(a.max(b) / n) + ln_sides + real_stirling(n)
    }

    /// DiDonato and Morris's form of the continued fraction, in which a huge parameter cancels nothing.
    fn lower_tail(self) -> f64 {
        let Beta { a, b, x, y } = self;
        let (ln_front, excess) = (self.ln_front(), a * y - b * x);
        if ln_front - ln(a) < -800.0 {
            return 0.0;
        }
        if a.min(b) > LARGE {
            let sd = (a * y).sqrt() / (a + b);
            let density = |t: f64| exp(self.ln_front_at(t) - ln(x - t) - ln(y + t));
            return outward(sd / (1.0 + excess.abs() / (a * y).sqrt()), x / 2.0, density);
        }
        let term = |m: f64| {
            let odd = a + (2.0 * m - 1.0);
            let pull = m * ((b - m) * x) / odd;
            let numerator = (a + (m - 1.0)) / odd * ((a + b + (m - 1.0)) * x) * pull;
            (numerator, m + pull + (a + m) / (odd + 2.0) * (excess + 1.0 + m * (1.0 + y)))
        };
        let first = (excess + 1.0) / (a + 1.0);
        let (numerator, denominator) = term(1.0);
        let rest = numerator / a / fraction(denominator, |m| term(m + 1.0));
        exp(ln_front - ln(a)) / (first + rest)
    }
}

/// b₀ + a₁ / (b₁ + a₂ / (b₂ + …)), by Lentz's method. `term` gives each a and b.
fn fraction(first: f64, term: impl Fn(f64) -> (f64, f64)) -> f64 {
    let (mut value, mut upper, mut lower) = (first, first, 0.0);
    for n in 1..MAX_TERMS {
        let (a, b) = term(n.into());
        (upper, lower) = (b + a / upper, 1.0 / (b + a * lower));
        value *= upper * lower;
        if (upper * lower - 1.0).abs() <= 2.0 * f64::EPSILON {
            break;
        }
    }
    value
}
