//! The memory of a block's values: slots of one size, each of which has some holders.
//!
//! The last number in a slot is repeated to the end of its group. Every lane of every operation then
//! has operands that really occur, so no guard is needed for spare ones.

use super::copy::{Strides, copy, strides};
use super::{Value, renew, widen};
use crate::world::bounds;
use crate::{Result, simd};
use fearless_simd::dispatch;

/// Numbers that go through an operation together.
pub(super) const GROUP: usize = 16;

/// The first three slots are for operands that have to be written out.
const SPARE_SLOTS: usize = 3;

#[derive(Default)]
pub(super) struct Store {
    numbers: Vec<f64>,
    /// Where the first slot starts, which is on a cache line.
    first: usize,
    slot_len: usize,
    holders: Vec<u32>,
    /// The last to be freed is still in the cache.
    free: Vec<u32>,
    /// Of the block.
    pub extent: [usize; 3],
}

impl Store {
    /// Finds room for so many values of so many places. Pages that are never used cost nothing.
    pub fn prepare(&mut self, values: usize, places: usize) -> Result<()> {
        let slots = values + SPARE_SLOTS + 1;
        // An odd number of groups keeps slots from falling on the same lines of the cache.
        self.slot_len = (places.div_ceil(GROUP) | 1) * GROUP;
        widen(&mut self.numbers, slots * self.slot_len + GROUP)?;
        self.first = self.numbers.as_ptr().align_offset(64).min(GROUP);
        renew(&mut self.holders, slots)?;
        renew(&mut self.free, slots)
    }

    pub fn clear(&mut self) {
        self.holders.clear();
        self.holders.extend([1; SPARE_SLOTS]);
        self.free.clear();
    }

    /// The block's extent along some axes, and 1 along the others.
    #[inline(always)]
    pub fn extent_of(&self, axes: u8) -> [usize; 3] {
        [0, 1, 2].map(|axis| if axes >> axis & 1 == 1 { self.extent[axis] } else { 1 })
    }

    #[inline(always)]
    pub fn len(&self, axes: u8) -> usize {
        self.extent_of(axes).iter().product()
    }

    #[inline(always)]
    pub fn take(&mut self) -> u32 {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.holders.push(0);
            self.holders.len() as u32 - 1
        });
        self.holders[slot as usize] = 1;
        slot
    }

    #[inline(always)]
    pub fn share(&mut self, value: Value) -> Value {
        if let Value::Varied { slot, .. } = value {
            self.holders[slot as usize] += 1;
        }
        value
    }

    #[inline(always)]
    pub fn release(&mut self, value: Value) {
        if let Value::Varied { slot, .. } = value {
            self.holders[slot as usize] -= 1;
            if self.holders[slot as usize] == 0 {
                self.free.push(slot);
            }
        }
    }

    #[inline(always)]
    pub fn groups(&mut self) -> &mut [[f64; GROUP]] {
        self.numbers[self.first..].as_chunks_mut().0
    }

    #[inline(always)]
    pub fn first_group(&self, slot: u32) -> usize {
        slot as usize * (self.slot_len / GROUP)
    }

    #[inline(always)]
    fn slot(&self, slot: u32) -> &[f64] {
        &self.numbers[self.first + slot as usize * self.slot_len..][..self.slot_len]
    }

    /// A value's numbers, and how far apart they are along each axis.
    #[inline(always)]
    pub fn read<'a>(&'a self, value: &'a Value) -> (&'a [f64], Strides) {
        match value {
            &Value::Varied { slot, axes } => {
                (&self.slot(slot)[..self.len(axes)], strides(self.extent_of(axes)))
            }
            Value::Uniform(number) => (std::slice::from_ref(number), [0; 3]),
            Value::Unknown => unreachable!("it is read once it is known"),
        }
    }

    /// The least and the greatest of a varied value's numbers.
    pub fn bounds(&self, value: Value) -> [f64; 2] {
        let Value::Varied { slot, axes } = value else { unreachable!("it is varied") };
        let numbers = &self.slot(slot)[..self.len(axes).next_multiple_of(GROUP)];
        dispatch!(simd::level(), simd => bounds(simd, numbers))
    }

    /// A new value, whose numbers `write` gives.
    #[inline(always)]
    pub fn make(&mut self, axes: u8, write: impl FnOnce(&mut [f64])) -> Value {
        let (slot, len) = (self.take(), self.len(axes));
        let numbers = &mut self.numbers[self.first + slot as usize * self.slot_len..];
        write(&mut numbers[..len]);
        pad(numbers, len);
        self.settled(slot, axes)
    }

    /// A slot that has just been written, or its one number if they are all the same.
    #[inline(always)]
    pub fn settled(&mut self, slot: u32, axes: u8) -> Value {
        let (numbers, value) = (
            &self.slot(slot)[..self.len(axes).next_multiple_of(GROUP)],
            Value::Varied { slot, axes },
        );
        let (first, groups) = (numbers[0], numbers.as_chunks::<GROUP>().0);
        let differs = |group: &[f64; GROUP]| {
            group.iter().fold(0, |bits, &number| bits | u64::from(number != first).wrapping_neg())
                != 0
        };
        if numbers[numbers.len() - 1] != first || groups.iter().any(differs) {
            return value;
        }
        self.release(value);
        Value::Uniform(first)
    }

    /// The groups that an operation along `axes` reads over and over for an operand. If the
    /// operand's own will not do, it is written out in the spare slot of that number.
    #[inline(always)]
    pub fn cycle(&mut self, value: Value, axes: u8, spare: u32) -> std::ops::Range<usize> {
        let (start, len) = (self.first_group(spare), self.len(value.axes()));
        let Value::Varied { slot, axes: own } = value else {
            self.groups()[start] = [self.read(&value).0[0]; GROUP];
            return start..start + 1;
        };
        let repeats_whole =
            own < (axes & !own) & (axes & !own).wrapping_neg() && len.is_multiple_of(GROUP);
        if own == axes || repeats_whole {
            return self.first_group(slot)..self.first_group(slot) + len.div_ceil(GROUP);
        }
        let (extent, from, len) =
            (self.extent_of(axes), strides(self.extent_of(own)), self.len(axes));
        let (spares, rest) = self.numbers[self.first..].split_at_mut(slot as usize * self.slot_len);
        let out = &mut spares[start * GROUP..];
        copy(extent, (rest, from), (out, strides(extent)), |number| number);
        pad(out, len);
        start..start + len.div_ceil(GROUP)
    }
}

#[inline(always)]
fn pad(numbers: &mut [f64], len: usize) {
    let last = numbers[len - 1];
    numbers[len..len.next_multiple_of(GROUP)].fill(last);
}
