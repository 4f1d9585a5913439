//! The memory that bulk calls work in.
//!
//! It is too large for a game's small stacks, too slow to clear for each chunk, and a fill may not
//! allocate. So calls borrow from a fixed set, whose pages cost nothing until they are first used.

use super::batch::{Batch, Planes};
use super::lanes::Aligned;
use super::layer::{Layer, NodeRows};
use super::pillars::Stages;
use super::scattered::Run;
use super::sweep::{GROUP, NUMBERS};
use super::table::Blocks;
use super::tile::Tile;
use super::voronoi::Lists;
use crate::pool::{Pool, SLOTS};
use bytemuck::Zeroable;
use std::sync::{Mutex, MutexGuard};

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

static ALL: Pool<Scratch> = Pool([const { Mutex::new(bytemuck::zeroed()) }; SLOTS]);

pub(super) fn borrow() -> MutexGuard<'static, Scratch> {
    ALL.borrow()
}
