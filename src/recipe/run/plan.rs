//! The nodes that one call may need, and how many others wait for each, so that the memory of a
//! node's values is used again as soon as it can be.
//!
//! Blocks come in stacks along one axis. A node that does not depend on that axis is *kept*: it is
//! worked out once for a whole stack, as a height is for a column of voxels.

use super::super::op::Op;
use super::super::program::{Id, Node};
use super::store::Store;
use super::{RECIPE, Value, renew};
use crate::Result;
use crate::memory::too_large;

#[derive(Default)]
pub(super) struct Plan {
    states: Vec<State>,
    /// It counts the calls, so that none has to clear the states of the last.
    call: u64,
    pub roots: Vec<Id>,
    /// All that the roots may need, but for constants.
    pub needed: Vec<Id>,
    released: Vec<Id>,
    /// The bit of the axis along which blocks are stacked, or 0.
    pub stacking: u8,
}

#[derive(Clone, Copy, Default)]
struct State {
    call: u64,
    value: Value,
    uses: u32,
    /// The uses that have been neither made nor skipped.
    left: u32,
    /// Of the first of a family: the last call that needed any of it, and the last one that it needed.
    family: (u64, Id),
    /// The one that was needed before this one, or 0.
    kin: Id,
}

impl Plan {
    /// For the roots that it now holds.
    pub fn make(&mut self, nodes: &[Node]) -> Result<()> {
        let missing = nodes.len().saturating_sub(self.states.len());
        self.states.try_reserve(missing).map_err(|_| too_large(RECIPE))?;
        self.states.resize(self.states.len() + missing, State::default());
        renew(&mut self.needed, nodes.len())?;
        renew(&mut self.released, nodes.len())?;
        self.call += 1;
        for index in 0..self.roots.len() {
            self.add_use(nodes, self.roots[index]);
        }
        // It stands for each operand that a node does not have.
        self.add_use(nodes, 0);
        let mut done = 0;
        while let Some(&id) = self.needed.get(done) {
            nodes[id as usize].operands().iter().for_each(|&operand| self.add_use(nodes, operand));
            done += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn add_use(&mut self, nodes: &[Node], id: Id) {
        let (node, state) = (&nodes[id as usize], &mut self.states[id as usize]);
        if std::mem::replace(&mut state.call, self.call) == self.call {
            state.uses += 1;
        } else if let Some(value) = node.constant() {
            (state.value, state.uses) = (Value::Uniform(value), 1);
        } else {
            state.uses = 1;
            self.needed.push(id);
            if node.op() == Op::Sample {
                let (call, last) = std::mem::replace(
                    &mut self.states[node.family as usize].family,
                    (self.call, id),
                );
                self.states[id as usize].kin = if call == self.call { last } else { 0 };
            }
        }
    }

    #[inline(always)]
    fn is_stacked(&self, node: &Node) -> bool {
        node.axes & self.stacking != 0
    }

    /// Forgets the last block's values. Those that are kept stay, unless this one starts a stack.
    pub fn begin_block(&mut self, nodes: &[Node], starts_stack: bool) {
        for &id in &self.needed {
            if starts_stack || self.is_stacked(&nodes[id as usize]) {
                let state = &mut self.states[id as usize];
                (state.value, state.left) = (Value::Unknown, state.uses);
            }
        }
    }

    #[inline(always)]
    pub fn value(&self, id: Id) -> Value {
        self.states[id as usize].value
    }

    /// The samples of a node's family that are yet to be made, itself included.
    pub fn pending_kin(&self, node: &Node) -> impl Iterator<Item = Id> {
        const MOST: usize = 32;
        let (last, state) =
            (self.states[node.family as usize].family.1, |id: Id| &self.states[id as usize]);
        let all = std::iter::successors(Some(last), move |&id| {
            Some(state(id).kin).filter(|&kin| kin != 0)
        });
        all.take(MOST)
            .filter(move |&id| matches!(state(id).value, Value::Unknown) && state(id).left > 0)
    }

    /// Gives a node its values, after which it needs none of its operands.
    pub fn finish(&mut self, nodes: &[Node], id: Id, value: Value, store: &mut Store) {
        self.states[id as usize].value = value;
        self.released.push(id);
        self.release_operands(nodes, store);
    }

    /// Says that a root's values have been written.
    pub fn release_root(&mut self, nodes: &[Node], root: Id, store: &mut Store) {
        self.release(nodes, root, self.stacking != 0, store);
        self.release_operands(nodes, store);
    }

    #[inline(always)]
    fn release_operands(&mut self, nodes: &[Node], store: &mut Store) {
        while let Some(id) = self.released.pop() {
            let node = &nodes[id as usize];
            for &operand in node.operands() {
                self.release(nodes, operand, self.is_stacked(node), store);
            }
        }
    }

    #[inline(always)]
    fn release(&mut self, nodes: &[Node], id: Id, by_stacked: bool, store: &mut Store) {
        let node = &nodes[id as usize];
        if node.constant().is_some() || by_stacked && !self.is_stacked(node) {
            return;
        }
        let state = &mut self.states[id as usize];
        state.left -= 1;
        match state.value {
            _ if state.left > 0 => {}
            // It has been skipped.
            Value::Unknown => self.released.push(id),
            value => store.release(value),
        }
    }
}
