//! Grids and volumes of noise in any shape. It makes only calls that 0.2.0 has too.

use crate::workload::{OCTAVES, SIZE};
use sameseed::{Noise, NoiseKind, NoiseOptions, Rng};
use std::hint::black_box;

/// Makes the chunk at a place, and returns how many values that is.
pub type Work = Box<dyn FnMut([i64; 2]) -> usize>;

pub fn rng() -> Rng {
    Rng::new(1).expect("the seed is valid")
}

pub fn options(kind: NoiseKind, warp: f64) -> NoiseOptions {
    NoiseOptions::default().kind(kind).octaves(OCTAVES).warp(warp)
}

pub fn noise(options: NoiseOptions) -> Noise {
    Noise::new(&rng(), SIZE, options).expect("the options are valid")
}

/// A grid for two sides, and a volume for three.
pub fn chunks(noise: Noise, sides: &[usize], step: f64) -> Work {
    let (mut out, sides) = (vec![0.0; sides.iter().product()], sides.to_vec());
    Box::new(move |[x, y]| {
        let (width, height) = (sides[0], sides[1]);
        let (x0, y0) = (x * width as i64, y * height as i64);
        match sides.get(2) {
            None => noise.fill_grid(x0, y0, width, height, step, &mut out),
            Some(&depth) => noise.fill_volume(x0, y0, 0, width, height, depth, step, &mut out),
        }
        .expect("the region is valid");
        black_box(&mut out).len()
    })
}

/// Smooth noise, from a warp, a step and the sides, with spaces between.
pub fn job(line: &str) -> Work {
    let numbers: Vec<f64> = line.split(' ').map(|word| word.parse().expect("a number")).collect();
    let sides: Vec<usize> = numbers[2..].iter().map(|&side| side as usize).collect();
    chunks(noise(options(NoiseKind::Smooth, numbers[0])), &sides, numbers[1])
}
