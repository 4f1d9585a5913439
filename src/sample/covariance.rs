//! Cholesky's factors of a covariance. Working on correlations lets its scales be far apart. They
//! are taken in order, so that a small change moves a seed's draws little, and are pivoted only if
//! it is singular or nearly so.

use crate::error::require;
use crate::memory::{copied, reserved, zeroed};
use crate::{ErrorKind, Result};

/// What single precision, and sums in it, leave of a matrix that is exactly right.
const TOLERANCE: f64 = 1e-6;

/// What subtraction leaves in a conditional covariance, beside its largest variance.
const CANCELLATION: f64 = 1e-10;

/// A variance that is no more than the rounding of the others.
const NOISE: f64 = 1e-12;

/// Pivots this close are tied, so that rounding does not choose between them.
const TIED: f64 = 0.999;

const NOT_SEMIDEFINITE: &str = "covariance must be positive semidefinite";

/// Columns of `len` numbers, end to end, whose outer products add up to the covariance.
pub(super) fn factor(covariance: &[f64], len: usize) -> Result<Vec<f64>> {
    let variances = Vec::from_iter(covariance.iter().copied().step_by(len + 1));
    let largest = variances.iter().copied().fold(0.0, f64::max);
    if largest == 0.0 || variances.iter().all(|&variance| variance > 0.0) {
        return on_their_own_scales(covariance, len);
    }
    match on_their_own_scales(&with_exact_constants(covariance, len, largest)?, len) {
        // A variance that should be 0 is rounding alone, and so no scale for its covariances.
        Err(refusal) if refusal.kind() == ErrorKind::InvalidArgument => {
            let sd = largest.sqrt();
            let diagonal = Vec::from_iter(variances.iter().map(|variance| variance / sd / sd));
            let second = columns(covariance, &vec![sd; len], &diagonal, CANCELLATION);
            second.map_err(|why| if why.kind() == refusal.kind() { refusal } else { why })
        }
        first => first,
    }
}

/// Clears the row and the column of each variable that has no variance, and only rounding in them.
fn with_exact_constants(covariance: &[f64], len: usize, largest: f64) -> Result<Vec<f64>> {
    let mut cleared = copied(covariance, "covariance")?;
    for index in (0..len).filter(|index| covariance[index * (len + 1)] <= 0.0) {
        let places = || (0..len).flat_map(|other| [index * len + other, other * len + index]);
        if places().all(|at| covariance[at].abs() <= CANCELLATION * largest) {
            places().for_each(|at| cleared[at] = 0.0);
        }
    }
    Ok(cleared)
}

fn on_their_own_scales(covariance: &[f64], len: usize) -> Result<Vec<f64>> {
    let variances = Vec::from_iter(covariance.iter().copied().step_by(len + 1));
    for (index, &variance) in variances.iter().enumerate() {
        require!(variance >= 0.0, "{NOT_SEMIDEFINITE}, but variance {index} is {variance:?}");
    }
    let sds = Vec::from_iter(variances.iter().map(|variance| variance.sqrt()));
    let diagonal = Vec::from_iter(sds.iter().map(|&sd| f64::from(sd > 0.0)));
    columns(covariance, &sds, &diagonal, TOLERANCE)
}

fn columns(covariance: &[f64], sds: &[f64], diagonal: &[f64], tolerance: f64) -> Result<Vec<f64>> {
    let (len, mut rest) = (sds.len(), correlations(covariance, sds, tolerance)?);
    rest.iter_mut().step_by(len + 1).zip(diagonal).for_each(|(x, &variance)| *x = variance);
    let (columns, unused) = eliminate(&mut copied(&rest, "covariance")?, sds, next_in_order)?;
    if unused.is_empty() {
        return Ok(columns);
    }
    drop(columns);
    let (columns, unused) = eliminate(&mut rest, sds, next_largest)?;
    let is_spent = |&row: &usize| unused.iter().all(|at| rest[row * len + at].abs() <= tolerance);
    require!(
        unused.iter().all(is_spent),
        "{NOT_SEMIDEFINITE}, but its correlations contradict each other"
    );
    Ok(columns)
}

/// Takes columns out of `rest` while there is a pivot. Gives them, and the indices that are left.
fn eliminate(
    rest: &mut [f64],
    sds: &[f64],
    next_pivot: fn(&[f64], usize, &[usize]) -> Option<usize>,
) -> Result<(Vec<f64>, Vec<usize>)> {
    let len = sds.len();
    let (mut columns, mut unused) = (reserved(len * len, "covariance")?, Vec::from_iter(0..len));
    while let Some(pivot) = next_pivot(rest, len, &unused) {
        let (root, mut column) = (rest[pivot * len + pivot].sqrt(), vec![0.0; len]);
        unused.iter().for_each(|&index| column[index] = rest[index * len + pivot] / root);
        unused.retain(|&index| index != pivot);
        for &index in &unused {
            let row = &mut rest[index * len..][..len];
            row.iter_mut().zip(&column).for_each(|(x, other)| *x -= column[index] * other);
        }
        columns.extend(column.iter().zip(sds).map(|(weight, sd)| weight * sd));
    }
    Ok((columns, unused))
}

/// The diagonal is left at 0.
fn correlations(covariance: &[f64], sds: &[f64], tolerance: f64) -> Result<Vec<f64>> {
    let (len, mut matrix) = (sds.len(), zeroed(covariance.len(), "covariance")?);
    let pairs = || (0..len).flat_map(|row| (0..row).map(move |column| (row, column)));
    let both = |row: usize, column: usize| {
        (covariance[row * len + column], covariance[column * len + row])
    };
    for (row, column) in pairs() {
        let (below, above) = both(row, column);
        require!(
            (below - above).abs() <= tolerance * sds[row] * sds[column],
            "covariance must be symmetric, but has {below:?} at ({row}, {column}) and {above:?} opposite"
        );
    }
    for (row, column) in pairs() {
        let ((below, above), a, b) = (both(row, column), sds[row], sds[column]);
        let allowed = below.abs() <= 2.0 * a * b && above.abs() <= 2.0 * b * a;
        require!(
            allowed,
            "{NOT_SEMIDEFINITE}, but {below:?} at ({row}, {column}) is too large for its variances"
        );
        if a > 0.0 && b > 0.0 {
            let correlation = (below / a / b + above / a / b) / 2.0;
            (matrix[row * len + column], matrix[column * len + row]) = (correlation, correlation);
        }
    }
    Ok(matrix)
}

/// The first index, unless any has so little variance left that dividing by it would lose digits.
fn next_in_order(rest: &[f64], len: usize, unused: &[usize]) -> Option<usize> {
    let all_vary = unused.iter().all(|index| rest[index * len + index] > TOLERANCE);
    unused.first().copied().filter(|_| all_vary)
}

/// The index with the most variance left, unless that is only noise.
fn next_largest(rest: &[f64], len: usize, unused: &[usize]) -> Option<usize> {
    let variance = |index: usize| rest[index * len + index];
    let most = unused.iter().map(|&index| variance(index)).fold(0.0, f64::max);
    let pivot = unused.iter().copied().find(|&index| variance(index) >= TIED * most)?;
    let dominates =
        unused.iter().all(|index| rest[index * len + pivot].abs() <= 2.0 * variance(pivot));
    (variance(pivot) > NOISE && dominates).then_some(pivot)
}
