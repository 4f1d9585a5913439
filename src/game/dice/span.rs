//! Ranges of integers: the faces of a die, those that pass a test, and the bounds of a total.

use crate::math::MAX_COUNT;
use bytemuck::{Pod, Zeroable};

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Span {
    pub least: i64,
    pub most: i64,
}

impl Span {
    pub const EMPTY: Span = Span::new(1, 0);

    /// Every language holds these exactly.
    pub const TOTALS: Span = Span::new(-MAX_COUNT.cast_signed(), MAX_COUNT.cast_signed());

    pub const fn new(least: i64, most: i64) -> Span {
        Span { least, most }
    }

    pub const fn only(value: i64) -> Span {
        Span::new(value, value)
    }

    #[inline]
    pub fn contains(self, value: i64) -> bool {
        self.least <= value && value <= self.most
    }

    #[inline]
    pub fn len(self) -> i64 {
        (self.most - self.least + 1).max(0)
    }

    /// The part that is in both.
    pub fn within(self, other: Span) -> Span {
        let both = Span::new(self.least.max(other.least), self.most.min(other.most));
        if both.len() > 0 { both } else { Span::EMPTY }
    }
}
