//! The kinds of noise, and the constants that give them one size and one range.

/// The shape of one octave of [`Noise`](crate::Noise).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoiseKind {
    /// A cubic spline through random values. It favours no direction.
    #[default]
    Smooth = 0,
    /// Gradient noise on squares or cubes. It is the fastest on grids.
    Perlin = 1,
    /// Gradient noise on triangles or tetrahedra. It has the most contrast.
    Simplex = 2,
}

impl NoiseKind {
    pub(super) const ALL: [NoiseKind; 3] = [Self::Smooth, Self::Perlin, Self::Simplex];

    /// Cells to a feature, at which each kind crosses zero about once a feature.
    pub(super) fn cells(self) -> f64 {
        match self {
            NoiseKind::Smooth => 2.5,
            NoiseKind::Perlin => 1.0,
            NoiseKind::Simplex => 0.65,
        }
    }

    /// The scale that keeps an octave within ±1, with room for rounding.
    #[inline(always)]
    pub(super) fn norm(self, dimensions: usize) -> f32 {
        let [plane, space] = match self {
            NoiseKind::Smooth => [0.0277, 0.00462],
            NoiseKind::Perlin => [1.41, 1.15],
            NoiseKind::Simplex => [99.0, 107.0],
        };
        (if dimensions == 2 { plane } else { space }) / (1u32 << 31) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::NoiseKind;
    use crate::world::gradient::{OCTANT, PLANE};

    /// The most that a node can add at this displacement, over every gradient, in units of a word.
    fn steepest(away: &[f64]) -> f64 {
        let along = |index: usize| match *away {
            [x, y] => x * f64::from(PLANE[0][index]) + y * f64::from(PLANE[1][index]),
            _ => away.iter().zip(OCTANT).map(|(x, table)| x.abs() * f64::from(table[index])).sum(),
        };
        (0..16).map(along).fold(0.0, f64::max) * f64::from(1 << 24)
    }

    /// An octave at a place from 0 to 1 in its cell, when every node is as high as it can be.
    fn worst(kind: NoiseKind, place: &[f64]) -> f64 {
        let dimensions = place.len() as f64;
        let corner = |corner: usize| {
            let away: Vec<f64> =
                place.iter().enumerate().map(|(axis, x)| x - (corner >> axis & 1) as f64).collect();
            if kind == NoiseKind::Perlin {
                let fade = |t: f64| t * t * t * (t * (6.0 * t - 15.0) + 10.0);
                return steepest(&away) * away.iter().map(|x| fade(1.0 - x.abs())).product::<f64>();
            }
            let shift = away.iter().sum::<f64>() * (1.0 - (dimensions + 1.0).sqrt().recip());
            let away: Vec<f64> = away.iter().map(|x| x - shift / dimensions).collect();
            let room = (0.5 - away.iter().map(|x| x * x).sum::<f64>()).max(0.0);
            steepest(&away) * room * room * room * room
        };
        match kind {
            // The weights along each axis are positive, and add up to 6.
            NoiseKind::Smooth => place.iter().fold(f64::from(1u32 << 31), |most, _| most * 6.0),
            _ => (0..1 << place.len()).map(corner).sum(),
        }
    }

    #[test]
    fn the_worst_nodes_come_near_1_and_stay_below_it() {
        for kind in [NoiseKind::Smooth, NoiseKind::Perlin, NoiseKind::Simplex] {
            for (dimensions, steps) in [(2, 200u32), (3, 48)] {
                let at = |index: u32| {
                    let part = |axis| f64::from(index / steps.pow(axis) % steps) / f64::from(steps);
                    worst(kind, &(0..dimensions).map(part).collect::<Vec<_>>())
                };
                let most = (0..steps.pow(dimensions)).map(at).fold(0.0, f64::max);
                let most = most * f64::from(kind.norm(dimensions as usize));
                println!("{kind:?} {dimensions}D: {most}");
                assert!((0.96..0.998).contains(&most), "{kind:?} in {dimensions}D reaches {most}");
            }
        }
    }
}
