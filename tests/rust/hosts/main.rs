//! What a game asks of a library in its process. These tests are a program of their own, because
//! they replace the allocator, and because other tests of dice would empty the cache of odds.

#![allow(unsafe_code)]

mod allocator;
#[path = "../worlds/fields.rs"]
mod fields;
#[path = "../common/levels.rs"]
mod levels;
mod memory;
#[path = "../recipes/random.rs"]
mod random;
mod recipes;
mod worlds;
