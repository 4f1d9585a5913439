//! One place.

use super::super::op::{Op, curve};
use super::super::program::{Id, Node, Program, knots, sampler, table};
use super::{Next, Value, WORKSPACES, Workspace, next, renew, widen};
use crate::Result;
use crate::world::at_floor;
use bytemuck::Zeroable;

#[derive(Default)]
pub(super) struct Memory {
    known: Vec<Known>,
    /// It counts the calls, so that none has to clear what the last one knew.
    call: u64,
}

#[derive(Clone, Copy, Zeroable)]
struct Known {
    call: u64,
    value: f64,
}

pub(in crate::recipe) fn at(program: &Program, root: Id, place: [f64; 3]) -> Result<f64> {
    let (nodes, mut workspace) = (program.nodes, WORKSPACES.borrow());
    let Workspace { point: Memory { known, call }, waiting, .. } =
        &mut **workspace.get_or_insert_default();
    widen(known, nodes.len())?;
    renew(waiting, nodes.len())?;
    *call += 1;
    let (known, call, mut id) = (&mut known[..nodes.len()], *call, root);
    loop {
        let (node, number) = (&nodes[id as usize], |id: Id| known[id as usize].value);
        let value = |id: Id| match known[id as usize].call == call {
            true => Value::Uniform(number(id)),
            false => Value::Unknown,
        };
        let value = match node.op() {
            Op::Constant => f64::from_bits(node.data),
            Op::Axis => place[node.data as usize],
            _ => match next(node, value) {
                Next::Need(operand) => {
                    waiting.push(std::mem::replace(&mut id, operand));
                    continue;
                }
                Next::Same(operand) => number(operand),
                Next::Compute => compute(program, node, node.operands.map(number)),
            },
        };
        known[id as usize] = Known { call, value };
        let Some(consumer) = waiting.pop() else { return Ok(value) };
        id = consumer;
    }
}

#[inline(always)]
pub(super) fn compute(program: &Program, node: &Node, mut operands: [f64; 3]) -> f64 {
    match node.op() {
        Op::Curve => curve(knots(program.tables, node), [operands[0]])[0],
        Op::Random => at_floor(*table(program.tables, node.data))(operands),
        Op::Sample => sampler(program.tables, node).at(&mut operands[..node.operands().len()]),
        op => op.apply(operands),
    }
}
