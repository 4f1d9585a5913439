//! The tests of the core, as one program, since each program costs a build and a link.

mod common;
mod continuity;
mod description;
mod dice;
mod engines;
mod extremes;
mod fit;
mod frozen;
mod games;
mod golden;
mod layers;
mod loot;
mod math;
mod properties;
mod recipes;
mod released;
mod seeds;
mod state;
mod value;
mod vectors;
mod worlds;
