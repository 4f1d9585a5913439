//! Bounds on what an operation can give. Rounding keeps order, so an operation's own results at the
//! ends of its operands' ranges bound all the others.

use super::super::op::Op;
use crate::math::{at_least, at_most};

pub(super) type Range = [f64; 2];

pub(super) const ANY: Range = [f64::MIN, f64::MAX];

pub(super) fn around(values: impl IntoIterator<Item = f64>) -> Range {
    let widen = |[lo, hi]: Range, value| [at_most(lo, value), at_least(hi, value)];
    values.into_iter().fold([f64::MAX, f64::MIN], widen)
}

fn has_zero([lo, hi]: Range) -> bool {
    lo <= 0.0 && hi >= 0.0
}

/// For an operation that needs nothing but its operands.
pub(super) fn range(op: Op, [a, b, c]: [Range; 3]) -> Range {
    let ends = |corners: usize| {
        around((0..corners).map(|corner| op.apply([a[corner & 1], b[corner >> 1], 0.0])))
    };
    match op {
        Op::SafeDivide if has_zero(b) => ANY,
        Op::SafeAdd | Op::SafeSubtract | Op::SafeMultiply | Op::SafeDivide | Op::Min | Op::Max => {
            ends(4)
        }
        Op::Abs if has_zero(a) => [0.0, ends(2)[1]],
        Op::Abs | Op::Floor | Op::Sqrt => ends(2),
        Op::Less | Op::AtMost | Op::Equal | Op::Unequal => [0.0, 1.0],
        Op::Select => around(b.into_iter().chain(c)),
        // These have room for their last bit.
        Op::Ease => [0.0, 2.0],
        Op::Sin | Op::Cos | Op::Asin | Op::Acos | Op::Atan | Op::Atan2 => [-4.0, 4.0],
        Op::Log => [-746.0, 710.0],
        Op::Exp if a[1] < 700.0 => [0.0, 2.0 * ends(2)[1] + 1.0],
        Op::Hypot => [
            0.0,
            Op::SafeMultiply.apply([around(a.into_iter().chain(b).map(f64::abs))[1], 2.0, 0.0]),
        ],
        _ => ANY,
    }
}

/// The faster form of an operation, if its results within `range` need no guard.
pub(super) fn unguarded(op: Op, [lo, hi]: Range) -> Op {
    match op {
        _ if lo == f64::MIN || hi == f64::MAX => op,
        Op::SafeAdd => Op::Add,
        Op::SafeSubtract => Op::Subtract,
        Op::SafeMultiply => Op::Multiply,
        Op::SafeDivide => Op::Divide,
        _ => op,
    }
}
