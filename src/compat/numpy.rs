//! NumPy's `RandomState`.

use super::chances::Chances;
use super::items::{gathered, not_empty, shuffle_backwards, shuffle_indices};
use super::saved::{Saved, saved};
use super::twister::Twister;
use crate::error::{invalid, require};
use crate::memory::{collected, copied, reserved};
use crate::{Integer, Result};

/// NumPy's `RandomState(seed)`, and the functions of `numpy.random` after `numpy.random.seed(seed)`.
#[derive(Clone)]
pub struct NumPy(pub(crate) Twister);

saved!(NumPy);

impl NumPy {
    /// Starts from an integer from 0 to 2^32 − 1.
    pub fn new(seed: impl Integer) -> Result<NumPy> {
        let seed = seed.widen();
        let refusal = |_| invalid!("seed must be from 0 to 2^32 - 1, not {seed}");
        Ok(NumPy(Twister::of_seed(seed.try_into().map_err(refusal)?)))
    }

    /// A float in [0, 1).
    #[inline]
    pub fn random(&mut self) -> f64 {
        self.0.f64()
    }

    /// [`random`](Self::random) in bulk.
    pub fn fill_random(&mut self, out: &mut [f64]) {
        out.fill_with(|| self.random());
    }

    /// An integer from 0 to `high` − 1.
    pub fn randint(&mut self, high: i64) -> Result<i64> {
        self.randint_from(0, high)
    }

    /// [`randint`](Self::randint) in bulk.
    pub fn fill_randint(&mut self, high: i64, out: &mut [i64]) -> Result<()> {
        self.fill_randint_from(0, high, out)
    }

    /// An integer from `low` to `high` − 1.
    pub fn randint_from(&mut self, low: i64, high: i64) -> Result<i64> {
        let mut one = [0];
        self.fill_randint_from(low, high, &mut one).map(|()| one[0])
    }

    /// [`randint_from`](Self::randint_from) in bulk.
    pub fn fill_randint_from(&mut self, low: i64, high: i64, out: &mut [i64]) -> Result<()> {
        require!(low < high, "high must be above low, but the range is {low} to {high}");
        out.fill_with(|| low.wrapping_add_unsigned(self.up_to(low.abs_diff(high) - 1)));
        Ok(())
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        shuffle_backwards(items, |n| self.masked(n - 1));
    }

    /// A copy of the items, in a random order.
    pub fn permutation<'a, T>(&mut self, items: &'a [T]) -> Result<Vec<&'a T>> {
        let mut copy = collected(items.len(), items, "items")?;
        self.shuffle(&mut copy);
        Ok(copy)
    }

    /// One of the items.
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> Result<&'a T> {
        Ok(&items[self.choice_index(items.len() as u64)? as usize])
    }

    /// One of the items, each with its chance in `p`. Those add up to 1.
    pub fn choice_weighted<'a, T>(&mut self, items: &'a [T], p: &[f64]) -> Result<&'a T> {
        Ok(&items[self.choice_weighted_index(items.len() as u64, p)? as usize])
    }

    /// NumPy's `choice(items, size)`, in which items may repeat.
    pub fn choice_many<'a, T>(&mut self, items: &'a [T], size: usize) -> Result<Vec<&'a T>> {
        gathered(items, size, "size", |n| self.choice_many_indices(n, size))
    }

    /// NumPy's `choice(items, size, p=p)`.
    pub fn choice_many_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        size: usize,
        p: &[f64],
    ) -> Result<Vec<&'a T>> {
        gathered(items, size, "size", |n| self.choice_many_weighted_indices(n, size, p))
    }

    /// NumPy's `choice(items, size, replace=False)`.
    pub fn choice_distinct<'a, T>(&mut self, items: &'a [T], size: usize) -> Result<Vec<&'a T>> {
        gathered(items, size.min(items.len()), "size", |n| self.choice_distinct_indices(n, size))
    }

    /// NumPy's `choice(items, size, replace=False, p=p)`.
    pub fn choice_distinct_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        size: usize,
        p: &[f64],
    ) -> Result<Vec<&'a T>> {
        let draw = |n| self.choice_distinct_weighted_indices(n, size, p);
        gathered(items, size.min(items.len()), "size", draw)
    }

    shuffle_indices!();

    #[doc(hidden)]
    pub fn permutation_indices(&mut self, n: u64) -> Result<Vec<u64>> {
        self.shuffle_indices(n)
    }

    #[doc(hidden)]
    pub fn choice_index(&mut self, n: u64) -> Result<u64> {
        not_empty(n)?;
        Ok(self.up_to(n - 1))
    }

    #[doc(hidden)]
    pub fn choice_weighted_index(&mut self, n: u64, p: &[f64]) -> Result<u64> {
        Ok(Chances::new(n, p)?.place(self.random()))
    }

    #[doc(hidden)]
    pub fn choice_many_indices(&mut self, n: u64, size: usize) -> Result<Vec<u64>> {
        if size > 0 {
            not_empty(n)?;
        }
        collected(size, (0..size).map(|_| self.up_to(n - 1)), "size")
    }

    #[doc(hidden)]
    pub fn choice_many_weighted_indices(
        &mut self,
        n: u64,
        size: usize,
        p: &[f64],
    ) -> Result<Vec<u64>> {
        let chances = Chances::new(n, p)?;
        collected(size, (0..size).map(|_| chances.place(self.random())), "size")
    }

    #[doc(hidden)]
    pub fn choice_distinct_indices(&mut self, n: u64, size: usize) -> Result<Vec<u64>> {
        require!(size as u64 <= n, "size must be at most the number of items, {n}, not {size}");
        let mut chosen = reserved(size, "size")?;
        chosen.extend_from_slice(&self.shuffle_indices(n)?[..size]);
        Ok(chosen)
    }

    #[doc(hidden)]
    pub fn choice_distinct_weighted_indices(
        &mut self,
        n: u64,
        size: usize,
        p: &[f64],
    ) -> Result<Vec<u64>> {
        let mut chances = Chances::new(n, p)?;
        let possible = p.iter().filter(|&&chance| chance > 0.0).count();
        require!(
            size <= possible,
            "size must be at most the number of items whose p is above 0, {possible}, not {size}"
        );
        let (mut left, mut chosen) = (copied(p, "p")?, reserved(size, "size")?);
        loop {
            for _ in chosen.len()..size {
                let place = chances.place(self.random());
                if std::mem::take(&mut left[place as usize]) > 0.0 {
                    chosen.push(place);
                }
            }
            if chosen.len() == size {
                return Ok(chosen);
            }
            chances.reweigh(&left);
        }
    }

    fn up_to(&mut self, top: u64) -> u64 {
        if top == 0 {
            return 0;
        }
        loop {
            let bits = self.masked(top);
            if bits <= top {
                return bits;
            }
        }
    }

    /// As many bits as `top` has, which is not 0.
    #[inline]
    fn masked(&mut self, top: u64) -> u64 {
        let high = if top >> 32 > 0 { self.0.u32() } else { 0 };
        (u64::from(high) << 32 | u64::from(self.0.u32())) & u64::MAX >> top.leading_zeros()
    }
}

impl Saved for NumPy {
    fn words(&self) -> Vec<u64> {
        self.0.words()
    }

    fn from_words(words: &[u64]) -> Option<NumPy> {
        Twister::from_words(words).map(NumPy)
    }
}
