//! 32 independent sfc32 lanes, whose outputs take turns.

use super::sfc::step32;
use super::{Engine, Range, exact_words};
use crate::Result;
use crate::key::{Domain, Key};
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};

const LANES: usize = 32;
const HALF: usize = LANES / 2;

/// One array for each of a, b, c and the counter. Lane 0 always makes the next output.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Sfc32Wide([[u32; LANES]; 4]);

impl Sfc32Wide {
    #[inline(always)]
    fn lane(&self, lane: usize) -> [u32; 4] {
        let [a, b, c, counter] = &self.0;
        [a[lane], b[lane], c[lane], counter[lane]]
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, state: [u32; 4]) {
        let [a, b, c, counter] = &mut self.0;
        [a[lane], b[lane], c[lane], counter[lane]] = state;
    }

    /// Half of the lanes at a time fit in the registers of AVX2.
    #[inline(always)]
    fn fill_columns(&mut self, first: usize, rows: &mut [[u32; LANES]]) {
        let mut half = [[0; HALF]; 4];
        for word in 0..4 {
            half[word].copy_from_slice(&self.0[word][first..][..HALF]);
        }
        let [a, b, c, n] = &mut half;
        for row in rows {
            for (lane, slot) in row[first..][..HALF].iter_mut().enumerate() {
                (*slot, [a[lane], b[lane], c[lane], n[lane]]) =
                    step32([a[lane], b[lane], c[lane], n[lane]]);
            }
        }
        for word in 0..4 {
            self.0[word][first..][..HALF].copy_from_slice(&half[word]);
        }
    }

    /// Steps as many of the first lanes as `row` is long.
    #[inline(always)]
    fn fill_row(&mut self, row: &mut [u32]) {
        for (lane, slot) in row.iter_mut().enumerate() {
            let (output, state) = step32(self.lane(lane));
            self.set_lane(lane, state);
            *slot = output;
        }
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
        (0..LANES).flat_map(|lane| self.lane(lane)).map(u64::from).collect()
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
                for rows in rows.chunks_mut(32) {
                    self.fill_columns(0, rows);
                    self.fill_columns(HALF, rows);
                }
            },
        );
        if !rest.is_empty() {
            self.fill_row(rest);
            self.0.iter_mut().for_each(|words| words.rotate_left(rest.len()));
        }
    }
}
