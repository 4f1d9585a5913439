//! Values at a place: a hash of the key and coordinates, which draws nothing.

use crate::error::{invalid, require};
use crate::key::{Domain, Key};
use crate::math::{GOLDEN_GAMMA, mix64, within};
use crate::memory::zeroed;
use crate::rng::{generator_methods, unit_f64};
use crate::simd::vectorized;
use crate::{Memory, Result, Rng};

/// The slow, strong hash runs once for a row, and the cells along it need only multiplications.
#[inline(always)]
fn cell(Key([first, second]): Key, x: i64) -> f64 {
    let spread = x.cast_unsigned().wrapping_mul(GOLDEN_GAMMA).wrapping_add(first);
    unit_f64(mix64(spread, second))
}

generator_methods! {
    /// A fixed random number for a place, at least 0 and below 1. It takes no numbers from the
    /// generator, so you can visit places in any order. Pass 0 for `z` in two dimensions.
    pub fn at(&self, x: i64, y: i64, z: i64) -> f64 {
        cell(row(self.key(), y, z), x)
    }
}

impl<M: Memory> Rng<M> {
    /// [`at`](Self::at) for `height` rows of `width` cells, starting at (`x0`, `y0`).
    pub fn grid(&self, x0: i64, y0: i64, width: usize, height: usize, z: i64) -> Result<Vec<f64>> {
        let mut cells = zeroed(self.grid_len(x0, y0, width, height, z)?, "width × height")?;
        self.fill_grid(x0, y0, width, height, z, &mut cells)?;
        Ok(cells)
    }

    /// [`grid`](Self::grid) into an array of exactly `width` × `height` cells.
    pub fn fill_grid(
        &self,
        x0: i64,
        y0: i64,
        width: usize,
        height: usize,
        z: i64,
        out: &mut [f64],
    ) -> Result<()> {
        let (count, given) = (self.grid_len(x0, y0, width, height, z)?, out.len());
        require!(count == given, "out must hold width × height = {count} cells, not {given}");
        fill_rows(self.key(), [x0, y0, z], width, out);
        Ok(())
    }

    /// For bindings, which check the arguments before they find room for the cells.
    #[doc(hidden)]
    pub fn grid_len(
        &self,
        x0: i64,
        y0: i64,
        width: usize,
        height: usize,
        _z: i64,
    ) -> Result<usize> {
        let fits =
            |start: i64, len: usize| start.checked_add_unsigned(len.saturating_sub(1) as u64);
        require!(
            fits(x0, width).is_some(),
            "width {width} from x0 = {x0} goes past the largest coordinate"
        );
        require!(
            fits(y0, height).is_some(),
            "height {height} from y0 = {y0} goes past the largest coordinate"
        );
        // The limit is that of a 64-bit host everywhere, since JavaScript's arrays outgrow its module.
        let count = width.checked_mul(height).filter(|&count| count as u64 <= i64::MAX as u64 / 8);
        count.ok_or_else(|| invalid!("width {width} × height {height} is too many cells"))
    }
}

fn fill_rows(key: Key, [x0, y0, z]: [i64; 3], width: usize, out: &mut [f64]) {
    vectorized(
        #[inline(always)]
        || {
            for (down, cells) in out.chunks_exact_mut(width.max(1)).enumerate() {
                let row = row(key, y0 + down as i64, z);
                for (across, slot) in cells.iter_mut().enumerate() {
                    *slot = cell(row, x0.wrapping_add(across as i64));
                }
            }
        },
    );
}

fn row(key: Key, y: i64, z: i64) -> Key {
    key.hash(Domain::Place, &[y.cast_unsigned(), z.cast_unsigned()], &[])
}

/// [`Rng::at`] of the floor of each coordinate, once that is within ±2^53. It remembers its last row.
pub(crate) fn at_floor(key: Key) -> impl FnMut([f64; 3]) -> f64 {
    const LIMIT: f64 = (1u64 << 53) as f64;
    let mut last = None;
    move |place| {
        let [x, y, z] = place
            .map(|x| within(x, -LIMIT, LIMIT))
            .map(|x| x as i64 - i64::from(x as i64 as f64 > x));
        let row = match last {
            Some((known, row)) if known == [y, z] => row,
            _ => last.insert(([y, z], row(key, y, z))).1,
        };
        cell(row, x)
    }
}
