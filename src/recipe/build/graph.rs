//! The optimiser. As each operation is added, it works out constants, merges repeats, drops guards
//! that are not needed, and orders a product so that its other factor can be skipped. None of that
//! changes a bit.

use super::super::op::{self, Knots, Op};
use super::super::program::{Entry, HEAD_SIZE, Id, LIMIT, Node};
use super::super::read::lex::TEXT;
use super::memo::{Label, Memo, Topic};
use super::ranges::{Range, around, range, unguarded};
use crate::error::require;
use crate::key::Key;
use crate::memory::{push, reserved, too_large, zeroed};
use crate::{Noise, Result};
use bytemuck::Pod;

const MAX_NODES: usize = 100_000;

/// The first nodes of every graph.
pub(super) const ZERO: Id = 0;
pub(super) const ONE: Id = 1;
pub(super) const HERE: [Id; 3] = [2, 3, 4];

/// What is known of a node's values.
#[derive(Clone, Copy)]
struct Facts {
    range: Range,
    /// The sources under it, where one that is used twice counts twice.
    sources: u32,
    /// Whether it is only ever 0 or 1.
    is_truth: bool,
    /// Whether it may well be 0 over a whole area.
    may_vanish: bool,
}

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    facts: Vec<Facts>,
    pub tables: Vec<u64>,
    pub memo: Memo,
}

impl Graph {
    /// `steps` and `sources` say about how many the text has.
    pub fn new(hash: Key, steps: usize, sources: usize) -> Result<Graph> {
        let (memo, expected) = (Memo::new(hash, 2 * steps)?, (2 * steps).min(MAX_NODES));
        // They are most of a recipe, so they grow into its memory and are never copied.
        let mut tables =
            reserved(HEAD_SIZE + sources * size_of::<Noise>() / 8 + 6 * expected, TEXT)?;
        tables.extend([0; HEAD_SIZE]);
        let mut graph = Graph {
            nodes: reserved(expected, TEXT)?,
            facts: reserved(expected, TEXT)?,
            tables,
            memo,
        };
        graph.number(0.0)?;
        graph.number(1.0)?;
        for axis in 0..3 {
            let node = Node { op: Op::Axis as u8, data: axis, axes: 1 << axis, ..Node::default() };
            graph.add(node, [-LIMIT, LIMIT])?;
        }
        Ok(graph)
    }

    pub fn constant(&self, id: Id) -> Option<f64> {
        self.nodes[id as usize].constant()
    }

    pub fn number(&mut self, value: f64) -> Result<Id> {
        self.add(Node { data: (value + 0.0).to_bits(), ..Node::default() }, [value; 2])
    }

    /// An operation that needs nothing but its operands. Arithmetic is given in its safe form.
    pub fn apply(&mut self, op: Op, operands: &[Id]) -> Result<Id> {
        let mut node = with_operands(op, operands);
        if let [Some(a), Some(b), Some(c)] = node.operands.map(|id| self.constant(id)) {
            return self.number(op.apply([a, b, c]));
        }
        if let Some([v, lo, width]) = self.as_fraction(operands[0]).filter(|_| op == Op::Ease) {
            node = with_operands(Op::Smoothstep, &[v, lo, width]);
        }
        if matches!(op, Op::SafeAdd | Op::SafeMultiply | Op::Equal | Op::Unequal) {
            // A product's first factor is worked out first, and if that is 0 the other is skipped.
            let order = |&id: &Id| {
                (!self.facts[id as usize].may_vanish, self.facts[id as usize].sources, id)
            };
            if order(&operands[1]) < order(&operands[0]) {
                node.operands.swap(0, 1);
            }
        }
        let [a, b, c] = node.operands.map(|id| self.facts[id as usize].range);
        let mut range = range(op, [a, b, c]);
        if op == Op::SafeMultiply && operands[0] == operands[1] {
            range[0] = 0.0;
        }
        self.add(Node { op: unguarded(node.op(), range) as u8, ..node }, range)
    }

    /// The a, b and c of a node that is (a − b) / c with no guards.
    fn as_fraction(&self, id: Id) -> Option<[Id; 3]> {
        let of = |id: Id, op| Some(self.nodes[id as usize]).filter(|node| node.op() == op);
        let [difference, c, _] = of(id, Op::Divide)?.operands;
        of(difference, Op::Subtract).map(|Node { operands: [a, b, _], .. }| [a, b, c])
    }

    /// 1 where a value is not 0.
    pub fn truth(&mut self, id: Id) -> Result<Id> {
        if self.facts[id as usize].is_truth { Ok(id) } else { self.apply(Op::Unequal, &[id, ZERO]) }
    }

    pub fn select(&mut self, test: Id, yes: Id, no: Id) -> Result<Id> {
        let test = self.truth(test)?;
        self.apply(Op::Select, &[test, yes, no])
    }

    /// Its numbers are too small to overflow.
    pub fn curve(&mut self, knots: &Knots, v: Id) -> Result<Id> {
        if let Some(v) = self.constant(v) {
            return self.number(op::curve(knots, [v])[0]);
        }
        let [lo, hi] = around(knots.iter().map(|knot| knot[2]));
        let room = lo.abs() + hi.abs();
        let node = Node {
            data: self.store(knots)?,
            knots: knots.len() as u32,
            ..with_operands(Op::Curve, &[v])
        };
        self.add(node, [lo - room, hi + room])
    }

    /// A value of the source at `table`. `kin` is the same for parts that are worked out together.
    pub fn sample(
        &mut self,
        (op, table): (Op, u64),
        (part, kin): (u8, u8),
        coordinates: &[Id],
        range: Range,
    ) -> Result<Id> {
        let node = Node { data: table, part, ..with_operands(op, coordinates) };
        // Moved samples are kin if each coordinate is a formula of an axis of its own.
        let axes = node.operands.map(|id| u32::from(self.nodes[id as usize].axes));
        let is_formula = |&id: &Id| {
            self.facts[id as usize].sources == 0 && self.nodes[id as usize].axes.count_ones() <= 1
        };
        let is_grid = coordinates.iter().all(is_formula)
            && axes.iter().sum::<u32>() == axes[0] | axes[1] | axes[2];
        let ([a, b, c], kin) = (
            if is_grid { axes } else { node.operands },
            u32::from_le_bytes([kin, node.arity, is_grid.into(), 0]),
        );
        let family = self
            .memo
            .get_or(Label::new(Topic::Family, [a, b, c, kin, 0], table), self.nodes.len() as Id)?;
        self.add(Node { family, ..node }, range)
    }

    /// Adds to the tables, and gives where that starts.
    pub fn store<T: Pod>(&mut self, items: &[T]) -> Result<u64> {
        let (start, words) = (self.tables.len(), bytemuck::cast_slice::<T, u64>(items));
        self.tables.try_reserve(words.len()).map_err(|_| too_large(TEXT))?;
        self.tables.extend(words);
        Ok(start as u64)
    }

    fn add(&mut self, mut node: Node, range: Range) -> Result<Id> {
        let ([a, b, c], kind) =
            (node.operands, u32::from_le_bytes([node.op, node.arity, node.part, 0]));
        let id = self.memo.get_or(
            Label::new(Topic::Node, [a, b, c, kind, 0], node.data),
            self.nodes.len() as Id,
        )?;
        if (id as usize) < self.nodes.len() {
            return Ok(id);
        }
        require!(
            self.nodes.len() < MAX_NODES,
            "the recipe is too large: with its functions and moves written out, it has over {MAX_NODES} operations and constants"
        );
        let mut facts = Facts {
            range,
            sources: 0,
            is_truth: range == [0.0; 2] || range == [1.0; 2],
            may_vanish: range == [0.0; 2],
        };
        if node.arity > 0 {
            let [a, b, c] = node.operands.map(|id| self.facts[id as usize]);
            node.axes =
                node.operands.iter().fold(0, |axes, &id| axes | self.nodes[id as usize].axes);
            let is_source = matches!(node.op(), Op::Sample | Op::Random);
            facts.sources = a
                .sources
                .saturating_add(b.sources)
                .saturating_add(c.sources)
                .saturating_add(is_source.into());
            (facts.is_truth, facts.may_vanish) = match node.op() {
                Op::Less | Op::AtMost | Op::Equal | Op::Unequal => (true, true),
                Op::Multiply | Op::SafeMultiply => {
                    (a.is_truth && b.is_truth, a.may_vanish || b.may_vanish)
                }
                Op::Select => (b.is_truth && c.is_truth, b.may_vanish || c.may_vanish),
                Op::Min | Op::Max => (false, a.may_vanish || b.may_vanish),
                Op::Ease | Op::Smoothstep | Op::Curve | Op::Floor => (false, true),
                // As 1 − smoothstep(…) does.
                Op::Subtract | Op::SafeSubtract => (false, b.may_vanish),
                _ => (false, false),
            };
        }
        push(&mut self.nodes, node, TEXT)?;
        push(&mut self.facts, facts, TEXT)?;
        Ok(id)
    }

    /// The nodes that the entries need, whose ids it changes to suit, and the tables.
    pub fn finish(self, entries: &mut [Entry]) -> Result<(Vec<Node>, Vec<u64>)> {
        let (mut nodes, mut count) = (self.nodes, 0);
        // First 1 for each node that is needed, and then its new id.
        let mut ids = zeroed::<Id>(nodes.len(), TEXT)?;
        for id in entries.iter().map(|entry| entry.node).chain([ZERO]) {
            ids[id as usize] = 1;
        }
        for (id, node) in nodes.iter().enumerate().rev() {
            if ids[id] == 1 {
                node.operands.iter().chain([&node.family]).for_each(|&used| ids[used as usize] = 1);
            }
        }
        for id in 0..nodes.len() {
            if std::mem::replace(&mut ids[id], count) == 1 {
                let Node { operands, family, .. } = nodes[id];
                nodes[count as usize] = Node {
                    operands: operands.map(|id| ids[id as usize]),
                    family: ids[family as usize],
                    ..nodes[id]
                };
                count += 1;
            }
        }
        nodes.truncate(count as usize);
        entries.iter_mut().for_each(|entry| entry.node = ids[entry.node as usize]);
        Ok((nodes, self.tables))
    }
}

fn with_operands(op: Op, operands: &[Id]) -> Node {
    let mut node = Node { op: op as u8, arity: operands.len() as u8, ..Node::default() };
    node.operands[..operands.len()].copy_from_slice(operands);
    node
}
