//! A direction near an axis. Its height along the axis is uniform, as on the whole sphere.

use super::on_circle::OnCircle;
use crate::Result;
use crate::error::require;
use crate::math::half_sine;
use crate::rng::unit_f64;
use crate::sample::{Law, Source, finite};

/// Game engines' π, which is a little above the true one.
const SINGLE_PI: f64 = std::f32::consts::PI as f64;

/// Any basis jumps somewhere. This is a z that no usual aim has, so rounding does not decide the side.
const SEAM: f64 = -0.65;

pub(super) struct InCone {
    /// 1 − cos(half_angle).
    depth: f64,
    /// Two unit vectors across the axis, and the axis.
    basis: [[f64; 3]; 3],
}

#[inline]
pub(super) fn new(x: f64, y: f64, z: f64, half_angle: f64) -> Result<InCone> {
    finite("x", x)?;
    finite("y", y)?;
    finite("z", z)?;
    let allowed = (0.0..=SINGLE_PI).contains(&half_angle);
    require!(allowed, "half_angle must be from 0 to pi radians, not {half_angle:?}");
    let largest = x.abs().max(y.abs()).max(z.abs());
    require!(largest > 0.0, "the axis has no direction, since x, y and z are all 0");

    // Scaled first, so that no square overflows or vanishes.
    let [x, y, z] = [x, y, z].map(|part| part / largest);
    let length = (x * x + y * y + z * z).sqrt();
    // By the sine of half the angle, so that a narrow cone keeps its digits.
    let sine = half_sine(half_angle);
    Ok(InCone { depth: 2.0 * (sine * sine), basis: basis([x, y, z].map(|part| part / length)) })
}

/// The formula of Duff and others (2017), which is accurate for every unit vector.
fn basis([x, y, z]: [f64; 3]) -> [[f64; 3]; 3] {
    let sign = if z < SEAM { -1.0 } else { 1.0 };
    let k = -1.0 / (sign + z);
    let mixed = x * y * k;
    [[1.0 + sign * x * x * k, sign * mixed, -(sign * x)], [mixed, sign + y * y * k, -y], [x, y, z]]
}

impl Law for InCone {
    type Word = u64;
    type Value = [f64; 3];

    #[inline]
    fn draw(&self, source: &mut impl Source<u64>) -> [f64; 3] {
        let depth = self.depth * unit_f64(source.word());
        let radius = (depth * (2.0 - depth)).sqrt();
        let [a, b] = OnCircle.draw(source).map(|part| radius * part);
        let [first, second, axis] = self.basis;
        [0, 1, 2].map(|i| a * first[i] + b * second[i] + (1.0 - depth) * axis[i])
    }
}
