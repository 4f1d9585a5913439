//! The formulas of one octave. Every path gets its arithmetic from here, and differs only in how it
//! finds the nodes, and in which stages it shares between points.

use super::gradient::{gradient, value};
use super::kind::NoiseKind;
use fearless_simd::prelude::*;

/// A node, or what a stage makes of some. For smooth noise it is a value. For the others it is a
/// gradient, and after a stage a value and its slopes along the axes that are left.
pub(super) type Parts<S> = [<S as Simd>::f32s; 3];

/// The nodes around a vector of points.
pub(super) trait Nodes<S: Simd> {
    /// The node that is so many steps from the first of each point's cell.
    fn at(&self, steps: [usize; 3]) -> Parts<S>;

    /// The node that is one step along the axes that each lane marks, which are `count`.
    fn along(&self, marks: [S::mask32s; 3], count: usize) -> Parts<S>;
}

/// A kind of noise in some dimensions, as a type, so that each has loops of its own.
pub(super) struct Of<const KIND: u8, const D: usize>;

impl<const KIND: u8, const D: usize> Shape for Of<KIND, D> {
    const KIND: NoiseKind = NoiseKind::ALL[KIND as usize];
    const D: usize = D;
    type Plane = Of<KIND, 2>;
}

/// Runs `$call` with `$shape` as the [`Shape`] of a kind in some dimensions.
macro_rules! with_shape {
    ($kind:expr, $dimensions:expr, [$($name:ident),+], $shape:ident => $call:expr) => {
        match ($kind, $dimensions) {
            $(
                ($crate::NoiseKind::$name, 2) => {
                    type $shape = $crate::world::kernel::Of<{ $crate::NoiseKind::$name as u8 }, 2>;
                    $call
                }
                ($crate::NoiseKind::$name, _) => {
                    type $shape = $crate::world::kernel::Of<{ $crate::NoiseKind::$name as u8 }, 3>;
                    $call
                }
            )+
            #[allow(unreachable_patterns, reason = "most callers take every kind")]
            _ => unreachable!(),
        }
    };
}

pub(super) use with_shape;

pub(super) trait Shape {
    const KIND: NoiseKind;
    const D: usize;

    /// The same kind in two dimensions.
    type Plane: Shape;

    const IS_SMOOTH: bool = matches!(Self::KIND, NoiseKind::Smooth);

    /// The nodes that a point needs along each axis.
    const TAPS: usize = if Self::IS_SMOOTH { 4 } else { 2 };

    /// The [`Parts`] of a node, and those that are left for the stage along y.
    const PARTS: usize = if Self::IS_SMOOTH { 1 } else { Self::D };
    const TERMS: usize = 4 / Self::TAPS;

    #[inline(always)]
    fn node<S: Simd>(word: S::u32s) -> Parts<S> {
        let mut parts = [value::<S>(word); 3];
        if !Self::IS_SMOOTH {
            for (axis, part) in parts.iter_mut().enumerate().take(Self::D) {
                *part = gradient::<S>(word, Self::D, axis);
            }
        }
        parts
    }

    /// For smooth noise, six times the cubic B-spline at each node. For Perlin's, the weights of a
    /// value and a slope at the near node, and then at the far one. Those of y have the scale.
    #[inline(always)]
    fn weights<S: Simd>(place: S::f32s, axis: usize, scale: S::f32s) -> [S::f32s; 4] {
        let scale = if axis == 1 { scale } else { S::f32s::splat(place.token(), 1.0) };
        let half = S::f32s::splat(place.token(), 0.5);
        if Self::IS_SMOOTH {
            let (past, left) = (place + half, half - place);
            let (past_squared, left_squared) = (past * past, left * left);
            return [
                left_squared * left * scale,
                (past_squared * (past * 3.0 - 6.0) + 4.0) * scale,
                (left_squared * (left * 3.0 - 6.0) + 4.0) * scale,
                past_squared * past * scale,
            ];
        }
        // The quintic fade, less ½. It rounds far less about the middle than about one end.
        let squared = place * place;
        let fade = ((squared * 6.0 - 5.0) * squared + 1.875) * place;
        let (near, far) = ((half - fade) * scale, (fade + half) * scale);
        [near, near * (place + half), far, far * (place - half)]
    }

    /// The first stage, of the nodes that `tap` gives.
    #[inline(always)]
    fn along_x<S: Simd>(tap: impl Fn(usize) -> Parts<S>, weights: [S::f32s; 4]) -> Parts<S> {
        let (near, far) = (tap(0), tap(1));
        if Self::IS_SMOOTH {
            return [blend([near[0], far[0], tap(2)[0], tap(3)[0]], weights); 3];
        }
        let value = near[0] * weights[1] + far[0] * weights[3];
        [value, carry(near[1], far[1], weights), carry(near[2], far[2], weights)]
    }

    /// The second stage in three dimensions, of the first stage's results.
    #[inline(always)]
    fn along_z<S: Simd>(planes: &[Parts<S>; 4], weights: [S::f32s; 4]) -> Parts<S> {
        let [near, far, ..] = planes;
        if Self::IS_SMOOTH {
            return [blend([near[0], far[0], planes[2][0], planes[3][0]], weights); 3];
        }
        let slope = carry(near[1], far[1], weights);
        [blend([near[0], near[2], far[0], far[2]], weights), slope, slope]
    }

    /// The last stage, of the results of the rows of nodes.
    #[inline(always)]
    fn along_y<S: Simd>(rows: &[Parts<S>; 4], weights: [S::f32s; 4]) -> S::f32s {
        let mut terms = weights;
        for (index, term) in terms.iter_mut().enumerate() {
            *term = rows[index / Self::TERMS][index % Self::TERMS];
        }
        blend(terms, weights)
    }

    /// The octave at places that are measured from the middles of their cells.
    #[inline(always)]
    fn octave<S: Simd>(nodes: &impl Nodes<S>, places: [S::f32s; 3], scale: S::f32s) -> S::f32s {
        if Self::KIND == NoiseKind::Simplex {
            return simplex(nodes, places, Self::D) * scale;
        }
        let weights = {
            #[inline(always)]
            |axis: usize| Self::weights::<S>(places[axis], axis, scale)
        };
        let (across, up) = (weights(0), weights(2));
        let mut rows = [[scale; 3]; 4];
        for (y, row) in rows.iter_mut().enumerate().take(Self::TAPS) {
            let plane = {
                #[inline(always)]
                |z: usize| {
                    Self::along_x::<S>(
                        #[inline(always)]
                        |x| nodes.at([x, y, z % Self::TAPS]),
                        across,
                    )
                }
            };
            // Written out, since a build for size would keep a loop's results in memory.
            *row = match Self::D {
                2 => plane(0),
                _ => Self::along_z::<S>(&[plane(0), plane(1), plane(2), plane(3)], up),
            };
        }
        Self::along_y::<S>(&rows, weights(1))
    }
}

#[inline(always)]
fn blend<S: Simd, F: SimdFloat<S>>(terms: [F; 4], weights: [F; 4]) -> F {
    (terms[0] * weights[0] + terms[1] * weights[1])
        + (terms[2] * weights[2] + terms[3] * weights[3])
}

/// A slope of Perlin noise along another axis than the stage's own.
#[inline(always)]
fn carry<S: Simd, F: SimdFloat<S>>(near: F, far: F, weights: [F; 4]) -> F {
    near * weights[0] + far * weights[2]
}

/// What is added to each coordinate, so that simplices tile squares or cubes.
#[inline(always)]
pub(super) fn skew(point: &[f64]) -> f64 {
    match *point {
        [x, y, z] => (x + y + z) * (1.0 / 3.0),
        _ => (point[0] + point[1]) * 0.366_025_403_784_438_6,
    }
}

#[inline(always)]
fn simplex<S: Simd>(nodes: &impl Nodes<S>, places: [S::f32s; 3], dimensions: usize) -> S::f32s {
    let ([x, y, z], simd) = (places, places[0].token());
    let unskew: f32 = if dimensions == 2 { 0.211_324_87 } else { 1.0 / 6.0 };
    let shift = (if dimensions == 2 { x + y } else { x + y + z }) * unskew;
    let (xy, xz, yz) = (x.simd_ge(y), x.simd_ge(z), y.simd_ge(z));
    let (no, yes) = (S::mask32s::splat(simd, false), S::mask32s::splat(simd, true));
    // The corners go from the cell's first node to its last, along the largest coordinate first.
    let marks = match dimensions {
        2 => [[no; 3], [xy, !xy, no], [yes; 3], [yes; 3]],
        _ => [[no; 3], [xy & xz, !xy & yz, !(xz | yz)], [xy | xz, !xy | yz, !(xz & yz)], [yes; 3]],
    };
    let (zero, half) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, 0.5));
    let term = {
        #[inline(always)]
        |corner: usize| {
            let centre = (corner as f32 - dimensions as f32 / 2.0) * unskew;
            let [near, far] = [centre + 0.5, centre - 0.5];
            let mut away = places;
            for (away, marks) in away.iter_mut().zip(marks[corner]) {
                let node = marks.select(S::f32s::splat(simd, far), S::f32s::splat(simd, near));
                *away = (*away - shift) + node;
            }
            let gradient = match corner {
                0 => nodes.at([0; 3]),
                _ if corner == dimensions => nodes.at([1, 1, dimensions - 2]),
                _ => nodes.along(marks[corner], corner),
            };
            let room = (half - dot(away, away, dimensions)).max(zero);
            let squared = room * room;
            squared * squared * dot(gradient, away, dimensions)
        }
    };
    let total = term(0) + term(1) + term(2);
    if dimensions == 2 { total } else { total + term(3) }
}

#[inline(always)]
pub(super) fn dot<S: Simd, F: SimdFloat<S>>(a: [F; 3], b: [F; 3], dimensions: usize) -> F {
    let plane = a[0] * b[0] + a[1] * b[1];
    if dimensions == 2 { plane } else { plane + a[2] * b[2] }
}
