//! An octave at any points, each of which hashes the nodes that it needs.

use super::kernel::{Nodes, Parts, Shape};
use super::lanes::apart;
use super::lattice::{Rulers, mix};
use fearless_simd::prelude::*;
use std::marker::PhantomData;

/// A vector of points on a lattice. Lanes are points of one octave, or octaves of one point.
#[derive(Clone, Copy)]
pub(super) struct Sample<S: Simd> {
    lines: [[S::u32s; 4]; 3],
    places: [S::f32s; 3],
    /// A scale, which [`evaluate`] replaces by the octave.
    pub value: S::f32s,
}

impl<S: Simd> Sample<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::f32s::splat(simd, 0.0);
        Sample { lines: [[zero.to_bits(); 4]; 3], places: [zero; 3], value: zero }
    }

    #[inline(always)]
    pub fn place<K: Shape>(&mut self, axis: usize, rulers: &Rulers<S>, xs: [S::f64s; 2]) {
        let (cells, places) = rulers.split(xs);
        self.places[axis] = places;
        rulers.lines(cells, 0, &mut self.lines[axis][..K::TAPS]);
    }
}

/// A loop of its own: with the placing inside it, it would run at half the speed.
#[inline(always)]
pub(super) fn evaluate<S: Simd, K: Shape>(simd: S, samples: &mut [Sample<S>]) {
    apart(
        simd,
        #[inline(always)]
        move || {
            for Sample { lines, places, value } in &mut *samples {
                *value = K::octave(&Hashed::<S, K>(lines, PhantomData), *places, *value);
            }
        },
    );
}

struct Hashed<'a, S: Simd, K>(&'a [[S::u32s; 4]; 3], PhantomData<K>);

impl<S: Simd, K: Shape> Hashed<'_, S, K> {
    #[inline(always)]
    fn node(x: S::u32s, y: S::u32s, z: S::u32s) -> Parts<S> {
        K::node::<S>(mix(x ^ if K::D == 2 { y } else { y ^ z }))
    }
}

impl<S: Simd, K: Shape> Nodes<S> for Hashed<'_, S, K> {
    #[inline(always)]
    fn at(&self, [x, y, z]: [usize; 3]) -> Parts<S> {
        Self::node(self.0[0][x], self.0[1][y], self.0[2][z])
    }

    #[inline(always)]
    fn along(&self, marks: [S::mask32s; 3], _count: usize) -> Parts<S> {
        let [xs, ys, zs] = self.0;
        let (x, y) = (marks[0].select(xs[1], xs[0]), marks[1].select(ys[1], ys[0]));
        Self::node(x, y, marks[2].select(zs[1], zs[0]))
    }
}
