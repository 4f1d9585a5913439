//! Endless worlds: noise, Voronoi cells and scattered points, as functions of a key and a place.
//!
//! `docs/spec/worlds.md` gives the order of every operation. A bulk path may hoist work out of a
//! loop or skip what cannot win, but never reorders arithmetic, so all paths give the same bits.

mod atlas;
mod batch;
mod calls;
mod cells;
mod darts;
mod field;
mod gradient;
mod hashed;
mod kernel;
mod kind;
mod lanes;
mod lattice;
mod layer;
mod names;
mod nearest;
mod noise;
mod octaves;
mod parts;
mod period;
mod pillars;
mod place;
mod positions;
mod quantile;
mod rectangle;
mod region;
mod sampler;
mod scatter;
mod scattered;
mod scratch;
mod shortlist;
mod shuffle;
mod sites;
mod space;
mod sum;
mod sweep;
mod table;
mod ticks;
mod tile;
mod touching;
mod voronoi;
mod warp;

pub use cells::{Cells, CellsOptions};
pub use kind::NoiseKind;
pub use noise::{Noise, NoiseOptions};
pub use scatter::{Scatter, ScatterOptions};
pub use sum::Fold;

pub(crate) use field::holds;
pub(crate) use lanes::bounds;
pub(crate) use place::at_floor;
pub(crate) use region::Region;
pub(crate) use sampler::{Part, Sampler};
pub(crate) use space::points_len;

use crate::Result;
use crate::error::require;
use std::ops::Range;

/// The check of every real parameter.
fn between(name: &str, value: f64, lo: f64, hi: f64) -> Result<()> {
    require!((lo..=hi).contains(&value), "{name} must be from {lo:?} to {hi:?}, not {value:?}");
    Ok(())
}

/// A size, radius or step. No product or ratio of a few of these overflows or is subnormal.
fn length(name: &str, value: f64) -> Result<()> {
    between(name, value, 1e-30, 1e30)
}

/// Checks a point, whose coordinates are called x, y and z and then `suffix`.
#[inline(always)]
pub(crate) fn coordinates(point: &[f64], suffix: &str, limit: f64) -> Result<()> {
    #[cold]
    fn error(axis: &str, suffix: &str, value: f64, limit: f64) -> Result<()> {
        between(&format!("{axis}{suffix}"), value, -limit, limit)
    }
    match point.iter().position(|&value| !is_within(value, limit)) {
        None => Ok(()),
        Some(axis) => error(AXES[axis], suffix, point[axis], limit),
    }
}

#[inline(always)]
fn is_within(value: f64, limit: f64) -> bool {
    value.abs() <= limit
}

const AXES: [&str; 3] = ["x", "y", "z"];

/// `0..len` in pieces of `most`, and what is left.
#[inline(always)]
fn spans(len: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len).step_by(most).map(move |start| start..len.min(start + most))
}

/// `0..len` in as few pieces of at most `most` as it takes, which are about equal.
#[inline(always)]
pub(crate) fn pieces(len: usize, most: usize, unit: usize) -> impl Iterator<Item = Range<usize>> {
    let from =
        move |start: usize| (start < len).then(|| start..start + piece(len - start, most, unit));
    std::iter::successors(from(0), move |last| from(last.end))
}

/// The first of those pieces. It is a multiple of `unit` where it can be.
#[inline(always)]
fn piece(len: usize, most: usize, unit: usize) -> usize {
    if len <= most {
        len
    } else {
        len.div_ceil(len.div_ceil(most)).next_multiple_of(unit).min(most)
    }
}
