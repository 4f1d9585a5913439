//! Where a field is defined, where it repeats, and how it is bent.

use super::warp::Warp;
use super::{between, coordinates, is_within, period};
use crate::Result;
use crate::error::require;
use crate::key::Key;
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};

/// The largest coordinate, in finest features. Warped and skewed, it stays below 2^51 cells.
const MAX_FEATURES: f64 = (1u64 << 48) as f64;

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Space {
    pub size: f64,
    pub limit: f64,
    /// 0 for an axis that has none.
    pub periods: [f64; 3],
    pub warp: Warp,
}

impl Space {
    /// The finest features are `spread` times smaller than `size`.
    pub fn new(key: Key, size: f64, spread: f64, warp: f64, periods: [f64; 3]) -> Result<Space> {
        let limit = size / spread * MAX_FEATURES;
        between("warp", warp, 0.0, limit)?;
        let periods = period::checked(periods, ("size", size), limit)?;
        Ok(Space { size, limit, periods, warp: Warp::new(key, size, warp, periods) })
    }

    /// Checks a point, and bends it.
    #[inline(always)]
    pub fn locate(&self, point: &mut [f64]) -> Result<()> {
        coordinates(point, "", self.limit).map(|()| self.bend(point))
    }

    /// Brings a point into the first period, and warps it.
    #[inline(always)]
    pub fn bend(&self, point: &mut [f64]) {
        for (x, period) in point.iter_mut().zip(self.periods) {
            period::reduce(std::slice::from_mut(x), period);
        }
        if self.warp.is_active() {
            self.warp.bend_point(point);
        }
    }

    pub fn points_len(&self, axes: &[&[f64]]) -> Result<usize> {
        points_len(axes, self.limit)
    }
}

/// The length of lists of coordinates, if they are alike and within the limit.
pub(crate) fn points_len(axes: &[&[f64]], limit: f64) -> Result<usize> {
    let len = axes[0].len();
    for (xs, name) in axes.iter().zip(["xs", "ys", "zs"]) {
        require!(xs.len() == len, "{name} must be as long as xs, {len}, not {}", xs.len());
        // With no early exit, this vectorises.
        let fit = vectorized(
            #[inline(always)]
            || xs.iter().fold(true, |fit, &x| fit & is_within(x, limit)),
        );
        if !fit && let Some(index) = xs.iter().position(|&x| !is_within(x, limit)) {
            between(&format!("{name}[{index}]"), xs[index], -limit, limit)?;
        }
    }
    Ok(len)
}
