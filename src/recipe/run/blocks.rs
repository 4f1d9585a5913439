//! Many places, a block at a time.

use super::super::op::Op;
use super::super::program::{Id, Node, Program, knots};
use super::copy::copy;
use super::plan::Plan;
use super::samples::Buffers;
use super::store::Store;
use super::{Next, Value, WORKSPACES, Workspace, elementwise, next, point, renew};
use crate::Result;
use crate::world::{Region, pieces};
use std::ops::Range;

/// The most numbers that the values of a block may take, if none were ever freed.
const MOST_NUMBERS: usize = 1 << 22;

#[derive(Clone, Copy)]
pub(in crate::recipe) enum Places<'a> {
    Region(Region<'a>),
    /// Each coordinate of some points, which count as one row.
    Lists(&'a [&'a [f64]]),
}

pub(super) struct Block<'a> {
    pub program: &'a Program<'a>,
    pub plan: &'a mut Plan,
    pub store: &'a mut Store,
    pub buffers: &'a mut Buffers,
    waiting: &'a mut Vec<Id>,
    places: Places<'a>,
    start: [usize; 3],
}

/// Writes the values of each root in turn, at places that have been checked.
pub(in crate::recipe) fn fill<T: Copy>(
    program: &Program,
    roots: &mut dyn ExactSizeIterator<Item = Id>,
    places: Places,
    out: &mut [T],
    convert: impl Fn(f64) -> T + Copy,
) -> Result<()> {
    let [width, height, depth] = places.extent();
    if out.is_empty() {
        return Ok(());
    }
    for_each_block(program, roots, places, &mut |root, [x, y, z], store, value| {
        let out = &mut out[((root * depth + z) * height + y) * width + x..];
        copy(store.extent, store.read(&value), (out, [1, width, width * height]), convert);
    })
}

/// It takes the index of a root, the start of a block, and the root's values there.
type Writer<'a> = dyn FnMut(usize, [usize; 3], &Store, Value) + 'a;

fn for_each_block(
    program: &Program,
    roots: &mut dyn ExactSizeIterator<Item = Id>,
    places: Places,
    write: &mut Writer,
) -> Result<()> {
    let (nodes, extent, mut workspace) = (program.nodes, places.extent(), WORKSPACES.borrow());
    let Workspace { plan, store, buffers, waiting, .. } = &mut **workspace.get_or_insert_default();
    renew(&mut plan.roots, roots.len())?;
    plan.roots.extend(roots);
    plan.make(nodes)?;
    let sides = sides(extent, MOST_NUMBERS / plan.needed.len().max(1));
    store.prepare(plan.needed.len(), sides.iter().product())?;
    buffers.prepare(sides.iter().product())?;
    renew(waiting, nodes.len())?;

    // Stacks go along the axis on which the fewest sources depend.
    let sources = |&axis: &usize| {
        let depends = |node: &&Node| node.op() == Op::Sample && node.axes >> axis & 1 == 1;
        plan.needed.iter().map(|&id| &nodes[id as usize]).filter(depends).count()
    };
    let long_axes = (1..3).rev().chain(matches!(places, Places::Region(_)).then_some(0));
    let stacking = long_axes.filter(|&axis| sides[axis] < extent[axis]).min_by_key(sources);
    plan.stacking = stacking.map_or(0, |axis| 1 << axis);
    let inner = stacking.unwrap_or(2);
    let [middle, outer] = [[1, 2], [0, 2], [0, 1]][inner];

    let mut block = Block { program, plan, store, buffers, waiting, places, start: [0; 3] };
    let spans = |axis: usize| pieces(extent[axis], sides[axis], sides[axis].min(8));
    for outer_span in spans(outer) {
        block.set(outer, outer_span);
        for middle_span in spans(middle) {
            block.set(middle, middle_span);
            block.store.clear();
            for inner_span in spans(inner) {
                block.plan.begin_block(nodes, inner_span.start == 0);
                block.set(inner, inner_span);
                for index in 0..block.plan.roots.len() {
                    let root = block.plan.roots[index];
                    block.work_out(root);
                    write(index, block.start, block.store, block.plan.value(root));
                    block.plan.release_root(nodes, root, block.store);
                }
            }
        }
    }
    Ok(())
}

/// The sides of a compact block. It has about 32² places, or 16³, unless `most` is less.
fn sides(extent: [usize; 3], most: usize) -> [usize; 3] {
    let most = most.min(if extent.iter().all(|&len| len > 1) { 4096 } else { 1024 });
    let mut sides = [1; 3];
    // A side that is a little short of the whole would leave a sliver.
    let whole = |side: usize, len: usize| if len <= side + side / 4 { len } else { side };
    while let Some(axis) =
        (0..3).filter(|&axis| sides[axis] < extent[axis]).min_by_key(|&axis| sides[axis])
    {
        if 2 * sides.iter().product::<usize>() > most + most / 3 {
            break;
        }
        sides[axis] = (2 * sides[axis]).min(extent[axis]);
    }
    [0, 1, 2].map(|axis| whole(sides[axis], extent[axis]))
}

impl Places<'_> {
    fn extent(self) -> [usize; 3] {
        match self {
            Places::Region(region) => region.extent,
            Places::Lists(lists) => [lists[0].len(), 1, 1],
        }
    }
}

impl Block<'_> {
    fn set(&mut self, axis: usize, span: Range<usize>) {
        (self.start[axis], self.store.extent[axis]) = (span.start, span.len());
    }

    pub fn finish(&mut self, id: Id, value: Value) {
        self.plan.finish(self.program.nodes, id, value, self.store);
    }

    fn work_out(&mut self, root: Id) {
        self.waiting.push(root);
        while let Some(&id) = self.waiting.last() {
            let node = &self.program.nodes[id as usize];
            if !matches!(self.plan.value(id), Value::Unknown) {
                self.waiting.pop();
                continue;
            }
            match next(node, |operand| self.plan.value(operand)) {
                Next::Need(operand) => self.waiting.push(operand),
                Next::Same(operand) => {
                    let value = self.store.share(self.plan.value(operand));
                    self.finish(id, value);
                }
                Next::Compute => self.compute(id, node),
            }
        }
    }

    fn compute(&mut self, id: Id, node: &Node) {
        let operands = node.operands.map(|operand| self.plan.value(operand));
        let value = match (node.op(), operands) {
            (Op::Axis, _) => self.coordinates(node.data as usize),
            (_, [Value::Uniform(a), Value::Uniform(b), Value::Uniform(c)]) => {
                Value::Uniform(point::compute(self.program, node, [a, b, c]))
            }
            (Op::Random, _) => return self.sample(id),
            (Op::Sample, _) => {
                let kin = self
                    .plan
                    .pending_kin(node)
                    .flat_map(|kin| self.program.nodes[kin as usize].operands);
                let missing =
                    { kin }.find(|&operand| matches!(self.plan.value(operand), Value::Unknown));
                return match missing {
                    Some(coordinate) => self.waiting.push(coordinate),
                    None => self.sample(id),
                };
            }
            (Op::Curve, [v, ..]) => {
                elementwise::apply_curve(knots(self.program.tables, node), v, self.store)
            }
            (op, _) => elementwise::apply(op, operands, self.store, &mut self.buffers.lists),
        };
        self.finish(id, value);
    }

    fn coordinates(&mut self, axis: usize) -> Value {
        match self.places {
            Places::Lists(lists) if axis < lists.len() => self
                .store
                .make(1, |out| out.copy_from_slice(&lists[axis][self.start[0]..][..out.len()])),
            Places::Region(region) if axis < region.dimensions => self
                .store
                .make(1 << axis, |out| region.write_coordinates(axis, self.start[axis], out)),
            _ => Value::Uniform(0.0),
        }
    }
}
