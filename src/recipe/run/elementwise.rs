//! Operations that treat each place of a block alone.

use super::super::op::{Knots, Op, curve};
use super::Value;
use super::copy::{copy, strides};
use super::store::{GROUP, Store};
use crate::simd::vectorized;
use std::ops::Range;

/// Numbers that stay in registers together. WebAssembly's build unrolls no longer loop.
const LANES: usize = if cfg!(target_family = "wasm") { 4 } else { GROUP };

/// Any operation that needs nothing but its operands, of which one at least is varied.
pub(super) fn apply(
    op: Op,
    operands: [Value; 3],
    store: &mut Store,
    [first, second, _]: &mut [Vec<f64>; 3],
) -> Value {
    if let Some(value) = shortcut(op, operands, store) {
        return value;
    }
    let axes = operands[0].axes() | operands[1].axes() | operands[2].axes();
    if let Some(bulk) = op.bulk_math() {
        let (extent, len) = (store.extent_of(axes), store.len(axes));
        let (first, second) = (&mut first[..len], &mut second[..len]);
        copy(extent, store.read(&operands[0]), (first, strides(extent)), |number| number);
        copy(extent, store.read(&operands[1]), (second, strides(extent)), |number| number);
        tame(op, first, second);
        return store.make(axes, |out| {
            if bulk(first, second, out).is_err() {
                for (slot, (&a, &b)) in out.iter_mut().zip(first.iter().zip(&*second)) {
                    *slot = op.apply([a, b, 0.0]);
                }
            }
        });
    }
    macro_rules! each {
        ($($arity:literal: $($op:ident)+;)+) => {
            match op {
                $($(Op::$op => combine::<$arity, LANES>(operands, axes, store, #[inline(always)] |[a, b, c]| {
                    let mut results = [0.0; LANES];
                    for (lane, result) in results.iter_mut().enumerate() {
                        *result = Op::$op.apply([a[lane], b[lane], c[lane]]);
                    }
                    results
                }),)+)+
                _ => unreachable!("it needs more than its operands"),
            }
        };
    }
    each! {
        1: Abs Floor Sqrt Ease;
        2: Add Subtract Multiply Divide SafeAdd SafeSubtract SafeMultiply SafeDivide Min Max;
        2: Less AtMost Equal Unequal;
        3: Select Smoothstep;
    }
}

pub(super) fn apply_curve(knots: &Knots, v: Value, store: &mut Store) -> Value {
    // A block seldom spans more than a few of them.
    let [least, most] = store.bounds(v).map(|v| knots.partition_point(|knot| knot[0] <= v));
    let knots = &knots[least.saturating_sub(1)..=most.min(knots.len() - 1)];
    combine::<1, { LANES / 2 }>([v; 3], v.axes(), store, {
        #[inline(always)]
        |[values, ..]| curve(knots, *values)
    })
}

/// The result, if it is clear without a look at every place.
fn shortcut(op: Op, [a, b, _]: [Value; 3], store: &mut Store) -> Option<Value> {
    use Value::Uniform;
    match (op, a, b) {
        (Op::Multiply | Op::SafeMultiply, _, Uniform(0.0)) => Some(b),
        (Op::Multiply | Op::SafeMultiply, Uniform(1.0), other)
        | (Op::Multiply | Op::SafeMultiply, other, Uniform(1.0))
        | (Op::Add | Op::SafeAdd, Uniform(0.0), other)
        | (Op::Add | Op::SafeAdd | Op::Subtract | Op::SafeSubtract, other, Uniform(0.0)) => {
            Some(store.share(other))
        }
        // Such as z and a height, which each have far fewer numbers than their comparison.
        (Op::Less | Op::AtMost, ..) if a.axes() & !b.axes() != 0 && b.axes() & !a.axes() != 0 => {
            let ([a_least, a_most], [b_least, b_most]) = (store.bounds(a), store.bounds(b));
            let (surely, maybe) =
                (op.apply([a_most, b_least, 0.0]), op.apply([a_least, b_most, 0.0]));
            (surely == maybe).then_some(Uniform(surely))
        }
        _ => None,
    }
}

fn tame(op: Op, first: &mut [f64], second: &mut [f64]) {
    macro_rules! each {
        ($($op:ident)+) => {
            match op {
                $(Op::$op => vectorized(#[inline(always)] || {
                    for (a, b) in first.iter_mut().zip(second) {
                        [*a, *b] = Op::$op.tamed([*a, *b]);
                    }
                }),)+
                _ => {}
            }
        };
    }
    each!(Sin Cos Tan Asin Acos Atan2 Log Pow);
}

/// `kernel` of each `N` numbers of the first `ARITY` operands.
#[inline(always)]
fn combine<const ARITY: usize, const N: usize>(
    operands: [Value; 3],
    axes: u8,
    store: &mut Store,
    kernel: impl Fn([&[f64; N]; 3]) -> [f64; N],
) -> Value {
    let (slot, cycles, out) = begin(&operands[..ARITY], axes, store);
    let groups = store.groups();
    vectorized(
        #[inline(always)]
        move || {
            let mut at = [cycles[0].start, cycles[1].start, cycles[2].start];
            for index in out {
                for part in 0..GROUP / N {
                    let operand = |which: usize| &groups[at[which % ARITY]].as_chunks().0[part];
                    let results = kernel([operand(0), operand(1), operand(2)]);
                    groups[index].as_chunks_mut().0[part] = results;
                }
                for (at, cycle) in at.iter_mut().zip(&cycles).take(ARITY) {
                    *at = if *at + 1 == cycle.end { cycle.start } else { *at + 1 };
                }
            }
        },
    );
    end(slot, axes, store)
}

/// The result's slot, the groups of each operand, and those of the result.
#[inline(never)]
fn begin(
    operands: &[Value],
    axes: u8,
    store: &mut Store,
) -> (u32, [Range<usize>; 3], Range<usize>) {
    let mut cycles = [0..0, 0..0, 0..0];
    for ((cycle, &operand), spare) in cycles.iter_mut().zip(operands).zip(0..) {
        *cycle = store.cycle(operand, axes, spare);
    }
    let slot = store.take();
    let first = store.first_group(slot);
    (slot, cycles, first..first + store.len(axes).div_ceil(GROUP))
}

#[inline(never)]
fn end(slot: u32, axes: u8, store: &mut Store) -> Value {
    vectorized(
        #[inline(always)]
        || store.settled(slot, axes),
    )
}
