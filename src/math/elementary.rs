//! The ln, exp, sine and cosine that samplers use, and what the public functions share with them.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, LOG2_E};

/// ln 2 in two parts. The first is short enough for its multiples to be exact.
pub(super) const LN2_HIGH: f64 = f64::from_bits(0x3FE6_2E42_FEE0_0000);
pub(super) const LN2_LOW: f64 = f64::from_bits(0x3DEA_39EF_3579_3C76);

/// Adding this rounds to an integer, which lands in the low bits of the sum.
pub(crate) const ROUNDER: f64 = (3u64 << 51) as f64;

/// The minimax coefficients, in s², of (2·atanh(s)/s − 2)/s² that were published with fdlibm.
const ATANH: [f64; 7] = [
    f64::from_bits(0x3FE5_5555_5555_5593),
    f64::from_bits(0x3FD9_9999_9997_FA04),
    f64::from_bits(0x3FD2_4924_9422_9359),
    f64::from_bits(0x3FCC_71C5_1D8E_78AF),
    f64::from_bits(0x3FC7_4664_96CB_03DE),
    f64::from_bits(0x3FC3_9A09_D078_C69F),
    f64::from_bits(0x3FC2_F112_DF3E_5244),
];

const EXP: [f64; 12] = taylor(2, 1, 1.0);
const SINE: [f64; 8] = taylor(3, 2, -1.0);
const COSINE: [f64; 8] = taylor(2, 2, -1.0);

/// sign/first!, sign²/(first + step)!, and so on.
const fn taylor<const N: usize>(first: usize, step: usize, sign: f64) -> [f64; N] {
    let mut coefficients = [0.0; N];
    let (mut index, mut n, mut factorial, mut numerator) = (0, 1, 1.0, sign);
    while index < N {
        while n < first + index * step {
            n += 1;
            factorial *= n as f64;
        }
        coefficients[index] = numerator / factorial;
        numerator *= sign;
        index += 1;
    }
    coefficients
}

/// c₀ + c₁x + c₂x² + …, with even and odd terms in separate Horner chains that run in parallel.
#[inline(always)]
pub(crate) const fn polynomial<const N: usize>(x: f64, coefficients: &[f64; N]) -> f64 {
    let square = x * x;
    let mut chains = [0.0; 2];
    let mut index = N;
    while index > 0 {
        index -= 1;
        let higher = chains[index % 2] * square;
        chains[index % 2] =
            if index + 2 < N { higher + coefficients[index] } else { coefficients[index] };
    }
    chains[0] + x * chains[1]
}

/// The nearest integer to |x| below 2^51, with ties to even.
#[inline(always)]
pub(crate) fn nearest(x: f64) -> f64 {
    (x + ROUNDER) - ROUNDER
}

/// a·b as its rounded value and the exact rest, by Dekker's halves.
#[inline(always)]
pub(crate) fn exact_product(a: f64, b: f64) -> (f64, f64) {
    let halves = |x: f64| {
        let spread = x * ((1 << 27) + 1) as f64;
        let high = spread - (spread - x);
        (high, x - high)
    };
    let ((a_high, a_low), (b_high, b_low), product) = (halves(a), halves(b), a * b);
    (product, ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low)
}

/// ⌊x⌋ for |x| below 2^51, without the call that `f64::floor` is on the oldest x86-64.
#[inline(always)]
pub(crate) fn floor(x: f64) -> i64 {
    let rounded = x + ROUNDER;
    let nearest = rounded.to_bits().wrapping_sub(ROUNDER.to_bits()).cast_signed();
    nearest - i64::from(rounded - ROUNDER > x)
}

/// 2^n, for a normal result.
pub(super) const fn power_of_two(n: i64) -> f64 {
    f64::from_bits(((1023 + n) as u64) << 52)
}

/// The k and the m in [√½, √2) for which a positive, normal x is 2^k·m.
#[inline(always)]
pub(super) const fn normal_parts(x: f64) -> (f64, f64) {
    let shifted = x.to_bits().wrapping_add(1f64.to_bits() - FRAC_1_SQRT_2.to_bits());
    let k = f64::from_bits(ROUNDER.to_bits() | shifted >> 52) - (ROUNDER + 1023.0);
    (k, f64::from_bits((shifted & ((1 << 52) - 1)) + FRAC_1_SQRT_2.to_bits()))
}

/// The same where x may be subnormal. It chooses a scale and not a product, which could overflow.
#[inline(always)]
pub(super) const fn binary_parts(x: f64) -> (f64, f64) {
    let (scale, shift) = if x < f64::MIN_POSITIVE { (power_of_two(54), 54.0) } else { (1.0, 0.0) };
    let (k, m) = normal_parts(x * scale);
    (k - shift, m)
}

/// 2^k, given k + [`ROUNDER`]. It is in two factors, because it may be out of range where a result
/// is not.
#[inline(always)]
pub(super) const fn power_in_two_factors(rounded: f64) -> (f64, f64) {
    let exponents = rounded.to_bits().wrapping_sub(ROUNDER.to_bits() - 2 * 1023);
    let half = exponents / 2;
    (f64::from_bits(half << 52), f64::from_bits((exponents - half) << 52))
}

/// The natural logarithm of a positive, finite number.
#[inline(always)]
pub(crate) const fn ln(x: f64) -> f64 {
    let (k, m) = if x < f64::MIN_POSITIVE { binary_parts(x) } else { normal_parts(x) };
    let f = m - 1.0;
    let s = f / (2.0 + f);
    let z = s * s;
    let correction = s * (f - z * polynomial(z, &ATANH));
    k * LN2_HIGH + (f - (correction - k * LN2_LOW))
}

/// The logarithm of a normal number, rounded as fdlibm rounds it. Java requires that.
pub(crate) fn fdlibm_ln(x: f64) -> f64 {
    let (bits, [g1, g2, g3, g4, g5, g6, g7]) = (x.to_bits(), ATANH);
    let top = (bits >> 32) & 0xF_FFFF;
    let halves = u64::from(top >= 0x6_A09C);
    let k = f64::from(((bits >> 52) + halves) as i32 - 1023);
    let f = f64::from_bits(bits & ((1 << 52) - 1) | (1023 - halves) << 52) - 1.0;

    let s = f / (2.0 + f);
    let z = s * s;
    let v = z * z;
    let rest = z * (g1 + v * (g3 + v * (g5 + v * g7))) + v * (g2 + v * (g4 + v * g6));
    let half_square = 0.5 * f * f;
    let correction = match top {
        0 | 0xF_FFFE.. => (f * f) * (0.5 - (1.0 / 3.0) * f) - k * LN2_LOW,
        0x6_147A..=0x6_B851 => half_square - (s * (half_square + rest) + k * LN2_LOW),
        _ => s * (f - rest) - k * LN2_LOW,
    };
    k * LN2_HIGH - (correction - f)
}

/// ln(1 + x) for x above −1, accurate near zero.
#[inline(always)]
pub(crate) fn ln_1p(x: f64) -> f64 {
    let sum = 1.0 + x;
    ln(sum) + (x - (sum - 1.0)) / sum
}

/// e^x for any x but NaN.
#[inline(always)]
pub(crate) const fn exp(x: f64) -> f64 {
    let x = x.clamp(-746.0, 710.0);
    let rounded = x * LOG2_E + ROUNDER;
    let k = rounded - ROUNDER;
    let r = (x - k * LN2_HIGH) - k * LN2_LOW;
    let mantissa = 1.0 + (r + (r * r) * polynomial(r, &EXP));
    let (first, second) = power_in_two_factors(rounded);
    mantissa * first * second
}

/// The sine and cosine of an angle of 0 to 1 whole turns.
#[inline(always)]
pub(crate) fn sin_cos_turns(turns: f64) -> (f64, f64) {
    let rounded = 4.0 * turns + ROUNDER;
    let x = (4.0 * turns - (rounded - ROUNDER)) * FRAC_PI_2;
    let z = x * x;
    let sin = x + (x * z) * polynomial(z, &SINE);
    let cos = 1.0 + z * polynomial(z, &COSINE);

    let quarters = rounded.to_bits();
    let (sin, cos) = if quarters & 1 == 1 { (cos, -sin) } else { (sin, cos) };
    if quarters & 2 == 2 { (-sin, -cos) } else { (sin, cos) }
}
