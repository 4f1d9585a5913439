//! Vectors with a fixed total: the multinomial and Dirichlet laws.

use super::bulk::for_each_drawn;
use super::laws::binomial;
use super::raised_gamma::RaisedGamma;
use super::unit::open_unit;
use super::weighted::{heaviest, relative};
use super::{Law, Source, count, rows};
use crate::error::require;
use crate::math::{at_most, elementary::exp, ln};
use crate::memory::{collected, zeroed};
use crate::rng::generator_methods;
use crate::simd::vectorized;
use crate::{Memory, Result, Rng};

generator_methods! {
    /// Splits `n` things at random. Each picks an index by weight, and the result has the count for
    /// each index. The weights need not add up to 1.
    pub fn multinomial(&mut self, n: u64, weights: &[f64]) -> Result<Vec<u64>> {
        let (law, mut counts) = (Multinomial::new(n, weights)?, zeroed(weights.len(), "weights")?);
        law.draw(&mut &mut *self, &mut counts);
        Ok(counts)
    }

    /// Shares that add up to 1, each with a mean in proportion to its alpha. An alpha is 0, or from
    /// 1e-280 to 1e280, and not all are 0.
    pub fn dirichlet(&mut self, alphas: &[f64]) -> Result<Vec<f64>> {
        let (mut law, mut shares) = (Dirichlet::new(alphas, 1)?, zeroed(alphas.len(), "alphas")?);
        law.draw(&mut &mut *self, 0, &mut shares);
        law.finish(&mut shares);
        Ok(shares)
    }
}

impl<M: Memory> Rng<M> {
    /// [`multinomial`](Self::multinomial) in bulk. The results follow one another in the output.
    pub fn fill_multinomial(&mut self, n: u64, weights: &[f64], out: &mut [u64]) -> Result<()> {
        let law = Multinomial::new(n, weights)?;
        rows(out, weights.len())?.for_each(|counts| law.draw(&mut self.lent_mut(), counts));
        Ok(())
    }

    /// [`dirichlet`](Self::dirichlet) in bulk. The results follow one another in the output.
    pub fn fill_dirichlet(&mut self, alphas: &[f64], out: &mut [f64]) -> Result<()> {
        let (len, rows_at_once) = (alphas.len(), PIECE.div_ceil(alphas.len().max(1)));
        let mut law = Dirichlet::new(alphas, rows_at_once)?;
        rows(out, len).map(drop)?;
        for piece in out.chunks_mut(rows_at_once * len) {
            for_each_drawn(self.lent_mut(), piece.len() / len, |source, row| {
                law.draw(source, row, &mut piece[row * len..][..len]);
            });
            law.finish(piece);
        }
        Ok(())
    }
}

struct Multinomial {
    n: u64,
    /// Each weight, and the sum of those after it.
    splits: Vec<[f64; 2]>,
}

impl Multinomial {
    fn new(n: u64, weights: &[f64]) -> Result<Multinomial> {
        count("n", n)?;
        let splits = relative(weights, heaviest(weights)?).map(|weight| [weight, 0.0]);
        let mut splits = collected(weights.len(), splits, "weights")?;
        for index in (1..splits.len()).rev() {
            splits[index - 1][1] = splits[index][1] + splits[index][0];
        }
        Ok(Multinomial { n, splits })
    }

    fn draw(&self, source: &mut impl Source<u64>, counts: &mut [u64]) {
        let mut left = self.n;
        for (count, &[weight, later]) in counts.iter_mut().zip(&self.splits) {
            *count = if left == 0 || weight == 0.0 {
                0
            } else if later == 0.0 {
                left
            } else {
                // The smaller side is drawn, since 1 − p would lose a tiny one.
                let law = binomial::new(left, at_most(weight, later) / (weight + later));
                let drawn = law.expect("it is a share of a count").draw(source);
                if weight <= later { drawn } else { left - drawn }
            };
            left -= *count;
        }
    }
}

/// So many shares stay in the cache between the passes over them.
const PIECE: usize = 512;

struct Dirichlet {
    len: usize,
    /// The index and the gamma of each alpha above 0.
    parts: Vec<(usize, RaisedGamma)>,
    /// The indices of those that are raised.
    raised: Vec<usize>,
    /// For each of those in each row of a piece: its alpha, and what its gamma is multiplied by.
    alphas: Vec<f64>,
    factors: Vec<f64>,
}

impl Dirichlet {
    /// It has room to draw so many rows at once.
    fn new(alphas: &[f64], rows: usize) -> Result<Dirichlet> {
        for (index, alpha) in alphas.iter().enumerate() {
            let allowed = *alpha == 0.0 || (1e-280..=1e280).contains(alpha);
            require!(allowed, "alphas[{index}] must be 0 or from 1e-280 to 1e280, not {alpha:?}");
        }
        let parts = alphas.iter().enumerate().filter(|(_, alpha)| **alpha > 0.0);
        let parts = parts.map(|(index, &alpha)| (index, RaisedGamma::new(alpha)));
        let parts = collected(alphas.len(), parts, "alphas")?;
        require!(!parts.is_empty(), "alphas must have at least one number above 0");

        let raised = parts.iter().filter(|(_, gamma)| gamma.is_raised()).map(|(index, _)| *index);
        let raised = collected(raised.clone().count(), raised, "alphas")?;
        let room = rows * raised.len();
        let repeated = raised.iter().map(|&index| alphas[index]).cycle().take(room);
        let (len, alphas) = (alphas.len(), collected(room, repeated, "alphas")?);
        Ok(Dirichlet { len, parts, raised, alphas, factors: zeroed(room, "alphas")? })
    }

    /// Writes a row's gammas, and keeps the uniform from which each raised one will shrink.
    #[inline(always)]
    fn draw(&mut self, source: &mut impl Source<u64>, row: usize, shares: &mut [f64]) {
        if self.parts.len() < self.len {
            shares.fill(0.0);
        }
        let mut next = row * self.raised.len();
        for (index, gamma) in &self.parts {
            shares[*index] = gamma.draw_without_e(source);
            if gamma.is_raised() {
                self.factors[next] = open_unit(source.word() >> 12);
                next += 1;
            }
        }
    }

    /// Turns rows of gammas into shares. Done for many rows at once, it runs on SIMD.
    fn finish(&mut self, piece: &mut [f64]) {
        let (raised, all_shrink) = (self.raised.len(), self.raised.len() == self.parts.len());
        let factors = &mut self.factors[..piece.len() / self.len * raised];
        vectorized(
            #[inline(always)]
            || {
                for (factor, alpha) in factors.iter_mut().zip(&self.alphas) {
                    *factor = ln(*factor) / alpha;
                }
                // Tiny alphas make every gamma underflow, so each shrinks only by more than the least does.
                if all_shrink {
                    for row in factors.chunks_exact_mut(raised) {
                        let least = row.iter().fold(f64::MAX, |least, &log| at_most(least, -log));
                        row.iter_mut().for_each(|log| *log += least);
                    }
                }
                for factor in factors.iter_mut() {
                    *factor = exp(*factor);
                }
            },
        );
        for (row, shares) in piece.chunks_exact_mut(self.len).enumerate() {
            for (&index, factor) in self.raised.iter().zip(&factors[row * raised..]) {
                shares[index] *= factor;
            }
        }
        for shares in piece.chunks_exact_mut(self.len) {
            let total = shares.iter().fold(0.0, |total, share| total + share);
            shares.iter_mut().for_each(|share| *share /= total);
        }
    }
}
