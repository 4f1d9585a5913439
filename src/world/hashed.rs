//! The nodes around any points, each hashed as it is needed.

use super::kernel::{Nodes, Parts, Shape};
use super::lattice::mix;
use fearless_simd::prelude::*;
use std::marker::PhantomData;

/// It holds a function from an axis and a step to the lines of that node.
pub(super) struct Hashed<K, L>(L, PhantomData<K>);

impl<K: Shape, L> Hashed<K, L> {
    #[inline(always)]
    pub fn new<U>(lines: L) -> Self
    where
        L: Fn(usize, usize) -> U,
    {
        Hashed(lines, PhantomData)
    }

    #[inline(always)]
    fn node<S: Simd>(x: S::u32s, y: S::u32s, z: S::u32s) -> Parts<S> {
        K::node::<S>(mix(x ^ if K::D == 2 { y } else { y ^ z }))
    }
}

impl<S: Simd, K: Shape, L: Fn(usize, usize) -> S::u32s> Nodes<S> for Hashed<K, L> {
    #[inline(always)]
    fn at(&self, [x, y, z]: [usize; 3]) -> Parts<S> {
        Self::node::<S>(self.0(0, x), self.0(1, y), self.0(2, z))
    }

    #[inline(always)]
    fn along(&self, marks: [S::mask32s; 3], _count: usize) -> Parts<S> {
        let x = marks[0].select(self.0(0, 1), self.0(0, 0));
        let y = marks[1].select(self.0(1, 1), self.0(1, 0));
        Self::node::<S>(x, y, marks[2].select(self.0(2, 1), self.0(2, 0)))
    }
}
