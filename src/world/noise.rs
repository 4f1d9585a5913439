//! `Noise`: its options, its octaves and its quantiles.

use super::batch::{Batch, Planes};
use super::calls::{field_calls, setters};
use super::field::Field;
use super::kind::NoiseKind;
use super::lattice::lattice;
use super::octaves::{MAX_OCTAVES, Octaves};
use super::region::Region;
use super::scattered::sum_batch;
use super::scratch::Room;
use super::space::Space;
use super::sum::{Fold, Sum};
use super::tile::{SPAN, Target, Tile};
use super::{between, length, quantile, sweep};
use crate::error::require;
use crate::key::Domain;
use crate::math::floor;
use crate::{Keyed, Result};
use bytemuck::{Pod, Zeroable};
use std::fmt;

/// The most that the last octave is finer than the first.
const MAX_SPREAD: f64 = (1 << 30) as f64;

/// Amplitudes are whole numbers of these, so that their sum is exact and none is subnormal.
const AMPLITUDE_STEPS: f64 = (1 << 24) as f64;

/// The options of [`Noise::new`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NoiseOptions {
    /// The shape of each octave. Smooth by default.
    pub kind: NoiseKind,
    /// How many layers of ever finer detail are added, from 1 (the default) to 16.
    pub octaves: u32,
    /// Each octave's amplitude divided by that of the one before, from 0 to 4. It is 0.5 by
    /// default.
    pub gain: f64,
    /// Each octave's frequency divided by that of the one before, from 1 to 1024. It is 2 by
    /// default. The last octave may be at most 2^30 times as fine as the first.
    pub lacunarity: f64,
    /// What is done to each octave before they are added. Nothing by default.
    pub fold: Fold,
    /// The most that each coordinate is bent, in world units. A typical bend is a quarter of it.
    pub warp: f64,
    /// The length along x after which the field repeats: 0, the default, or at least twice the size.
    pub period_x: f64,
    /// The length along y after which the field repeats: 0, the default, or at least twice the size.
    pub period_y: f64,
    /// The length along z after which the field repeats: 0, the default, or at least twice the size.
    pub period_z: f64,
}

impl Default for NoiseOptions {
    fn default() -> Self {
        let (kind, fold) = Default::default();
        NoiseOptions {
            kind,
            octaves: 1,
            gain: 0.5,
            lacunarity: 2.0,
            fold,
            warp: 0.0,
            period_x: 0.0,
            period_y: 0.0,
            period_z: 0.0,
        }
    }
}

impl NoiseOptions {
    setters!(kind: NoiseKind, octaves: u32, gain: f64, lacunarity: f64, fold: Fold, warp: f64);
    setters!(period_x: f64, period_y: f64, period_z: f64);
}

/// An endless, smooth field of values from −1 to 1, in two or three dimensions.
///
/// Every way of asking for a point gives the same bits. Coordinates may reach 2^48 times the size
/// of the finest octave.
///
/// ```
/// use sameseed::{Noise, NoiseOptions, Rng};
///
/// let world = Rng::new(12345)?;
/// let height = Noise::new(&world.derive("height"), 200.0, NoiseOptions::default().octaves(5))?;
/// let chunk = height.grid(32, -16, 16, 16, 1.0)?;
/// assert_eq!(chunk[2 * 16 + 3], height.at(35.0, -14.0)?);
/// let is_sea = chunk[0] < height.quantile(0.3, 2)?;
/// # Ok::<(), sameseed::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[repr(transparent)]
pub struct Noise(pub(crate) FlatNoise);

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct FlatNoise {
    space: Space,
    gain: f64,
    lacunarity: f64,
    kind: u16,
    fold: u16,
    count: u32,
    octaves: Octaves,
}

impl Noise {
    /// A field whose hills and hollows are about `size` world units wide, from 1e-30 to 1e30. It
    /// depends on the generator's key and takes no numbers from it. So give each layer its own
    /// generator, with [`derive`](crate::Rng::derive).
    pub fn new(rng: &impl Keyed, size: f64, options: NoiseOptions) -> Result<Noise> {
        let NoiseOptions { kind, octaves: count, gain, lacunarity, fold, warp, .. } = options;
        let periods = [options.period_x, options.period_y, options.period_z];
        length("size", size)?;
        require!(
            (1..=MAX_OCTAVES as u32).contains(&count),
            "octaves must be from 1 to {MAX_OCTAVES}, not {count}"
        );
        between("gain", gain, 0.0, 4.0)?;
        between("lacunarity", lacunarity, 1.0, 1024.0)?;
        let powers = |ratio: f64| {
            std::iter::successors(Some(1.0), move |power| Some(power * ratio)).take(count as usize)
        };
        let spread = powers(lacunarity).fold(1.0, |_, power| power);
        require!(
            spread <= MAX_SPREAD,
            "lacunarity^(octaves − 1) must be at most 2^30, not {spread:?}"
        );
        let space = Space::new(rng.stream_key(), size, spread, warp, periods)?;
        require!(
            kind != NoiseKind::Simplex || space.periods == [0.0; 3],
            "simplex noise cannot have a period, since its triangles do not line up with the axes: \
             use the kind smooth or perlin"
        );

        let (mut octaves, total) = (Octaves::zeroed(), powers(gain).sum::<f64>());
        for (index, (fineness, weight)) in powers(lacunarity).zip(powers(gain)).enumerate() {
            let frequency = kind.cells() / size * fineness;
            let amplitude = floor(weight / total * AMPLITUDE_STEPS) as f64 / AMPLITUDE_STEPS;
            let lattice =
                lattice(rng.stream_key(), (Domain::Noise, index), frequency, space.periods);
            octaves.set(index, lattice, amplitude as f32);
        }
        // Equal objects must have equal bytes, so −0 becomes 0.
        let gain = gain + 0.0;
        let (kind, fold) = (kind as u16, fold as u16);
        Ok(Noise(FlatNoise { space, gain, lacunarity, kind, fold, count, octaves }))
    }

    /// The value below which `share` of the field lies, in 2 or 3 `dimensions`: with a share of
    /// 0.3, the level at which 30% is sea. It takes 32,768 samples, so keep the result.
    pub fn quantile(&self, share: f64, dimensions: u32) -> Result<f32> {
        between("share", share, 0.0, 1.0)?;
        require!(matches!(dimensions, 2 | 3), "dimensions must be 2 or 3, not {dimensions}");
        Ok(quantile::estimate(&self.0.sum(), &self.0.space, share, dimensions as usize))
    }
}

field_calls!(Noise, f32);

impl FlatNoise {
    #[inline(always)]
    fn sum(&self) -> Sum<'_> {
        Sum {
            kind: NoiseKind::ALL[usize::from(self.kind)],
            fold: [Fold::None, Fold::Ridged, Fold::Billow][usize::from(self.fold)],
            octaves: &self.octaves,
            first: 0,
            end: self.count as usize,
        }
    }
}

impl Field for FlatNoise {
    type Value = f32;

    fn space(&self) -> &Space {
        &self.space
    }

    #[inline(always)]
    fn value(&self, point: &[f64]) -> f32 {
        self.sum().at(point)
    }

    fn values(&self, batch: &mut Batch, out: &mut Planes, room: &mut Room) {
        sum_batch(&self.sum(), batch, &mut out.0[0], room);
    }

    fn sweep_extent(&self, region: &Region) -> Option<[usize; 3]> {
        let most = if region.dimensions == 2 { [SPAN; 3] } else { [SPAN, 40, SPAN] };
        let finest = self.octaves.ruler(self.count as usize - 1, 0).frequency;
        let shares_nothing = region.is_thin() && region.step * finest > 1.0;
        (self.sum().kind != NoiseKind::Simplex && !shares_nothing).then_some(most)
    }

    fn sweep(&self, tile: &Tile, target: Target, room: &mut Room) {
        sweep::sweep(&self.sum(), tile, target, room);
    }
}

impl fmt::Debug for Noise {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let FlatNoise { space, gain, lacunarity, count: octaves, .. } = self.0;
        let Sum { kind, fold, .. } = self.0.sum();
        let (warp, [period_x, period_y, period_z]) = (space.warp.reach, space.periods);
        let options = NoiseOptions {
            kind,
            octaves,
            gain,
            lacunarity,
            fold,
            warp,
            period_x,
            period_y,
            period_z,
        };
        let mut fields = f.debug_struct("Noise");
        fields.field("size", &space.size).field("options", &options).finish_non_exhaustive()
    }
}
