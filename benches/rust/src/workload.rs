//! What both sides of the races in `worlds` do, and how it is timed.

use std::time::{Duration, Instant};

pub const SIZE: f64 = 64.0;
pub const OCTAVES: u32 = 5;
pub const WARP: f64 = SIZE / 2.0;

/// The length of a list of points.
pub const POINTS: usize = 4096;

/// The side of a square of scattered points, in radii.
pub const SCATTER_SIDE: f64 = 45.0;

/// One axis of points that are spread over a hundred features, in no order.
pub fn coordinates(axis: u64) -> Vec<f64> {
    let multiplier = 0x9E37_79B9_7F4A_7C15u64.wrapping_mul(2 * axis + 1);
    let unit = |index: u64| ((index * index).wrapping_mul(multiplier) >> 40) as f64 / 16_777_216.0;
    (0..POINTS as u64).map(|index| unit(index) * 100.0 * SIZE).collect()
}

/// The best nanoseconds a value in one short turn. `work` makes the chunk at the given place, as
/// a game would walk them, and returns how many values it made.
pub fn turn(work: &mut dyn FnMut([i64; 2]) -> usize) -> f64 {
    let (began, mut best, mut chunk) = (Instant::now(), f64::MAX, 0);
    while began.elapsed() < Duration::from_millis(4) {
        let (start, mut values) = (Instant::now(), 0);
        while values < POINTS {
            values += work([chunk % 37, chunk / 37]);
            chunk += 1;
        }
        best = best.min(start.elapsed().as_secs_f64() * 1e9 / values as f64);
    }
    best
}

/// The nanoseconds a value for one pass over some places, whose costs differ.
pub fn turn_over(places: &[[i64; 2]], work: &mut dyn FnMut([i64; 2]) -> usize) -> f64 {
    let start = Instant::now();
    let values: usize = places.iter().map(|&place| work(place)).sum();
    start.elapsed().as_secs_f64() * 1e9 / values as f64
}
