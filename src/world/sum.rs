//! A sum of folded octaves, and its value at one point.

use super::hashed::Hashed;
use super::kernel::{Shape, skew, with_shape};
use super::kind::NoiseKind;
use super::lanes::{Aligned, load, starts, store};
use super::lattice::Lattice;
use super::octaves::{MAX_OCTAVES, Octaves};
use crate::simd;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use std::ops::{Add, Mul};

/// What is done to each octave of [`Noise`](crate::Noise) before they are added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fold {
    /// Nothing: rolling hills.
    #[default]
    None = 0,
    /// Sharp crests where the octave crosses zero, and round valleys: mountain ranges.
    Ridged = 1,
    /// The negative of `Ridged`, with sharp creases and round tops: clouds and dunes.
    Billow = 2,
}

#[derive(Clone, Copy)]
pub(super) struct Sum<'a> {
    pub kind: NoiseKind,
    pub fold: Fold,
    pub octaves: &'a Octaves,
    /// Which of them it adds.
    pub first: usize,
    pub end: usize,
}

/// How an octave becomes a term of the sum.
#[derive(Clone, Copy)]
pub(super) struct Factors<F> {
    /// What its kernel multiplies by.
    pub scale: F,
    /// Of its crests, if it is folded.
    pub height: Option<F>,
}

/// An octave's term. A folded one adds `height` where it is 0, and less elsewhere. Octaves seldom go
/// far from 0, so the fourth power centres the result where 1 − |value| would crowd the top.
#[inline(always)]
pub(super) fn fold<S: Simd, F: SimdFloat<S, Element = f32>>(value: F, height: Option<F>) -> F {
    let Some(height) = height else { return value };
    let left = F::splat(value.token(), 1.0) - value.abs();
    let squared = left * left;
    squared * squared * height
}

impl Sum<'_> {
    /// What the octaves are added to.
    #[inline(always)]
    pub fn base(&self) -> f32 {
        match self.fold {
            Fold::None => 0.0,
            Fold::Ridged => -1.0,
            Fold::Billow => 1.0,
        }
    }

    #[inline(always)]
    pub fn is_folded(&self) -> bool {
        self.fold != Fold::None
    }

    #[inline(always)]
    pub fn lattice(&self, octave: usize) -> Lattice {
        let ruler = |axis| self.octaves.ruler(octave, axis);
        [ruler(0), ruler(1), ruler(2)]
    }

    #[inline(always)]
    pub fn factors<K: Shape, F>(&self, amplitude: F) -> Factors<F>
    where
        F: Copy + Mul<f32, Output = F> + Add<f32, Output = F>,
    {
        let share = match (self.fold, K::KIND) {
            (Fold::None, _) => amplitude,
            // It spreads twice as wide as the others.
            (_, NoiseKind::Simplex) => amplitude * 0.0 + 0.5,
            _ => amplitude * 0.0 + 1.0,
        };
        let height = self.is_folded().then_some(amplitude * (-2.0 * self.base()));
        Factors { scale: share * K::KIND.norm(K::D), height }
    }

    #[inline(always)]
    pub fn at(&self, point: &[f64]) -> f32 {
        let Aligned(terms) = &mut Aligned([0.0; MAX_OCTAVES]);
        self.terms(point, terms);
        terms[self.first..self.end].iter().fold(self.base(), |sum, term| sum + term)
    }

    /// What each octave adds at `point`.
    #[inline(never)]
    pub fn terms(&self, point: &[f64], out: &mut [f32; MAX_OCTAVES]) {
        with_shape!(self.kind, point.len(), [Smooth, Perlin, Simplex], K => {
            dispatch!(simd::level(), simd => self.terms_with::<_, K>(simd, point, out));
        });
    }

    #[inline(always)]
    fn terms_with<S: Simd, K: Shape>(&self, simd: S, at: &[f64], out: &mut [f32; MAX_OCTAVES]) {
        // A copy would load two coordinates at once, which waits for the caller's two stores.
        let point = &at[..K::D];
        let shift = (K::KIND == NoiseKind::Simplex).then(|| skew(point));
        for first in starts::<S>(self.end.min(MAX_OCTAVES)) {
            let factors = self.factors::<K, S::f32s>(load(simd, &self.octaves.amplitudes, first));
            let (mut places, mut lines) = ([factors.scale; 3], [[S::u32s::splat(simd, 0); 4]; 3]);
            for (axis, &x) in point.iter().enumerate() {
                let x = S::f64s::splat(simd, shift.map_or(x, |shift| x + shift));
                let rulers = self.octaves.rulers(simd, first, axis);
                let (cells, place) = rulers.split([x; 2]);
                rulers.lines(rulers.nodes(cells, 0), &mut lines[axis][..K::TAPS]);
                places[axis] = place;
            }
            let nodes = Hashed::<K, _>::new(|axis, step| lines[axis][step]);
            store(fold(K::octave::<S>(&nodes, places, factors.scale), factors.height), out, first);
        }
    }
}
