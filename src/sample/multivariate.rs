//! Normals that are correlated.

use super::covariance::factor;
use super::rows;
use super::ziggurat::StandardNormal;
use crate::error::require;
use crate::flat::{Lent, Owned, Private, flat};
use crate::memory::{collected, zeroed};
use crate::rng::LentRng;
use crate::{Generator, Memory, Result};
use bytemuck::{TransparentWrapper, cast_slice};
use std::fmt;

/// Factoring takes cubic time.
const MAX_LEN: usize = 4096;

/// Normal values that are correlated, such as height and weight. The covariance matrix is prepared
/// once, for many draws.
///
/// ```
/// # use sameseed::{MultivariateNormal, Rng};
/// let height_and_weight = MultivariateNormal::new(&[170.0, 70.0], &[64.0, 50.0, 50.0, 100.0])?;
/// assert_eq!(height_and_weight.sample(&mut Rng::new(1)?).len(), 2);
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, TransparentWrapper)]
#[repr(transparent)]
#[transparent(Private<M::Words>)]
pub struct MultivariateNormal<M: Memory = Owned> {
    /// Its own length and the number of means. Then the means, and as many columns as the rank.
    pub(crate) memory: Private<M::Words>,
}

flat!(MultivariateNormal, "distribution");

const HEAD_SIZE: usize = 2;

/// So many numbers stay in the cache between the two passes of a fill.
const PIECE: usize = 4096;

impl MultivariateNormal {
    /// `covariance` has a row for each mean, one after another. It must be symmetric and positive
    /// semidefinite, apart from rounding, and may be singular. There are at most 4096 means.
    pub fn new(mean: &[f64], covariance: &[f64]) -> Result<MultivariateNormal> {
        let (len, given) = (mean.len(), covariance.len());
        require!((1..=MAX_LEN).contains(&len), "mean must have 1 to {MAX_LEN} numbers, not {len}");
        require!(
            given == len * len,
            "covariance must have {len} rows of {len} numbers, not {given} in all"
        );
        for (name, numbers) in [("mean", mean), ("covariance", covariance)] {
            for (index, x) in numbers.iter().enumerate() {
                require!(
                    x.abs() <= 1e300,
                    "{name}[{index}] must be from -1e300 to 1e300, not {x:?}"
                );
            }
        }
        let columns = factor(covariance, len)?;
        let size = HEAD_SIZE + len + columns.len();
        let numbers = mean.iter().chain(&columns).map(|number| number.to_bits());
        let words = [size as u64, len as u64].into_iter().chain(numbers);
        Ok(MultivariateNormal { memory: collected(size, words, "covariance")?.into() })
    }
}

impl<M: Memory> MultivariateNormal<M> {
    /// How many numbers a sample has.
    #[allow(clippy::len_without_is_empty, reason = "it is never empty")]
    pub fn len(&self) -> usize {
        self.memory[1] as usize
    }

    /// One number for each mean.
    pub fn sample(&self, rng: &mut impl Generator) -> Vec<f64> {
        let mut sample = zeroed(self.len(), "mean").expect("it is small");
        self.lent().draw(rng, &mut sample);
        sample
    }

    /// [`sample`](Self::sample) in bulk. The results follow one another in the output.
    pub fn fill(&self, mut rng: &mut (impl Generator + ?Sized), out: &mut [f64]) -> Result<()> {
        if let Some(rng) = rng.with_blocks() {
            return self.lent().write(rng, out);
        }
        rows(out, self.len())?.for_each(|sample| self.lent().draw(&mut rng, sample));
        Ok(())
    }
}

impl MultivariateNormal<Lent> {
    fn draw(&self, rng: &mut impl Generator, sample: &mut [f64]) {
        let normals: Vec<_> = sample.iter().map(|_| StandardNormal::draw(rng)).collect();
        self.mix(&normals, sample);
    }

    fn write(&self, rng: &mut LentRng, out: &mut [f64]) -> Result<()> {
        let (len, mut normals) = (self.len(), zeroed(self.len(), "mean")?);
        rows(out, len).map(drop)?;
        for piece in out.chunks_mut(len * PIECE.div_ceil(len)) {
            rng.fill_normal(0.0, 1.0, piece)?;
            for sample in piece.chunks_exact_mut(len) {
                normals.iter_mut().zip(&*sample).for_each(|(normal, drawn)| *normal = *drawn);
                self.mix(&normals, sample);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn mix(&self, normals: &[f64], sample: &mut [f64]) {
        let (mean, columns) =
            cast_slice::<u64, f64>(&self.memory[HEAD_SIZE..]).split_at(sample.len());
        let mut columns = columns.chunks_exact(sample.len()).zip(normals);
        let Some((first, normal)) = columns.next() else { return sample.copy_from_slice(mean) };
        for ((x, mean), weight) in sample.iter_mut().zip(mean).zip(first) {
            *x = mean + weight * normal;
        }
        for (column, normal) in columns {
            sample.iter_mut().zip(column).for_each(|(x, weight)| *x += weight * normal);
        }
    }
}

impl fmt::Debug for MultivariateNormal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("MultivariateNormal").field("len", &self.len()).finish()
    }
}
