//! The default generator of David Bau's seedrandom, which is RC4 less its first 256 bytes.

use super::saved::{Saved, saved};
use crate::Result;
use crate::error::require;
use crate::math::MAX_COUNT;
use bytemuck::{Pod, Zeroable};

/// JavaScript's `seedrandom(text)`.
#[derive(Clone)]
pub struct Seedrandom(pub(crate) State);

saved!(Seedrandom);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct State {
    order: [u8; 256],
    i: u32,
    j: u32,
}

impl Seedrandom {
    /// Starts from text, exactly as it is given.
    pub fn new(seed: &str) -> Seedrandom {
        let (mut key, mut len, mut smear) = ([0u8; 256], 1, 0);
        for (place, unit) in seed.encode_utf16().enumerate() {
            smear ^= key[place % 256].wrapping_mul(19);
            key[place % 256] = smear.wrapping_add(unit as u8);
            len = 256.min(place + 1);
        }
        let (mut order, mut j) = (std::array::from_fn(|index| index as u8), 0u8);
        for i in 0..256 {
            j = j.wrapping_add(order[i]).wrapping_add(key[i % len]);
            order.swap(i, j.into());
        }
        let mut started = Seedrandom(State { order, i: 0, j: 0 });
        started.bytes(256);
        started
    }

    /// Starts as `seedrandom(n)` does for a number. The same digits as text give a different
    /// stream.
    pub fn from_integer(n: i64) -> Result<Seedrandom> {
        require!(n.unsigned_abs() <= MAX_COUNT, "n must be from -2^53 to 2^53, not {n}");
        Ok(Seedrandom::new(&format!("{n}\0")))
    }

    /// A float in [0, 1), all of whose 53 bits are random: what calling the generator gives.
    pub fn random(&mut self) -> f64 {
        const FULL: u64 = 1 << 52;
        let (mut high, mut low, mut scale) = (self.bytes(6), 0, (1u64 << 48) as f64);
        while high < FULL {
            (high, low, scale) = ((high + low) << 8, self.bytes(1), scale * 256.0);
        }
        let excess = high.ilog2() - FULL.ilog2();
        (((high + low) >> excess).cast_signed() as f64) / (scale / f64::from(1 << excess))
    }

    /// Any signed 32-bit integer.
    pub fn int32(&mut self) -> i32 {
        self.bytes(4) as i32
    }

    /// A float in [0, 1), of 32 bits.
    pub fn quick(&mut self) -> f64 {
        f64::from(self.bytes(4) as u32) / (1u64 << 32) as f64
    }

    /// The last eight of so many bytes, the first highest.
    fn bytes(&mut self, count: u32) -> u64 {
        let State { order, i, j } = &mut self.0;
        (0..count).fold(0, |high, _| {
            *i = (*i + 1) % 256;
            *j = (*j + u32::from(order[*i as usize])) % 256;
            order.swap(*i as usize, *j as usize);
            let sum = order[*i as usize].wrapping_add(order[*j as usize]);
            high << 8 | u64::from(order[usize::from(sum)])
        })
    }
}

impl Saved for Seedrandom {
    fn words(&self) -> Vec<u64> {
        let order = self.0.order.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
        [self.0.i, self.0.j].into_iter().chain(order).map(u64::from).collect()
    }

    fn from_words(words: &[u64]) -> Option<Seedrandom> {
        let &[i @ 0..256, j @ 0..256, ref words @ ..] = words else { return None };
        let words: &[u64; 64] = words.try_into().ok()?;
        let order: [u8; 256] = std::array::from_fn(|at| words[at / 4].to_le_bytes()[at % 4]);
        let is_permutation = (0..=255).all(|byte| order.contains(&byte));
        is_permutation.then_some(Seedrandom(State { order, i: i as u32, j: j as u32 }))
    }
}
