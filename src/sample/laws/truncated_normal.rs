//! A normal kept within bounds, by whichever of three proposals suits them (after Robert, 1995).

use super::normal;
use crate::Result;
use crate::error::require;
use crate::math::{distance, within};
use crate::rng::unit_f64;
use crate::sample::unit::neg_ln;
use crate::sample::ziggurat::StandardNormal;
use crate::sample::{Law, Source, first_accepted, ordered};

/// No draw is more standard deviations than this from the mean or the nearer bound.
const REACH: f64 = 40.0;

pub(super) struct TruncatedNormal {
    lo: f64,
    hi: f64,
    /// Turns a proposal into a value.
    origin: f64,
    step: f64,
    proposal: Proposal,
}

/// All lengths are in standard deviations.
enum Proposal {
    /// Plain normals, for wide bounds around the mean.
    Normal { lo: f64, hi: f64 },
    /// Even over a narrow range that starts at `start`. `peak` is its point nearest the mean.
    /// It proposes a share of the range, whose width in standard deviations may underflow.
    Flat { start: f64, width: f64, peak: f64 },
    /// Exponential from the nearer bound, for a tail.
    Tail { rate: f64, width: f64 },
}

pub(super) fn new(mean: f64, sd: f64, lo: f64, hi: f64) -> Result<TruncatedNormal> {
    normal::reaching(REACH, mean, sd)?;
    ordered(lo, hi)?;
    require!(
        lo + REACH * sd <= f64::MAX || hi <= f64::MAX,
        "lo {lo:?} could give a result too large for a 64-bit float"
    );
    require!(
        hi - REACH * sd >= f64::MIN || lo >= f64::MIN,
        "hi {hi:?} could give a result too large for a 64-bit float"
    );
    let law = |origin, step, proposal| Ok(TruncatedNormal { lo, hi, origin, step, proposal });

    if sd == 0.0 {
        require!(
            (lo..=hi).contains(&mean),
            "mean must be from lo to hi when sd is 0, not {mean:?}"
        );
        return law(mean, sd, Proposal::Normal { lo: f64::NEG_INFINITY, hi: f64::INFINITY });
    }
    let (a, b, width) = (distance(mean, lo, sd), distance(mean, hi, sd), distance(lo, hi, sd));
    if a < 0.0 && b > 0.0 {
        return if width < 2.5 {
            law(lo, hi - lo, Proposal::Flat { start: a, width, peak: 0.0 })
        } else {
            law(mean, sd, Proposal::Normal { lo: a, hi: b })
        };
    }
    let (origin, step, start) = if a >= 0.0 { (lo, sd, a) } else { (hi, -sd, -b) };
    let start = start.min(f64::MAX);
    let rate = if start < 1e100 { (start + (start * start + 4.0).sqrt()) / 2.0 } else { start };
    if width * rate < 1.0 {
        law(origin, (hi - lo).copysign(step), Proposal::Flat { start, width, peak: start })
    } else {
        law(origin, step, Proposal::Tail { rate, width })
    }
}

impl Law for TruncatedNormal {
    type Word = u64;
    type Value = f64;

    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        let accepted = first_accepted(|| match self.proposal {
            Proposal::Normal { lo, hi } => {
                Some(StandardNormal::draw(source)).filter(|z| (lo..=hi).contains(z))
            }
            Proposal::Flat { start, width, peak } => {
                let t = unit_f64(source.word());
                let from_peak = (start - peak) + width * t;
                (from_peak * (peak + from_peak / 2.0) < neg_ln(source.word())).then_some(t)
            }
            Proposal::Tail { rate, width } => {
                let t = neg_ln(source.word()) / rate;
                let miss = t - 1.0 / rate;
                (miss * miss / 2.0 < neg_ln(source.word()) && t <= width).then_some(t)
            }
        });
        within(self.origin + self.step * accepted.unwrap_or(0.0), self.lo, self.hi)
    }
}
