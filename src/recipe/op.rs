//! The operations that a recipe comes down to. Constants, single places and blocks of places all get
//! their arithmetic from here.
//!
//! No operation gives NaN or infinity, or raises a flag for an invalid operation, a division by zero
//! or an overflow. No result depends on the sign of a zero, so shortcuts need not keep it.

use crate::Result;
use crate::math::kernel::{MAX_ANGLE, is_integer};
use crate::math::{self, at_least, at_most, within};
use bytemuck::Contiguous;

#[derive(Clone, Copy, PartialEq, Contiguous)]
#[repr(u8)]
pub(super) enum Op {
    Constant,
    /// x, y or z.
    Axis,
    /// These four only have operands for which they cannot overflow or divide by zero.
    Add,
    Subtract,
    Multiply,
    Divide,
    SafeAdd,
    SafeSubtract,
    SafeMultiply,
    SafeDivide,
    Min,
    Max,
    Abs,
    Floor,
    Sqrt,
    /// The end of `smoothstep`, from its clamp on.
    Ease,
    /// All of it, of v, lo and hi − lo, where that needs no guard.
    Smoothstep,
    Less,
    AtMost,
    Equal,
    Unequal,
    /// Of a truth, its value if 1, and its value if 0.
    Select,
    /// Of knots whose values are constants.
    Curve,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Exp,
    Log,
    Pow,
    Hypot,
    Random,
    /// A `Noise`, or a part of `Cells`.
    Sample,
}

const TWO_TO_512: f64 = f64::from_bits((1023 + 512) << 52);

/// `x`, or 0 if it is not wanted. It multiplies, since compilers move a choice past the operation
/// that it guards.
#[inline(always)]
fn kept(x: f64, is_wanted: bool) -> f64 {
    x * f64::from(u8::from(is_wanted))
}

/// `result`, or if that does not fit, the largest double with the sign of `like`.
#[inline(always)]
fn saturated(result: f64, fits: bool, like: f64) -> f64 {
    result + kept(f64::MAX.copysign(like), !fits)
}

#[inline(always)]
fn safe_add(a: f64, b: f64) -> f64 {
    let half = a * 0.5 + b * 0.5;
    let fits = half.abs() <= f64::MAX * 0.5;
    saturated(kept(a, fits) + kept(b, fits), fits, half)
}

#[inline(always)]
fn safe_multiply(a: f64, b: f64) -> f64 {
    // Raising small factors decides nothing, and keeps this product from being subnormal and slow.
    let (large, small) = (at_least(a.abs(), b.abs()), at_most(a.abs(), b.abs()));
    let fits = (at_least(large, 1e30) / TWO_TO_512) * (at_least(small, 1.0) / TWO_TO_512) < 1.0;
    saturated(kept(a, fits) * b, fits, a * 1f64.copysign(b))
}

#[inline(always)]
fn safe_divide(a: f64, b: f64) -> f64 {
    let (a, b) = (kept(a, b != 0.0), b + kept(1.0, b == 0.0));
    let fits = a.abs() / TWO_TO_512 < at_most(b.abs(), 2.0) * TWO_TO_512;
    saturated(kept(a, fits) / b, fits, a * 1f64.copysign(b))
}

/// Without the call that `f64::floor` is on the oldest x86-64.
#[inline(always)]
pub(super) fn floor(x: f64) -> f64 {
    const WHOLE: f64 = (1u64 << 52) as f64;
    let shift = kept(WHOLE, x.abs() < WHOLE).copysign(x);
    let nearest = (x + shift) - shift;
    nearest - kept(1.0, nearest > x)
}

/// For each knot: where it is, how far the next is, its value, and how much more the next one's is.
/// The last is level.
pub(super) type Knots = [[f64; 4]];

#[inline(always)]
pub(super) fn curve<const N: usize>(knots: &Knots, mut values: [f64; N]) -> [f64; N] {
    let (first, last) = (knots[0], knots[knots.len() - 1]);
    let mut chosen = first.map(|number| [number; N]);
    for knot in &knots[1..] {
        for (chosen, &number) in chosen.iter_mut().zip(knot) {
            for (slot, &v) in chosen.iter_mut().zip(&values) {
                *slot = if v >= knot[0] { number } else { *slot };
            }
        }
    }
    let [starts, widths, bases, rises] = chosen;
    for (lane, v) in values.iter_mut().enumerate() {
        *v = bases[lane]
            + rises[lane] * ((within(*v, first[0], last[0]) - starts[lane]) / widths[lane]);
    }
    values
}

type Bulk = fn(&[f64], &[f64], &mut [f64]) -> Result<()>;

impl Op {
    /// For every operation that needs nothing but its operands.
    #[inline(always)]
    pub fn apply(self, [a, b, c]: [f64; 3]) -> f64 {
        match self {
            Op::Add => a + b,
            Op::Subtract => a - b,
            Op::Multiply => a * b,
            Op::Divide => a / b,
            Op::SafeAdd => safe_add(a, b),
            Op::SafeSubtract => safe_add(a, -b),
            Op::SafeMultiply => safe_multiply(a, b),
            Op::SafeDivide => safe_divide(a, b),
            Op::Min => at_most(a, b),
            Op::Max => at_least(a, b),
            Op::Abs => a.abs(),
            Op::Floor => floor(a),
            Op::Sqrt => kept(a, a > 0.0).sqrt(),
            Op::Ease | Op::Smoothstep => {
                let t = within(if self == Op::Ease { a } else { (a - b) / c }, 0.0, 1.0);
                t * t * (3.0 - 2.0 * t)
            }
            Op::Less => kept(1.0, a < b),
            Op::AtMost => kept(1.0, a <= b),
            Op::Equal => kept(1.0, a == b),
            Op::Unequal => kept(1.0, a != b),
            Op::Select => {
                if a != 0.0 {
                    b
                } else {
                    c
                }
            }
            _ => self.apply_math([a, b]),
        }
    }

    /// Arguments in the domain of a function of `math`, for which it gives what a recipe must.
    #[inline(always)]
    pub fn tamed(self, [a, b]: [f64; 2]) -> [f64; 2] {
        match self {
            Op::Sin | Op::Cos | Op::Tan => [within(a, -MAX_ANGLE, MAX_ANGLE), b],
            Op::Asin | Op::Acos => [within(a, -1.0, 1.0), b],
            Op::Atan2 => [a + 0.0, b + 0.0],
            Op::Log => [if a > 0.0 { a } else { 1.0 }, b],
            Op::Pow if (a == 0.0) & (b < 0.0) | (a < 0.0) & !is_integer(b) => [0.0, 1.0],
            _ => [a, b],
        }
    }

    #[inline(never)]
    fn apply_math(self, arguments: [f64; 2]) -> f64 {
        let [a, b] = self.tamed(arguments);
        let result = match self {
            Op::Sin => math::sin(a),
            Op::Cos => math::cos(a),
            Op::Tan => math::tan(a),
            Op::Asin => math::asin(a),
            Op::Acos => math::acos(a),
            Op::Atan => math::atan(a),
            Op::Atan2 => math::atan2(a, b),
            Op::Exp => math::exp(a),
            Op::Log => math::log(a),
            Op::Pow => math::pow(a, b),
            Op::Hypot => math::hypot(a, b),
            _ => unreachable!("it needs more than its operands"),
        };
        // The only error that is left is an overflow.
        let is_negative = self == Op::Pow && a < 0.0 && !is_integer(b * 0.5);
        result.unwrap_or(if is_negative { f64::MIN } else { f64::MAX })
    }

    /// The bulk form of a function of `math`, for [`tamed`](Self::tamed) arguments. It fails if any
    /// result overflows.
    pub fn bulk_math(self) -> Option<Bulk> {
        Some(match self {
            Op::Sin => |a, _, out| math::fill_sin(a, out),
            Op::Cos => |a, _, out| math::fill_cos(a, out),
            Op::Tan => |a, _, out| math::fill_tan(a, out),
            Op::Asin => |a, _, out| math::fill_asin(a, out),
            Op::Acos => |a, _, out| math::fill_acos(a, out),
            Op::Atan => |a, _, out| math::fill_atan(a, out),
            Op::Atan2 => math::fill_atan2,
            Op::Exp => |a, _, out| math::fill_exp(a, out),
            Op::Log => |a, _, out| math::fill_log(a, out),
            Op::Pow => math::fill_pow,
            Op::Hypot => math::fill_hypot,
            _ => return None,
        })
    }
}

/// A value as it leaves a recipe.
#[inline(always)]
pub(super) fn single(value: f64) -> f32 {
    within(value, f32::MIN.into(), f32::MAX.into()) as f32 + 0.0
}

#[inline(always)]
pub(super) fn byte(value: f64) -> u8 {
    const WHOLE: f32 = (1 << 23) as f32;
    let value = within(value, 0.0, 255.0) as f32;
    let nearest = value + WHOLE;
    (nearest.to_bits() - u32::from(nearest - WHOLE > value)) as u8
}
