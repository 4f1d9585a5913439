//! The memory that bulk calls work in.
//!
//! It is too large for a game's small stacks, too slow to clear for each chunk, and a fill may not
//! allocate. Memory that belongs to a thread would have to be freed after a host has unloaded the
//! library. So calls borrow from a fixed set, whose pages cost nothing until they are first used.
//! Nothing that an earlier call left there reaches a result.

use super::batch::{Batch, Planes};
use super::lanes::Aligned;
use super::layer::{Layer, NodeRows};
use super::pillars::Stages;
use super::scattered::Run;
use super::sweep::{GROUP, NUMBERS};
use super::table::Blocks;
use super::tile::Tile;
use super::voronoi::Lists;
use bytemuck::Zeroable;
use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, TryLockError};

/// More threads than this take turns.
const SLOTS: usize = if cfg!(all(target_family = "wasm", not(target_feature = "atomics"))) {
    1
} else if usize::BITS == 32 {
    16
} else {
    64
};

#[derive(Zeroable)]
pub(super) struct Scratch {
    pub tile: Tile,
    pub batch: Batch,
    pub planes: Planes,
    pub room: Room,
}

/// What a field needs besides its points and its results.
#[derive(Zeroable)]
pub(super) struct Room {
    /// The terms of a sweep, or a table of nodes.
    pub numbers: Aligned<[f32; NUMBERS]>,
    pub layers: [Layer; GROUP],
    pub node_rows: NodeRows,
    pub stages: Aligned<Stages>,
    pub run: Run,
    pub blocks: Blocks,
    pub lists: Lists,
}

static ALL: [Mutex<Scratch>; SLOTS] = [const { Mutex::new(bytemuck::zeroed()) }; SLOTS];

thread_local! {
    /// The one that this thread had last, which its core still has in the cache.
    static LAST: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn borrow() -> MutexGuard<'static, Scratch> {
    loop {
        for _ in 0..SLOTS {
            match ALL[LAST.get()].try_lock() {
                Ok(scratch) => return scratch,
                Err(TryLockError::Poisoned(scratch)) => return scratch.into_inner(),
                Err(TryLockError::WouldBlock) => LAST.set((LAST.get() + 1) % SLOTS),
            }
        }
        std::thread::yield_now();
    }
}
