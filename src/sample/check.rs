//! Checks of parameters, shared by the samplers and `stats` so that both refuse in the same words.

use crate::Result;
use crate::error::require;
use crate::math::MAX_COUNT;

pub(crate) use crate::error::{finite, positive};

/// Beyond this, counts in the tail of a Poisson law come too near 2^53.
pub(crate) const MAX_POISSON_MEAN: f64 = 1e15;

#[inline]
pub(crate) fn not_nan(name: &str, value: f64) -> Result<()> {
    require!(!value.is_nan(), "{name} must be a number, not NaN");
    Ok(())
}

#[inline]
pub(crate) fn not_negative(name: &str, value: f64) -> Result<()> {
    let allowed = (0.0..=f64::MAX).contains(&value);
    require!(allowed, "{name} must be finite and at least 0, not {value:?}");
    Ok(())
}

#[inline]
pub(crate) fn probability(name: &str, value: f64) -> Result<()> {
    require!((0.0..=1.0).contains(&value), "{name} must be from 0 to 1, not {value:?}");
    Ok(())
}

#[inline]
pub(crate) fn count(name: &str, value: u64) -> Result<()> {
    require!(value <= MAX_COUNT, "{name} must be from 0 to 2^53, not {value}");
    Ok(())
}

#[inline]
pub(crate) fn ordered(lo: f64, hi: f64) -> Result<()> {
    not_nan("lo", lo)?;
    not_nan("hi", hi)?;
    require!(lo <= hi, "hi must be at least lo, but the range is {lo:?} to {hi:?}");
    Ok(())
}

#[inline]
pub(crate) fn finite_range(lo: f64, hi: f64) -> Result<()> {
    finite("lo", lo)?;
    finite("hi", hi)?;
    ordered(lo, hi)
}

#[inline]
pub(crate) fn poisson_mean(mean: f64) -> Result<()> {
    require!((0.0..=MAX_POISSON_MEAN).contains(&mean), "mean must be from 0 to 1e15, not {mean:?}");
    Ok(())
}

pub(crate) fn urn(successes: u64, failures: u64, draws: u64) -> Result<()> {
    count("successes", successes)?;
    count("failures", failures)?;
    let population = successes + failures;
    count("successes + failures", population)?;
    require!(
        draws <= population,
        "draws must be from 0 to the population, {population}, not {draws}"
    );
    Ok(())
}

#[inline]
pub(crate) fn mode_within(lo: f64, mode: f64, hi: f64) -> Result<()> {
    require!((lo..=hi).contains(&mode), "mode must be from {lo:?} to {hi:?}, not {mode:?}");
    Ok(())
}

/// Below this, the uniform draw is too coarse to tell even common counts apart.
#[inline]
pub(crate) fn geometric_p(p: f64) -> Result<()> {
    require!((1e-14..=1.0).contains(&p), "p must be from 1e-14 to 1, not {p:?}");
    Ok(())
}

#[inline]
pub(crate) fn degrees(df: f64, least: f64) -> Result<()> {
    require!((least..=1e300).contains(&df), "df must be from {least:?} to 1e300, not {df:?}");
    Ok(())
}

#[inline]
pub(crate) fn successes_and_p(successes: f64, p: f64) -> Result<()> {
    let allowed = successes > 0.0 && successes <= 1e300;
    require!(allowed, "successes must be above 0 and at most 1e300, not {successes:?}");
    require!((1e-300..=1.0).contains(&p), "p must be from 1e-300 to 1, not {p:?}");
    Ok(())
}

#[inline]
pub(crate) fn mean_and_kappa(mean: f64, kappa: f64) -> Result<()> {
    require!(mean.abs() <= 1e9, "mean must be from -1e9 to 1e9, not {mean:?}");
    not_negative("kappa", kappa)
}

/// The room for each of a bulk draw's vectors.
pub(super) fn rows<T>(out: &mut [T], len: usize) -> Result<std::slice::ChunksExactMut<'_, T>> {
    let given = out.len();
    require!(given.is_multiple_of(len), "out must hold a multiple of {len} numbers, not {given}");
    Ok(out.chunks_exact_mut(len))
}
