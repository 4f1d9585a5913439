//! A roll as steps in postfix order.

use super::pool::{Die, Pool, Ranked};
use super::scanner::Comparison;
use super::span::Span;
use crate::memory::{reserved, zeroed};
use crate::{Generator, Result};
use bytemuck::{CheckedBitPattern, NoUninit};

pub(super) const MAX_NESTING: usize = 16;

/// An argument, a sum, a product and a sign can wait at each level of brackets.
const MAX_OPERANDS: usize = 4 * (MAX_NESTING + 1) + 1;

/// So many values are ranked on the stack.
const FEW: usize = 12;

#[derive(Clone, Copy, PartialEq, CheckedBitPattern, NoUninit)]
#[repr(u64)]
pub(super) enum Action {
    /// Gives the pool's count, and rolls nothing.
    Number,
    Roll,
    Add,
    Subtract,
    Multiply,
    Divide,
    Least,
    Greatest,
    IsBelow,
    IsAtMost,
    IsEqual,
    IsAtLeast,
    IsAbove,
}

#[derive(Clone, Copy, CheckedBitPattern, NoUninit)]
#[repr(C)]
pub(super) struct Step {
    pub action: Action,
    pub pool: Pool,
}

impl Step {
    pub const fn plain(action: Action, number: i64) -> Step {
        Step { action, pool: Pool::plain(number, Span::EMPTY) }
    }
}

impl Action {
    pub fn testing(comparison: Comparison) -> Action {
        match comparison {
            Comparison::Below => Action::IsBelow,
            Comparison::AtMost => Action::IsAtMost,
            Comparison::Equal => Action::IsEqual,
            Comparison::AtLeast => Action::IsAtLeast,
            Comparison::Above => Action::IsAbove,
        }
    }

    pub fn is_test(self) -> bool {
        use Action::*;
        matches!(self, IsBelow | IsAtMost | IsEqual | IsAtLeast | IsAbove)
    }

    /// The result of an operation. Only bounds that are yet to be refused can saturate.
    #[inline]
    pub fn on(self, a: i64, b: i64) -> i64 {
        match self {
            Action::Add => a + b,
            Action::Subtract => a - b,
            Action::Multiply => a.saturating_mul(b),
            Action::Divide => (a * b.signum()).div_euclid(b.abs()),
            Action::Least => a.min(b),
            Action::Greatest => a.max(b),
            Action::IsBelow => (a < b).into(),
            Action::IsAtMost => (a <= b).into(),
            Action::IsEqual => (a == b).into(),
            Action::IsAtLeast => (a >= b).into(),
            Action::IsAbove => (a > b).into(),
            Action::Number | Action::Roll => unreachable!("these have no operands"),
        }
    }

    /// The bounds of an operation's result. No divisor spans 0, so they are at the corners.
    pub fn on_bounds(self, a: Span, b: Span) -> Span {
        if self.is_test() {
            return Span::new(0, 1);
        }
        let corners = [a.least, a.most].map(|a| [b.least, b.most].map(|b| self.on(a, b)));
        let widened = |span: Span, &x: &i64| Span::new(span.least.min(x), span.most.max(x));
        corners.as_flattened().iter().fold(Span::only(corners[0][0]), widened)
    }
}

/// Rolls a total for each place. All memory is found before anything is drawn.
pub(super) fn fill(steps: &[Step], rng: &mut impl Generator, out: &mut [i64]) -> Result<()> {
    with_room(steps, |room| out.fill_with(|| total(steps, |pool| pool.roll(rng, room, None))))
}

/// The same for one total, with each face that came up.
pub(super) fn show(steps: &[Step], rng: &mut impl Generator) -> Result<(i64, Vec<Die>)> {
    let len = match pools(steps).any(Pool::may_roll_again) {
        true => {
            let mut copy = rng.twin();
            pools(steps).map(|pool| pool.count_faces(&mut copy)).sum()
        }
        false => pools(steps).map(|pool| pool.count as usize).sum(),
    };
    let mut log = reserved(len, "dice")?;
    let total = with_room(steps, |room| total(steps, |pool| pool.roll(rng, room, Some(&mut log))))?;
    Ok((total, log))
}

fn pools(steps: &[Step]) -> impl Iterator<Item = &Pool> {
    steps.iter().filter(|step| step.action == Action::Roll).map(|step| &step.pool)
}

/// Gives the job room to rank the values of any of the pools.
#[inline]
fn with_room<T>(steps: &[Step], job: impl FnOnce(&mut [Ranked]) -> T) -> Result<T> {
    let (mut few, mut many);
    Ok(job(match steps.iter().map(|step| step.pool.room()).max().unwrap_or(0) {
        ..=FEW => {
            few = [[0; 2]; FEW];
            &mut few
        }
        len => {
            many = zeroed(len, "dice")?;
            &mut many
        }
    }))
}

#[inline]
fn total(steps: &[Step], mut roll: impl FnMut(&Pool) -> i64) -> i64 {
    let (mut operands, mut len) = ([0; MAX_OPERANDS], 0);
    for Step { action, pool } in steps {
        let value = match action {
            Action::Number => pool.count,
            Action::Roll => roll(pool),
            _ => {
                len -= 2;
                action.on(operands[len], operands[len + 1])
            }
        };
        operands[len] = value;
        len += 1;
    }
    operands[0]
}
