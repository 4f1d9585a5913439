//! A loaded recipe as flat data: its operations, the tables that they read, and its names.

use super::op::{Knots, Op};
use super::read::lex::TEXT;
use crate::memory::too_large;
use crate::world::{Part, Sampler};
use crate::{Result, Scatter};
use bytemuck::{Contiguous, Pod, Zeroable, cast_slice, from_bytes};

/// The index of a node. Operands come before the nodes that use them.
pub(super) type Id = u32;

/// The largest coordinate that a caller may give.
pub(super) const LIMIT: f64 = 1e30;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    /// The bits of a constant, the number of an axis, or where its table starts.
    pub data: u64,
    /// Those that it does not have are node 0, which is the constant 0.
    pub operands: [Id; 3],
    /// Samples of one family can often be made in one call. It is the first of them.
    pub family: Id,
    pub op: u8,
    pub arity: u8,
    /// A bit for each coordinate that it depends on.
    pub axes: u8,
    /// Which part of `Cells` a sample is.
    pub part: u8,
    /// The length of a curve's table.
    pub knots: u32,
}

impl Node {
    #[inline(always)]
    pub fn op(&self) -> Op {
        Op::from_integer(self.op).expect("it was an operation")
    }

    #[inline(always)]
    pub fn constant(&self) -> Option<f64> {
        (self.op == Op::Constant as u8).then_some(f64::from_bits(self.data))
    }

    #[inline(always)]
    pub fn operands(&self) -> &[Id] {
        &self.operands[..usize::from(self.arity).min(3)]
    }

    pub fn part(&self) -> Part {
        Part::from_integer(self.part).expect("it was a part")
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Contiguous)]
#[repr(u32)]
pub(super) enum Role {
    Field,
    Plain,
    Scatter,
    Cells,
    Function,
}

/// A definition.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    /// Where its name is among the letters, and its length.
    pub name: [u32; 2],
    pub role: u32,
    /// Its value, or what a scatter keeps.
    pub node: Id,
    /// Where a scatter is among the tables.
    pub table: u32,
    /// The index of the entry that is in this one's place in the order of the alphabet.
    pub sorted: u32,
}

impl Entry {
    pub fn role(&self) -> Role {
        Role::from_integer(self.role).expect("it was a role")
    }
}

/// Its own length, the fingerprint, the number of fields, and where the sections after the tables start.
pub(super) const HEAD_SIZE: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Program<'a> {
    pub fingerprint: u32,
    /// The first entries are these, and each role's are in the order of the text.
    pub fields: usize,
    pub nodes: &'a [Node],
    pub entries: &'a [Entry],
    pub tables: &'a [u64],
    /// Each name has a zero after it, for C.
    pub letters: &'a [u8],
}

impl<'a> Program<'a> {
    #[inline(always)]
    pub fn of(memory: &'a [u64]) -> Self {
        let [_, fingerprint, fields, nodes, entries, letters] =
            std::array::from_fn(|index| memory[index] as usize);
        Program {
            fingerprint: fingerprint as u32,
            fields,
            tables: &memory[..nodes],
            nodes: cast_slice(&memory[nodes..entries]),
            entries: cast_slice(&memory[entries..letters]),
            letters: cast_slice(&memory[letters..]),
        }
    }

    /// Finishes the memory of one, which so far has room for its head and then its tables.
    pub fn lay_out(
        mut memory: Vec<u64>,
        fingerprint: u32,
        nodes: &[Node],
        entries: &[Entry],
        letters: &[u8],
    ) -> Result<Vec<u64>> {
        let sections: [&[u8]; 3] = [cast_slice(nodes), cast_slice(entries), letters];
        let more = sections.iter().map(|bytes| bytes.len().div_ceil(8)).sum();
        memory.try_reserve_exact(more).map_err(|_| too_large(TEXT))?;
        let [nodes_start, entries_start, letters_start] = sections.map(|bytes| {
            let start = memory.len();
            memory.resize(start + bytes.len().div_ceil(8), 0);
            bytemuck::cast_slice_mut(&mut memory[start..])[..bytes.len()].copy_from_slice(bytes);
            start
        });
        let fields = entries.partition_point(|entry| entry.role() == Role::Field);
        let head =
            [memory.len(), fingerprint as usize, fields, nodes_start, entries_start, letters_start];
        memory[..HEAD_SIZE].copy_from_slice(&head.map(|number| number as u64));
        Ok(memory)
    }

    fn spelling(&self, entry: &Entry) -> &'a [u8] {
        &self.letters[entry.name[0] as usize..][..entry.name[1] as usize]
    }

    pub fn name(&self, entry: &Entry) -> &'a str {
        std::str::from_utf8(self.spelling(entry)).expect("names are ASCII")
    }

    pub fn find(&self, name: &str) -> Option<&'a Entry> {
        let entry = |place: &Entry| &self.entries[place.sorted as usize];
        let found =
            self.entries.binary_search_by(|place| self.spelling(entry(place)).cmp(name.as_bytes()));
        found.ok().map(|place| entry(&self.entries[place]))
    }

    pub fn scatter(&self, entry: &Entry) -> Scatter {
        Scatter(*table(self.tables, entry.table.into()))
    }

    pub fn with_role(self, role: Role) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().filter(move |entry| entry.role() == role)
    }
}

/// The object that starts at a word of the tables.
#[inline(always)]
pub(super) fn table<T: Pod>(tables: &[u64], start: u64) -> &T {
    from_bytes(cast_slice(&tables[start as usize..][..size_of::<T>() / 8]))
}

#[inline(always)]
pub(super) fn knots<'a>(tables: &'a [u64], node: &Node) -> &'a Knots {
    cast_slice(&tables[node.data as usize..][..4 * node.knots as usize])
}

#[inline(always)]
pub(super) fn sampler<'a>(tables: &'a [u64], node: &Node) -> Sampler<'a> {
    match node.part() {
        Part::Noise => Sampler::Noise(table(tables, node.data)),
        part => Sampler::Cells(table(tables, node.data), part),
    }
}
