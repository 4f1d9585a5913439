//! Short ways to make noise and cells.

use sameseed::{Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Rng};

pub const KINDS: [NoiseKind; 3] = [NoiseKind::Smooth, NoiseKind::Perlin, NoiseKind::Simplex];
pub const FOLDS: [Fold; 3] = [Fold::None, Fold::Ridged, Fold::Billow];

pub fn rng(seed: u64) -> Rng {
    Rng::new(seed).unwrap()
}

pub fn options(kind: NoiseKind) -> NoiseOptions {
    NoiseOptions::default().kind(kind)
}

pub fn noise(seed: u64, size: f64, options: NoiseOptions) -> Noise {
    Noise::new(&rng(seed), size, options).unwrap()
}

pub fn cells(seed: u64, size: f64, warp: f64) -> Cells {
    wrapping_cells(seed, size, warp, [0.0; 3])
}

pub fn wrapping_cells(seed: u64, size: f64, warp: f64, [x, y, z]: [f64; 3]) -> Cells {
    let options = CellsOptions::default().warp(warp).period_x(x).period_y(y).period_z(z);
    Cells::new(&rng(seed), size, options).unwrap()
}
