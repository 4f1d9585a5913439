//! The normal law, by a ziggurat.

use crate::error::invalid;
use crate::rng::LentRng;
use crate::sample::ziggurat::StandardNormal;
use crate::sample::{Law, Source, finite, not_negative};
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub(super) struct Normal {
    mean: f64,
    sd: f64,
}

#[inline]
pub(super) fn new(mean: f64, sd: f64) -> Result<Normal> {
    reaching(StandardNormal::BOUND, mean, sd)
}

/// A normal that can go `sds` standard deviations each way without overflow.
#[inline]
pub(super) fn reaching(sds: f64, mean: f64, sd: f64) -> Result<Normal> {
    if reaches(sds, mean, sd) { Ok(Normal { mean, sd }) } else { Err(refusal(mean, sd)) }
}

#[inline(always)]
fn reaches(sds: f64, mean: f64, sd: f64) -> bool {
    sd >= 0.0 && mean.abs() + sds * sd <= f64::MAX
}

#[cfg(feature = "capi")]
impl LentRng {
    /// The draw that starts with `word`, if the parameters are good and it needs no other.
    #[inline(always)]
    pub(crate) fn normal_of_word(word: u64, mean: f64, sd: f64) -> Option<f64> {
        let (z, is_sure) = StandardNormal::place(word);
        (is_sure && reaches(StandardNormal::BOUND, mean, sd)).then(|| Normal { mean, sd }.at(z))
    }
}

#[cold]
#[inline(never)]
fn refusal(mean: f64, sd: f64) -> Error {
    let bad_parameter = finite("mean", mean).and(not_negative("sd", sd)).err();
    bad_parameter.unwrap_or_else(|| {
        invalid!("sd {sd:?} with mean {mean:?} could give a result too large for a 64-bit float")
    })
}

impl Normal {
    #[inline(always)]
    pub fn at(self, z: f64) -> f64 {
        self.mean + self.sd * z
    }
}

impl Law for Normal {
    type Word = u64;
    type Value = f64;

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> f64 {
        self.at(StandardNormal::draw(source))
    }

    fn fill(&self, rng: &mut LentRng, out: &mut [f64]) {
        let law = *self;
        StandardNormal::fill(rng, out, move |z| law.at(z));
    }
}
