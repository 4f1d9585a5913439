//! 32 independent sfc32 lanes, whose outputs take turns.

use super::sfc::step32;
use super::{Engine, Range, exact_words};
use crate::Result;
use crate::key::{Domain, Key};
use crate::simd::vectorized;
use bytemuck::{Pod, Zeroable};

const LANES: usize = 32;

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
                let mut lanes = *self;
                for row in rows {
                    lanes.fill_row(row);
                }
                *self = lanes;
            },
        );
        if !rest.is_empty() {
            self.fill_row(rest);
            self.0.iter_mut().for_each(|words| words.rotate_left(rest.len()));
        }
    }
}
