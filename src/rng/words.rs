//! From native outputs to uniform words and floats.

use super::{LentRng, Rng, generator_methods};
use crate::Memory;
use crate::engine::OutputRange;

/// Where a rejection loop gives up and returns its stated fallback. Every loop accepts at least
/// 39% of its tries, so a sound engine gets here less than once in 2^90 draws.
pub(crate) const MAX_TRIES: usize = 128;

/// The top 53 bits as a float in [0, 1). It is built from bits, since few vector units can convert
/// a 64-bit integer: 52 of them make a float in [½, 1), and the top one says whether the ½ stays.
#[inline(always)]
pub(crate) fn unit_f64(word: u64) -> f64 {
    const HALF: u64 = 0.5f64.to_bits();
    let surplus = HALF & !(word.cast_signed() >> 63).cast_unsigned();
    f64::from_bits(HALF | word << 1 >> 12) - f64::from_bits(surplus)
}

/// The top 24 bits as a float in [0, 1).
#[inline(always)]
pub(crate) fn unit_f32(word: u32) -> f32 {
    (word >> 8) as f32 / (1u32 << 24) as f32
}

#[inline(always)]
pub(super) fn join([high, low]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// A bijection that spreads every bit over the word: MurmurHash3's finaliser, after an offset so
/// that zero moves too.
fn mix(word: u32) -> u32 {
    let word = word.wrapping_add(0x9E37_79B9);
    let word = (word ^ word >> 16).wrapping_mul(0x85EB_CA6B);
    let word = (word ^ word >> 13).wrapping_mul(0xC2B2_AE35);
    word ^ word >> 16
}

impl<M: Memory> Rng<M> {
    /// A raw output, which is a number exactly as the engine makes it.
    #[inline]
    pub fn raw(&mut self) -> u64 {
        let rng = self.lent_mut();
        if rng.head().range == OutputRange::U32 { rng.next::<u32>().into() } else { rng.next() }
    }

    /// [`raw`](Self::raw) divided by (its maximum + 1). Most JavaScript ports of an engine return
    /// this float.
    pub fn raw_fraction(&mut self) -> f64 {
        let raw = self.raw();
        self.lent().fraction_of(raw)
    }

    /// 32 random bits.
    #[inline]
    pub fn u32(&mut self) -> u32 {
        match self.head_mut().take() {
            Some([word]) => word,
            None => self.lent_mut().make_u32(),
        }
    }

    /// 64 random bits.
    #[inline]
    pub fn u64(&mut self) -> u64 {
        match self.head_mut().take() {
            Some(pair) => join(pair),
            None => self.lent_mut().make_u64(),
        }
    }
}

generator_methods! {
    /// A 32-bit float that is at least 0 and below 1. It is a multiple of 2^-24.
    #[inline]
    pub fn f32(&mut self) -> f32 {
        unit_f32(self.u32())
    }

    /// A 64-bit float that is at least 0 and below 1. It is a multiple of 2^-53.
    #[inline]
    pub fn f64(&mut self) -> f64 {
        (self.u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

impl LentRng {
    pub(super) fn fraction_of(&self, raw: u64) -> f64 {
        let count = (u128::from(self.head().range.max) + 1) as f64;
        (raw as f64 / count).min(1f64.next_down())
    }

    #[inline(never)]
    fn make_u32(&mut self) -> u32 {
        match self.head().range {
            OutputRange::U32 => self.next(),
            OutputRange::U64 => (self.next::<u64>() >> 32) as u32,
            _ => self.narrow_word(),
        }
    }

    #[inline(never)]
    fn make_u64(&mut self) -> u64 {
        if self.head().range == OutputRange::U64 {
            self.next()
        } else {
            join([self.u32(), self.u32()])
        }
    }

    /// A word from an engine with any other range: its outputs are the digits of a number, which
    /// falls in one of 2^32 equal buckets or is rejected.
    pub(super) fn narrow_word(&mut self) -> u32 {
        let OutputRange { min, max } = self.head().range;
        let base = max - min + 1;
        let (mut digits, mut span) = (1, base);
        while span < 1 << 32 {
            (digits, span) = (digits + 1, span * base);
        }
        let mut bucket = 0;
        for _ in 0..MAX_TRIES {
            let number = (0..digits).fold(0, |high, _| high * base + (self.next::<u64>() - min));
            bucket = number / (span >> 32);
            if bucket < 1 << 32 {
                break;
            }
        }
        mix(bucket as u32)
    }
}
