//! One exact sampler for the Poisson, binomial and hypergeometric laws.
//!
//! A narrow law is inverted by adding up its probabilities. A wide one uses Hörmann's transformed
//! rejection, under one hat that is set by the mean and variance and covers all three laws.

use super::bulk::fill_drawn;
use super::unit::{LOW_52, open_unit};
use super::{Law, Source, first_accepted};
use crate::math::{Mass, elementary::exp, floor, within};
use crate::rng::{LentRng, fill_mapped, unit_f64};

/// The variance at which rejection takes over.
const WIDE: f64 = 16.0;

/// Fills shorter than this do not repay building a table.
const TABLE_FROM: usize = 256;

/// Draws k from `mass`, which starts at 0 and leans right, and returns `origin` ± k.
pub(super) struct Counting<M> {
    pub mass: M,
    pub origin: u64,
    pub downward: bool,
}

impl<M: Mass> Counting<M> {
    #[inline(always)]
    pub fn place(&self, k: u64) -> u64 {
        if self.downward { self.origin - k } else { self.origin + k }
    }

    /// Whether it is drawn by inversion, from one word.
    #[inline(always)]
    pub fn is_narrow(&self) -> bool {
        self.mass.variance() < WIDE
    }

    /// The first k whose cumulative probability makes `reached` true, or else the last that counts.
    #[inline(always)]
    fn add_up(&self, mut reached: impl FnMut(f64) -> bool) -> u64 {
        let mut term = self.mass.pmf_of_zero();
        let (mut k, mut total) = (0, term);
        while k < self.mass.max() && !reached(total) {
            term *= self.mass.ratio(k.cast_signed() as f64);
            k += 1;
            if total + term == total {
                break;
            }
            total += term;
        }
        k
    }

    /// The k that `add_up` reaches for a uniform. A CPU cannot guess where that loop ends, so this
    /// adds all the likely terms and counts the totals that are passed. A total that has stopped
    /// growing never grows again, so if the last is above `u`, the two agree.
    #[inline]
    fn invert(&self, pmf_of_zero: f64, u: f64) -> u64 {
        // With a small mean, a CPU does well to guess 0.
        let likely = if self.mass.mean() < 0.25 { 0.0 } else { 1.5 * self.mass.mean() + 2.0 };
        let (mut k, mut term, mut total, mut passed) = (0.0, pmf_of_zero, pmf_of_zero, 0);
        while k < likely {
            passed += u64::from(total <= u);
            term *= self.mass.ratio(k);
            total += term;
            k += 1.0;
        }
        if u < total { passed } else { self.add_up(|total| u < total) }
    }

    // These two are never inlined, so that the stack holds only one of their tables.
    #[inline(never)]
    fn fill_by_inversion(&self, rng: &mut LentRng, out: &mut [u64]) {
        // The smallest 53-bit draw that passes each k.
        let mut limits = Vec::new();
        self.add_up(|total| {
            limits.push((total * (1u64 << 53) as f64).ceil() as u64);
            false
        });
        limits.push(u64::MAX);
        let passed = |draw: u64, mut k: usize| {
            while draw >= limits[k] {
                k += 1;
            }
            k
        };
        let mut k = 0;
        let starts: [u16; 1024] = std::array::from_fn(|top_bits| {
            k = passed((top_bits as u64) << 43, k);
            k as u16
        });
        fill_mapped(rng, out, |word: u64| {
            self.place(passed(word >> 11, starts[(word >> 54) as usize].into()) as u64)
        });
    }

    #[inline(never)]
    fn fill_by_rejection(&self, rng: &mut LentRng, out: &mut [u64]) {
        let hat = Hat::over(&self.mass);
        // The probabilities around the mean, each worked out when it is first needed.
        let mut known = [-1.0; 768];
        let first = (hat.whole - 384).cast_unsigned();
        let work_out = |k: u64| exp(self.mass.ln_pmf(k, 0.0));
        let mut pmf = |k: u64| match k.wrapping_sub(first) {
            near @ ..768 => {
                let entry = &mut known[near as usize];
                if *entry < 0.0 {
                    *entry = work_out(k);
                }
                *entry
            }
            _ => work_out(k),
        };
        fill_drawn(rng, out, |source| self.place(hat.draw(source, &mut pmf)));
    }
}

impl<M: Mass> Law for Counting<M> {
    type Word = u64;
    type Value = u64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> u64 {
        self.place(if self.is_narrow() {
            self.invert(self.mass.pmf_of_zero(), unit_f64(source.word()))
        } else {
            Hat::over(&self.mass).draw(source, |k| exp(self.mass.ln_pmf(k, 0.0)))
        })
    }

    fn fill(&self, mut rng: &mut LentRng, out: &mut [u64]) {
        match (self.is_narrow(), out.len() >= TABLE_FROM) {
            (true, true) => self.fill_by_inversion(rng, out),
            (true, false) => {
                let pmf_of_zero = self.mass.pmf_of_zero();
                out.fill_with(|| self.place(self.invert(pmf_of_zero, unit_f64(rng.u64()))));
            }
            (false, true) => self.fill_by_rejection(rng, out),
            (false, false) => out.fill_with(|| self.draw(&mut rng)),
        }
    }
}

/// Maps a uniform u in (−½, ½) to (2a / (½ − |u|) + b)·u about the mean.
struct Hat {
    a: f64,
    b: f64,
    /// The centre in two parts, so that large counts keep their low bits.
    whole: i64,
    fraction: f64,
    /// The most that the pmf times the map's slope can be.
    height: f64,
    /// How many of the height's 4096 slices lie under the pmf wherever ½ − |u| ≥ `BODY`.
    sure_slices: u64,
    max: u64,
}

const BODY: f64 = 0.07;

impl Hat {
    #[inline]
    fn over(mass: &impl Mass) -> Hat {
        let (mean, sd) = (mass.mean(), mass.variance().sqrt());
        let b = 0.93 + 2.53 * sd;
        let height = 1.125 + 0.65 / sd;
        let whole = mean as i64;
        Hat {
            a: 0.02483 * b - 0.06,
            b,
            whole,
            fraction: (mean - whole as f64) + 0.48,
            height,
            sure_slices: (4096.0 * (1.04 - 1.4 / sd) / height) as u64,
            max: mass.max(),
        }
    }

    /// The count that u maps to, wrapped far above `max` if it is negative.
    #[inline(always)]
    fn count(&self, u: f64) -> u64 {
        let x = (2.0 * self.a / (0.5 - u.abs()) + self.b) * u + self.fraction;
        // So far out, every pmf is 0.
        (self.whole + floor(within(x, -1e15, 1e15))).cast_unsigned()
    }

    #[inline(always)]
    fn draw(&self, source: &mut impl Source<u64>, mut pmf: impl FnMut(u64) -> f64) -> u64 {
        let accepted = first_accepted(
            #[inline(always)]
            || {
                let word = source.word();
                let (slice, u) = (word >> 52, open_unit(word & LOW_52) - 0.5);
                let (k, margin) = (self.count(u), 0.5 - u.abs());
                if (margin >= BODY) & (slice < self.sure_slices) {
                    return Some(k);
                }
                let v = (slice.cast_signed() as f64 + open_unit(source.word() >> 12)) / 4096.0;
                let square = margin * margin;
                (k <= self.max && (v * self.height) * square <= pmf(k) * (self.a + self.b * square))
                    .then_some(k)
            },
        );
        accepted.unwrap_or(self.whole.cast_unsigned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{BinomialMass, HypergeometricMass, PoissonMass};

    /// Rejection is exact only if the hat is never below the pmf, and the squeeze never above it.
    fn assert_hat_fits(mass: impl Mass) {
        if mass.variance() < WIDE {
            return;
        }
        let hat = Hat::over(&mass);
        for step in 1..4000 {
            let u = f64::from(step) / 4000.0 - 0.5;
            let (k, margin) = (hat.count(u), 0.5 - u.abs());
            let pmf = if k <= hat.max { exp(mass.ln_pmf(k, 0.0)) } else { 0.0 };
            let level = pmf * (hat.a / (margin * margin) + hat.b) / hat.height;
            let floor = if margin >= BODY { hat.sure_slices as f64 / 4096.0 } else { 0.0 };
            let (mean, variance) = (mass.mean(), mass.variance());
            assert!((floor..0.9999).contains(&level), "{level} at {u} for {mean}, {variance}");
        }
    }

    /// On both sides of each total, and at both ends of the range.
    fn assert_inversions_agree(mass: impl Mass) {
        let law = Counting { mass, origin: 0, downward: false };
        let mut uniforms = vec![0.0, 1f64.next_down()];
        law.add_up(|total| {
            uniforms.extend([total.next_down(), total].into_iter().filter(|&u| u < 1.0));
            false
        });
        for u in uniforms {
            assert_eq!(law.invert(law.mass.pmf_of_zero(), u), law.add_up(|total| u < total), "{u}");
        }
    }

    #[test]
    fn counting_the_totals_passed_finds_the_first_that_is_not() {
        for size in 0..60 {
            for p in [0.0, 1e-300, 1e-17, 1e-9, 0.01, 0.25] {
                assert_inversions_agree(PoissonMass { mean: size as f64 * p });
                assert_inversions_agree(BinomialMass { n: size, p: 2.0 * p });
            }
            for (draws, failures) in [(0, 60), (1, 60), (5, 60), (30, 60), (7, 1 << 52)] {
                assert_inversions_agree(HypergeometricMass { successes: size, failures, draws });
            }
        }
    }

    #[test]
    fn the_hat_covers_every_wide_law() {
        let mut rng = crate::Rng::new(1).unwrap();
        for case in 0..1500 {
            let variance = WIDE * exp(rng.f64() * [0.3, 4.0, 28.0][case % 3]);
            let mut share = || (0.6 * rng.f64()).clamp(0.01, 0.5);
            let (p, q) = (share(), share());
            assert_hat_fits(PoissonMass { mean: variance });
            assert_hat_fits(BinomialMass { n: (variance / (p * (1.0 - p))) as u64, p });
            let size = (variance / (p * (1.0 - p) * q * (1.0 - q))).min(9e15);
            let (successes, draws) = ((size * p) as u64, (size * q) as u64);
            assert_hat_fits(HypergeometricMass {
                successes,
                failures: size as u64 - successes,
                draws,
            });
        }
    }
}
