//! What kernels are made of: sums of two doubles, polynomials, and choices that need no branch.

/// A number, and a correction to add to it.
pub type Pair = (f64, f64);

const SIGN: u64 = 1 << 63;

/// The first 26 bits of `x`. The product of two of these is exact.
#[inline(always)]
pub fn top(x: f64) -> f64 {
    f64::from_bits(x.to_bits() & (u64::MAX << 27))
}

/// a + b, and what its rounding lost. Either `a` is the larger in size, or the sum is exact.
#[inline(always)]
pub fn sum(a: f64, b: f64) -> Pair {
    let rounded = a + b;
    (rounded, (a - rounded) + b)
}

/// A quotient that is far more accurate than one double, from one division.
#[inline(always)]
pub fn quotient((high, low): Pair, divisor: Pair) -> Pair {
    let whole = divisor.0 + divisor.1;
    let (inverse, short) = (1.0 / whole, top(whole));
    let (first, rest) = (top((high + low) * inverse), (divisor.0 - short) + divisor.1);
    (first, (((high - first * short) + low) - first * rest) * inverse)
}

/// c₀ + c₁x + c₂x² + …, by Estrin's scheme. Its short chains let a CPU overlap successive values.
#[inline(always)]
pub fn estrin<const N: usize>(x: f64, coefficients: &[f64; N]) -> f64 {
    #[inline(always)]
    fn join<const N: usize>(terms: &mut [f64; N], step: usize, power: f64) -> f64 {
        for at in 0..N.div_ceil(step) / 2 {
            terms[2 * step * at] += power * terms[2 * step * at + step];
        }
        power * power
    }
    const { assert!(N <= 32) };
    let mut terms = *coefficients;
    let square = join(&mut terms, 1, x);
    let fourth = join(&mut terms, 2, square);
    let eighth = join(&mut terms, 4, fourth);
    let sixteenth = join(&mut terms, 8, eighth);
    join(&mut terms, 16, sixteenth);
    terms[0]
}

/// `x`, negated if the highest of these bits is set.
#[inline(always)]
pub fn flipped(x: f64, bits: u64) -> f64 {
    f64::from_bits(x.to_bits() ^ (bits & SIGN))
}

/// `yes` if the highest of these bits is set, and otherwise `no`.
#[inline(always)]
pub fn chosen(bits: u64, yes: f64, no: f64) -> f64 {
    let mask = (bits.cast_signed() >> 63).cast_unsigned();
    f64::from_bits(yes.to_bits() & mask | no.to_bits() & !mask)
}
