//! The quantiles of a noise, from a histogram of its values at fixed places.
//!
//! No formula covers every kind, fold and sum of octaves. A warp moves values about without
//! changing their shares, so it is left out.

use super::batch::BATCH;
use super::scattered::sum_batch;
use super::scratch::{self, Scratch};
use super::space::Space;
use super::sum::Sum;
use crate::math::{GOLDEN_GAMMA, floor, mix64};
use crate::rng::unit_f64;

/// With this many, about one noise in a million has a share that is out by 0.015.
const SAMPLES: usize = 1 << 15;

/// The side of the sampled square or cube, in features. Samples are then all but independent.
const SIDE: f64 = 4096.0;

const BINS_A_UNIT: usize = 512;

pub(super) fn estimate(sum: &Sum, space: &Space, share: f64, dimensions: usize) -> f32 {
    if share == 0.0 || share == 1.0 {
        return (2.0 * share - 1.0) as f32;
    }
    // The last bin is for 1 itself.
    let mut counts = [0u16; 2 * BINS_A_UNIT + 1];
    let (Scratch { batch, planes, room, .. }, mut state) = (&mut *scratch::borrow(), 0u64);
    for _ in 0..SAMPLES / BATCH {
        for index in 0..BATCH {
            for xs in &mut batch.axes[..dimensions] {
                state = state.wrapping_add(GOLDEN_GAMMA);
                xs[index] = unit_f64(mix64(state, 0)) * (space.size * SIDE);
            }
        }
        batch.close(dimensions, BATCH);
        batch.reduce(space.periods);
        sum_batch(sum, batch, &mut planes.0[0], room);
        for &value in &planes.0[0][..BATCH] {
            counts[floor((f64::from(value) + 1.0) * BINS_A_UNIT as f64) as usize] += 1;
        }
    }
    let mut rank = share * SAMPLES as f64;
    for (bin, count) in counts[..2 * BINS_A_UNIT].iter().map(|&count| f64::from(count)).enumerate()
    {
        if rank < count {
            return ((bin as f64 + rank / count) / BINS_A_UNIT as f64 - 1.0) as f32;
        }
        rank -= count;
    }
    1.0
}
