//! The evaluator. It works out a node only once another needs it, at one place or for a block of them.

mod blocks;
mod copy;
mod elementwise;
mod plan;
mod point;
mod samples;
mod store;

pub(super) use blocks::{Places, fill};
pub(super) use point::at;

use super::op::Op;
use super::program::{Id, Node};
use crate::Result;
use crate::memory::zeroed;
use crate::pool::{Pool, SLOTS};
use bytemuck::Zeroable;
use std::sync::Mutex;

/// What the memory of a call grows with.
const RECIPE: &str = "the recipe";

/// Memory that calls take turns with, so that only the first with a large recipe allocates.
#[derive(Default)]
struct Workspace {
    point: point::Memory,
    plan: plan::Plan,
    store: store::Store,
    buffers: samples::Buffers,
    /// The nodes that wait for an operand.
    waiting: Vec<Id>,
}

static WORKSPACES: Pool<Option<Box<Workspace>>> = Pool([const { Mutex::new(None) }; SLOTS]);

/// Makes a buffer at least this long. It may lose what it held.
fn widen<T: Zeroable>(buffer: &mut Vec<T>, len: usize) -> Result<()> {
    if buffer.len() < len {
        *buffer = Vec::new();
        *buffer = zeroed(len, RECIPE)?;
    }
    Ok(())
}

/// Empties a list, and finds room for this many items.
fn renew<T>(list: &mut Vec<T>, len: usize) -> Result<()> {
    list.clear();
    list.try_reserve(len).map_err(|_| crate::memory::too_large(RECIPE))
}

/// A node's values in a block.
#[derive(Clone, Copy, Default)]
enum Value {
    #[default]
    Unknown,
    Uniform(f64),
    /// It has a number for each place along `axes`, and is the same along the others.
    Varied {
        slot: u32,
        axes: u8,
    },
}

impl Value {
    fn axes(self) -> u8 {
        if let Value::Varied { axes, .. } = self { axes } else { 0 }
    }
}

enum Next {
    Need(Id),
    /// Its values are those of this operand.
    Same(Id),
    Compute,
}

/// What is to be done about a node. It skips the other arm of a choice, and what a zero multiplies.
#[inline(always)]
fn next(node: &Node, value: impl Fn(Id) -> Value) -> Next {
    let [a, b, c] = node.operands;
    let same =
        |id| if matches!(value(id), Value::Unknown) { Next::Need(id) } else { Next::Same(id) };
    match (value(a), node.op()) {
        (Value::Unknown, _) => Next::Need(a),
        (Value::Uniform(test), Op::Select) => same(if test != 0.0 { b } else { c }),
        (Value::Uniform(0.0), Op::Multiply | Op::SafeMultiply) => Next::Same(a),
        _ => match (value(b), value(c)) {
            (Value::Unknown, _) => Next::Need(b),
            (_, Value::Unknown) => Next::Need(c),
            _ => Next::Compute,
        },
    }
}
