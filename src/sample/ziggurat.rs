//! Marsaglia and Tsang's ziggurat, for the standard normal and the standard exponential.
//!
//! The area under the curve is cut into layers of equal area. A word picks a layer with its top
//! bits and a place across it with its low ones, and over 99% of places are under the curve for sure.

use super::bulk::fill_runs;
use super::unit::{LOW_52, neg_ln, open_unit};
use super::{Source, first_accepted};
use crate::math::{elementary::exp, ln};
use crate::rng::LentRng;
use crate::simd;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x2, f64x4, u64x4};

const LAYERS: usize = 1024;

type Widths = [f64; LAYERS + 1];

pub(super) type StandardNormal = Ziggurat<true>;
pub(super) type StandardExponential = Ziggurat<false>;

/// Over e^(−x²/2) on both sides of zero if `NORMAL`, and otherwise over e^−x.
pub(super) struct Ziggurat<const NORMAL: bool>;

#[cfg(not(sameseed_js))]
mod tables {
    use super::*;
    pub static NORMAL: Widths = StandardNormal::stack_layers();
    pub static EXPONENTIAL: Widths = StandardExponential::stack_layers();
}

/// They would be a tenth of the npm package's download.
#[cfg(sameseed_js)]
mod tables {
    use super::*;
    use std::sync::LazyLock;
    pub static NORMAL: LazyLock<Widths> = LazyLock::new(StandardNormal::stack_layers);
    pub static EXPONENTIAL: LazyLock<Widths> = LazyLock::new(StandardExponential::stack_layers);
}

impl<const NORMAL: bool> Ziggurat<NORMAL> {
    /// No draw is this far from zero.
    pub const BOUND: f64 = if NORMAL { 13.0 } else { 47.0 };

    /// Where the tail begins, and the area of a layer.
    const TAIL: f64 = if NORMAL { 4.038849846109504 } else { 9.256164544265543 };
    const AREA: f64 = if NORMAL { 0.001226324646353088 } else { 0.0009796789906620208 };

    /// These make 52 bits a fraction of a layer's width. The odd bit keeps it off zero, and makes
    /// the normal's two sides mirror each other.
    const ACROSS_BITS: u64 = if NORMAL { 2f64 } else { 1f64 }.to_bits() | 1;
    const ACROSS_ORIGIN: f64 = if NORMAL { 3.0 } else { 1.0 };

    const fn curve(x: f64) -> f64 {
        exp(if NORMAL { -0.5 * (x * x) } else { -x })
    }

    /// The width of each layer, from the base up.
    const fn stack_layers() -> Widths {
        let mut widths = [0.0; LAYERS + 1];
        widths[0] = Self::AREA / Self::curve(Self::TAIL);
        widths[1] = Self::TAIL;
        let mut layer = 1;
        while layer < LAYERS - 1 {
            let fall = -ln(Self::curve(widths[layer]) + Self::AREA / widths[layer]);
            layer += 1;
            widths[layer] = if NORMAL { const_sqrt(2.0 * fall) } else { fall };
        }
        widths
    }

    #[inline(always)]
    fn widths() -> &'static Widths {
        if NORMAL { &tables::NORMAL } else { &tables::EXPONENTIAL }
    }

    /// A word's place, and whether that is under the curve for sure.
    #[inline(always)]
    pub fn place(word: u64) -> (f64, bool) {
        let layer = (word >> 54) as usize;
        let across = f64::from_bits(word & LOW_52 | Self::ACROSS_BITS) - Self::ACROSS_ORIGIN;
        let x = across * Self::widths()[layer];
        (x, if NORMAL { x.abs() } else { x } < Self::widths()[layer + 1])
    }

    #[inline(always)]
    pub fn draw(source: &mut impl Source<u64>) -> f64 {
        let word = source.word();
        match Self::place(word) {
            (x, true) => x,
            _ => Self::draw_at_edge(word, source),
        }
    }

    /// Fills `out` with `scale` of each draw.
    #[inline(always)]
    pub fn fill(rng: &mut LentRng, out: &mut [f64], scale: impl Fn(f64) -> f64 + Copy) {
        let quick = |words: &[u64], values: &mut [f64]| dispatch!(simd::level(), simd => Self::fill_run(simd, words, values, scale));
        fill_runs(rng, out, quick, |source| scale(Self::draw(source)));
    }

    /// `place` for as long as it is sure, four words at a time. The compiler would leave the table
    /// look-ups scalar, so this kernel spells out its vectors.
    #[inline(always)]
    fn fill_run<S: Simd>(
        simd: S,
        words: &[u64],
        values: &mut [f64],
        scale: impl Fn(f64) -> f64,
    ) -> usize {
        let (widths, mut done) = (Self::widths(), 0);
        for (words, values) in words.as_chunks::<4>().0.iter().zip(values.as_chunks_mut::<4>().0) {
            let pair =
                |lane: usize| f64x2::from_slice(simd, &widths[(words[lane] >> 54) as usize..][..2]);
            let (width, narrower) = pair(0).combine(pair(1)).deinterleave(pair(2).combine(pair(3)));
            let bits = u64x4::from_slice(simd, words) & LOW_52 | Self::ACROSS_BITS;
            let x = (bits.bitcast::<f64x4<S>>() - Self::ACROSS_ORIGIN) * width;
            let sure = if NORMAL { x.abs() } else { x }.simd_lt(narrower);
            *values = [scale(x[0]), scale(x[1]), scale(x[2]), scale(x[3])];
            if !sure.all_true() {
                return done + sure.to_bitmask().trailing_ones() as usize;
            }
            done += 4;
        }
        done
    }

    #[cold]
    fn draw_at_edge(first: u64, source: &mut impl Source<u64>) -> f64 {
        let mut first = Some(first);
        let attempt = || {
            let word = first.take().unwrap_or_else(|| source.word());
            let (x, inside) = Self::place(word);
            let layer = (word >> 54) as usize;
            if inside {
                Some(x)
            } else if layer == 0 {
                Some((Self::TAIL + Self::beyond_tail(source)).copysign(x))
            } else {
                let width = Self::widths()[layer];
                let rise = open_unit(source.word() >> 12) * (Self::AREA / width);
                (Self::curve(width) + rise < Self::curve(x)).then_some(x)
            }
        };
        first_accepted(attempt).unwrap_or(1.0)
    }

    fn beyond_tail(source: &mut impl Source<u64>) -> f64 {
        if !NORMAL {
            return neg_ln(source.word());
        }
        let accepted = first_accepted(|| {
            // Left to itself, the compiler takes both logarithms in one vector and divides the
            // second by 0, which stops a game that traps that.
            let x = std::hint::black_box(neg_ln(source.word())) / Self::TAIL;
            (x * x < 2.0 * neg_ln(source.word())).then_some(x)
        });
        accepted.unwrap_or(0.0)
    }
}

/// The correctly rounded root of x in [2^-12, 64), since `f64::sqrt` is not `const`.
const fn const_sqrt(x: f64) -> f64 {
    let square = (x * (1u128 << 120) as f64) as u128;
    let root = square.isqrt();
    let inexact = (root * root != square) as u128;
    (root << 1 | inexact) as f64 / (1u64 << 61) as f64
}
