//! Sources in a block.
//!
//! If each coordinate follows an axis of its own, the source is swept as a grid. Moves of it by whole
//! steps then overlap that grid, and one that is a little wider gives them all.

use super::super::op::Op;
use super::super::program::{Id, Node, sampler, table};
use super::blocks::Block;
use super::copy::{Strides, copy, strides};
use super::{Value, renew, widen};
use crate::Result;
use crate::math::within;
use crate::world::{Sampler, at_floor};

/// The most that moves may widen a grid along an axis.
const MARGIN: usize = 16;

/// The most that a widened grid may have, for each place of a block.
const WIDENING: usize = 3;

#[derive(Default)]
pub(super) struct Buffers {
    /// Coordinates, or the arguments of a function.
    pub lists: [Vec<f64>; 3],
    results: Vec<f32>,
    /// Samples that are made together, and where each starts, from the first one's start.
    members: Vec<(Id, [isize; 3])>,
}

impl Buffers {
    pub fn prepare(&mut self, places: usize) -> Result<()> {
        self.lists.iter_mut().try_for_each(|list| widen(list, places + 2 * MARGIN))?;
        renew(&mut self.members, 64)?;
        widen(&mut self.results, 3 * WIDENING * places)
    }
}

/// Part of a buffer that can grow at both ends. It counts from where it first started.
#[derive(Clone, Copy)]
struct Stretch {
    start: isize,
    end: isize,
}

impl Stretch {
    fn range(self) -> std::ops::Range<usize> {
        MARGIN.wrapping_add_signed(self.start)..MARGIN.wrapping_add_signed(self.end)
    }

    /// Where `list` would start, if it shares most of its coordinates with those in `buffer`.
    fn find(self, buffer: &[f64], list: &[f64]) -> Option<isize> {
        let (len, reach) = (list.len() as isize, (list.len() / 2).min(MARGIN / 2) as isize);
        let fits = |&start: &isize| {
            let shared = Stretch { start: self.start.max(start), end: self.end.min(start + len) };
            buffer[shared.range()]
                .iter()
                .eq(&list[(shared.start - start) as usize..(shared.end - start) as usize])
        };
        (0..=reach).flat_map(|distance| [distance, -distance]).find(fits)
    }
}

impl Block<'_> {
    /// Finishes a sample or a `random` that is not uniform, and any of its kin that come with it.
    pub fn sample(&mut self, id: Id) {
        let node = &self.program.nodes[id as usize];
        let along = node.operands.map(|operand| self.plan.value(operand).axes());
        let axes = along[0] | along[1] | along[2];
        let is_grid =
            along.iter().all(|own| own.count_ones() <= 1) && along.iter().sum::<u8>() == axes;
        if node.op() == Op::Random || node.part().is_site() {
            return self.sample_doubles(id, axes);
        }
        let sampler = sampler(self.program.tables, node);
        self.buffers.members.clear();
        let layout =
            if is_grid { self.sweep(id, sampler, along) } else { self.visit(id, sampler, axes) };
        for index in 0..self.buffers.members.len() {
            let (member, start) = self.buffers.members[index];
            let (extent, part) =
                (self.store.extent_of(axes), self.program.nodes[member as usize].part());
            let first: usize =
                (0..3).map(|axis| start[axis] as usize * layout.coordinates[axis]).sum();
            let from = (&self.buffers.results[first + part.index()..], layout.places);
            let value =
                self.store.make(axes, |out| copy(extent, from, (out, strides(extent)), f64::from));
            self.finish(member, value);
        }
    }

    /// Lists the coordinates of each place along `axes`, and gives their number.
    fn list_places(&mut self, node: &Node, axes: u8, limit: f64) -> usize {
        let extent = self.store.extent_of(axes);
        for (list, &operand) in self.buffers.lists.iter_mut().zip(node.operands()) {
            let value = self.plan.value(operand);
            copy(extent, self.store.read(&value), (list, strides(extent)), |x| {
                within(x, -limit, limit)
            });
        }
        self.store.len(axes)
    }

    /// For those whose results are too fine for 32 bits.
    fn sample_doubles(&mut self, id: Id, axes: u8) {
        let (node, tables) = (&self.program.nodes[id as usize], self.program.tables);
        let sampler = (node.op() == Op::Sample).then(|| sampler(tables, node));
        let len = self.list_places(node, axes, sampler.map_or(f64::MAX, Sampler::limit));
        let lists = self.buffers.lists.each_ref().map(|list| &list[..len]);
        let value = self.store.make(axes, |out| match sampler {
            Some(sampler) => sampler.sites(&lists[..node.operands().len()], out),
            None => {
                let mut at = at_floor(*table(tables, node.data));
                out.iter_mut()
                    .enumerate()
                    .for_each(|(index, slot)| *slot = at(lists.map(|list| list[index])));
            }
        });
        self.finish(id, value);
    }

    fn visit(&mut self, id: Id, sampler: Sampler, axes: u8) -> Layout {
        let nodes = self.program.nodes;
        let node = &nodes[id as usize];
        let len = self.list_places(node, axes, sampler.limit());
        let Buffers { lists, results, members } = &mut *self.buffers;
        let twins = self
            .plan
            .pending_kin(node)
            .filter(|&kin| kin != id && nodes[kin as usize].operands == node.operands);
        members.extend(twins.chain([id]).map(|member| (member, [0; 3])));
        let lists = lists.each_ref().map(|list| &list[..len]);
        sampler.visit(&lists[..node.operands().len()], &mut results[..len * sampler.parts()]);
        Layout {
            coordinates: [0; 3],
            places: strides(self.store.extent_of(axes)).map(|stride| stride * sampler.parts()),
        }
    }

    /// `along` has the axis that each coordinate follows, if any.
    fn sweep(&mut self, id: Id, sampler: Sampler, along: [u8; 3]) -> Layout {
        let (nodes, Buffers { lists, results, members }) = (self.program.nodes, &mut *self.buffers);
        let (node, limit) = (&nodes[id as usize], sampler.limit());
        let mut stretches =
            along.map(|axes| Stretch { start: 0, end: self.store.len(axes) as isize });
        let places = self.store.len(along[0] | along[1] | along[2]);
        for member in [id].into_iter().chain(self.plan.pending_kin(node).filter(|&kin| kin != id)) {
            let values = nodes[member as usize].operands.map(|operand| self.plan.value(operand));
            if values.map(Value::axes) != along {
                continue;
            }
            let own = values.each_ref().map(|value| self.store.read(value).0);
            let find = |axis: usize| {
                if member == id { Some(0) } else { stretches[axis].find(&lists[axis], own[axis]) }
            };
            let [Some(x), Some(y), Some(z)] = [0, 1, 2].map(find) else { continue };
            let (starts, mut wider) = ([x, y, z], stretches);
            for ((wider, start), list) in wider.iter_mut().zip(starts).zip(own) {
                *wider = Stretch {
                    start: wider.start.min(start),
                    end: wider.end.max(start + list.len() as isize),
                };
            }
            if wider.iter().map(|stretch| stretch.range().len()).product::<usize>()
                <= WIDENING * places
            {
                for ((buffer, start), list) in lists.iter_mut().zip(starts).zip(own) {
                    buffer[MARGIN.wrapping_add_signed(start)..][..list.len()].copy_from_slice(list);
                }
                stretches = wider;
                members.push((member, starts));
            }
        }
        for (axis, (list, stretch)) in lists.iter_mut().zip(stretches).enumerate() {
            list[stretch.range()].iter_mut().for_each(|x| *x = within(*x, -limit, limit));
            members.iter_mut().for_each(|(_, starts)| starts[axis] -= stretch.start);
        }
        let lists: [&[f64]; 3] = std::array::from_fn(|axis| &lists[axis][stretches[axis].range()]);
        let ([width, height, depth], parts) = (lists.map(<[f64]>::len), sampler.parts());
        sampler
            .sweep(&lists[..node.operands().len()], &mut results[..width * height * depth * parts]);
        let coordinates = [parts, width * parts, width * height * parts];
        let stride = |axis: u8| {
            (0..3)
                .find(|&coordinate| along[coordinate] == 1 << axis)
                .map_or(0, |coordinate| coordinates[coordinate])
        };
        Layout { coordinates, places: [0, 1, 2].map(stride) }
    }
}

/// How far apart a source's results are, along each of its coordinates and each axis of the block.
struct Layout {
    coordinates: Strides,
    places: Strides,
}
