//! Arguments that differ only by rounding, as those that two languages work out do, give draws that
//! differ as little.

use sameseed::{MultivariateNormal, Rng};

fn distance(these: &[f64], those: &[f64]) -> f64 {
    these.iter().zip(those).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

fn sample(len: usize, covariance: impl Fn(usize, usize) -> f64) -> Vec<f64> {
    let covariance = Vec::from_iter((0..len * len).map(|at| covariance(at / len, at % len)));
    let law = MultivariateNormal::new(&vec![0.0; len], &covariance).unwrap();
    law.sample(&mut Rng::new(1).unwrap())
}

fn chain(correlation: f64, row: usize, column: usize) -> f64 {
    std::iter::repeat_n(correlation, row.abs_diff(column)).product()
}

#[test]
fn a_sweep_of_a_correlation_moves_a_sample_smoothly() {
    let at = |step: i32| sample(8, |row, column| chain(f64::from(step) / 1000.0, row, column));
    for step in -950..950 {
        assert!(distance(&at(step), &at(step + 1)) < 0.1, "at {step}");
    }
}

#[test]
fn rounding_does_not_choose_the_pivots_of_a_singular_covariance() {
    for correlation in (1..100).map(|step| f64::from(step) / 100.0) {
        // The last variable is a constant.
        let exact = |row, column| chain(correlation, row, column) * f64::from(row.max(column) < 7);
        let rounded = sample(8, |row, column| f64::from(exact(row, column) as f32));
        assert!(distance(&sample(8, exact), &rounded) < 1e-4, "at {correlation}");
    }
}

#[test]
fn rounding_in_a_constant_leaves_the_other_variables_alone() {
    let with =
        |last: f64| sample(3, |row, column| [1e12, 0.5, last][row] * f64::from(row == column));
    assert_eq!(with(-1e-20), with(0.0));
    assert_ne!(with(0.0)[1], 0.0);
}

#[test]
fn an_aim_along_an_axis_is_not_flipped_by_rounding() {
    let shot = |[x, y, z]: [f64; 3]| Rng::new(1).unwrap().in_cone(x, y, z, 0.3).unwrap();
    for index in (0..27).filter(|&index| index != 13) {
        let aim = [index % 3, index / 3 % 3, index / 9].map(|part| f64::from(part - 1));
        let [below, above] = [-1e-9, 1e-9].map(|error| shot(aim.map(|part| part + error)));
        assert!(distance(&below, &above) < 1e-7, "{aim:?}");
    }
}
