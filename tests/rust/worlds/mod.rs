//! `Noise`, `Cells` and `Scatter`. Every test is seeded, and prints the figures that it judges.

#![allow(clippy::disallowed_methods, reason = "statistics decide no stream")]

mod agreement;
mod cells;
mod fields;
mod quality;
mod refusals;
mod regions;
mod scatter;
mod wrapping;

use fields::*;
use sameseed::{Cells, CellsOptions, Fold, Noise, NoiseKind, NoiseOptions, Rng};

/// Each kind, in two and three dimensions.
fn shapes() -> impl Iterator<Item = (NoiseKind, usize)> {
    KINDS.into_iter().flat_map(|kind| [(kind, 2), (kind, 3)])
}

/// The specification's cells to a feature.
fn cells_a_feature(kind: NoiseKind) -> f64 {
    [2.5, 1.0, 0.65][kind as usize]
}

/// A list of points, with a vector for each axis.
#[derive(Clone)]
struct Cloud(Vec<Vec<f64>>);

impl Cloud {
    fn within(reach: f64, dimensions: usize, len: usize) -> Cloud {
        let mut rng = Rng::with_engine(99, "sfc32-wide").unwrap();
        let mut axes = vec![vec![0.0; len]; dimensions];
        axes.iter_mut().for_each(|xs| rng.fill_uniform(-reach, reach, xs).unwrap());
        Cloud(axes)
    }

    /// `change` takes an axis and a coordinate.
    fn map(&self, change: impl Fn(usize, f64) -> f64) -> Cloud {
        let axis = |(axis, xs): (usize, &Vec<f64>)| xs.iter().map(|&x| change(axis, x)).collect();
        Cloud(self.0.iter().enumerate().map(axis).collect())
    }

    fn moved(&self, along: usize, by: f64) -> Cloud {
        self.map(|axis, x| if axis == along { x + by } else { x })
    }

    fn noise(&self, noise: &Noise) -> Vec<f64> {
        let values = match &self.0[..] {
            [xs, ys] => noise.points(xs, ys),
            axes => noise.points_3d(&axes[0], &axes[1], &axes[2]),
        };
        values.unwrap().into_iter().map(f64::from).collect()
    }

    fn cells(&self, cells: &Cells) -> Vec<[f32; 3]> {
        match &self.0[..] {
            [xs, ys] => cells.points(xs, ys).unwrap(),
            axes => cells.points_3d(&axes[0], &axes[1], &axes[2]).unwrap(),
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>() / a.len() as f64 - mean(a) * mean(b)
}

fn deviation(values: &[f64]) -> f64 {
    covariance(values, values).sqrt()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    covariance(a, b) / (deviation(a) * deviation(b))
}

fn differences(a: &[f64], b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().map(f64::abs).max_by(f64::total_cmp).unwrap()
}

#[track_caller]
fn assert_below(figure: f64, limit: f64, what: std::fmt::Arguments) {
    println!("{what}: {figure:.3e}");
    assert!(figure.abs() < limit, "{what} is {figure}, and not below {limit}");
}
