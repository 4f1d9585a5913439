//! 32 independent sfc32 lanes, whose outputs take turns.

use super::sfc::step32;
use super::{Engine, Range, exact_words};
use crate::Result;
use crate::key::{Domain, Key};
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};
use std::array::from_fn;

const LANES: usize = 32;
const HALF: usize = LANES / 2;

/// One array for each of a, b, c and the counter. Lane 0 always makes the next output.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Sfc32Wide([[u32; LANES]; 4]);

impl Sfc32Wide {
    fn set_lane(&mut self, lane: usize, state: [u32; 4]) {
        let [a, b, c, n] = &mut self.0;
        [a[lane], b[lane], c[lane], n[lane]] = state;
    }

    /// Half of the lanes at a time fit in the registers of AVX2.
    #[inline(always)]
    fn fill_columns(&mut self, first: usize, rows: &mut [[u32; LANES]]) {
        let mut half: [[u32; HALF]; 4] = from_fn(|word| from_fn(|lane| self.0[word][first + lane]));
        for row in rows {
            step_lanes(&mut half, &mut row[first..][..HALF]);
        }
        for (words, half) in self.0.iter_mut().zip(&half) {
            words[first..][..HALF].copy_from_slice(half);
        }
    }
}

/// Steps as many of the first lanes as `row` is long.
#[inline(always)]
fn step_lanes<const N: usize>([a, b, c, n]: &mut [[u32; N]; 4], row: &mut [u32]) {
    for (i, slot) in row.iter_mut().enumerate() {
        (*slot, [a[i], b[i], c[i], n[i]]) = step32([a[i], b[i], c[i], n[i]]);
    }
}

impl Engine for Sfc32Wide {
    fn range(&self) -> Range {
        Range::U32
    }

    fn expand(&mut self, key: Key) {
        for lane in 0..LANES {
            self.set_lane(lane, key.hash(Domain::Lane, &[lane as u64], &[]).quarters());
        }
    }

    fn words(&self) -> Vec<u64> {
        (0..LANES)
            .flat_map(|lane| self.0.iter().map(move |words| words[lane]))
            .map(u64::from)
            .collect()
    }

    fn set_words(&mut self, words: &[u64]) -> Result<()> {
        let words: [u32; 4 * LANES] = exact_words(words)?;
        for (lane, &state) in words.as_chunks().0.iter().enumerate() {
            self.set_lane(lane, state);
        }
        Ok(())
    }

    fn step(&mut self) -> u64 {
        let mut output = [0];
        self.fill_u32(&mut output);
        output[0].into()
    }

    fn fill_u32(&mut self, out: &mut [u32]) {
        let (rows, rest) = out.as_chunks_mut::<LANES>();
        vectorized(
            #[inline(always)]
            || {
                // Few enough rows to still be in the cache for their second half.
                for rows in rows.chunks_mut(64) {
                    self.fill_columns(0, rows);
                    self.fill_columns(HALF, rows);
                }
            },
        );
        if !rest.is_empty() {
            step_lanes(&mut self.0, rest);
            self.0.iter_mut().for_each(|words| words.rotate_left(rest.len()));
        }
    }
}
