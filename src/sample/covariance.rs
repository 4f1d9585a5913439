//! Cholesky's factors of a covariance. Working on correlations lets its scales be far apart. They
//! are taken in order, so that a small change moves a seed's draws little, and are pivoted only if
//! it is singular or nearly so.

use crate::error::require;
use crate::math::{at_most, within};
use crate::memory::{copied, push, reserved, too_large, zeroed};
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

/// A posterior can be far smaller than the numbers that were subtracted to make it, so what it may be
/// off by is not a share of it. NumPy allows the same.
const SLACK: f64 = 1e-8;

/// How far apart the roundings of one matrix may be.
const ROUNDINGS: f64 = 1e4;

/// Columns of `len` numbers, end to end, whose outer products add up to the covariance.
pub(super) fn factor(covariance: &[f64], len: usize) -> Result<Vec<f64>> {
    let variances = Vec::from_iter(covariance.iter().copied().step_by(len + 1));
    let largest = variances.iter().copied().fold(0.0, f64::max);
    if largest == 0.0 {
        return on_their_own_scales(covariance, len);
    }
    let all_vary = variances.iter().all(|&variance| variance > 0.0);
    let first = match all_vary {
        true => on_their_own_scales(covariance, len),
        false => on_their_own_scales(&with_exact_constants(covariance, len, largest)?, len),
    };
    let refusal = match first {
        Err(refusal) if refusal.kind() == ErrorKind::InvalidArgument => refusal,
        first => return first,
    };
    if !all_vary && let Some(columns) = on_one_scale(covariance, &variances, largest)? {
        return Ok(columns);
    }
    let slack = at_most(0.01 * largest, if all_vary { SLACK } else { 1e-10 });
    let could_be_rounded = variances.iter().all(|&it| it <= 0.0 || it >= 1e-20 * largest);
    let last = if could_be_rounded { weakened(covariance, &variances, slack)? } else { None };
    last.ok_or(refusal)
}

fn unless_refused<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(refusal) if refusal.kind() == ErrorKind::InvalidArgument => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// A variance that should be 0 is rounding alone, and so no scale for its covariances. This uses
/// the largest for all, and gives up if that loses a variance which is plainly not rounding. One that
/// may be, but is above [`SLACK`], gets a column of its own.
fn on_one_scale(covariance: &[f64], variances: &[f64], largest: f64) -> Result<Option<Vec<f64>>> {
    let (len, sd) = (variances.len(), largest.sqrt());
    let diagonal = Vec::from_iter(variances.iter().map(|variance| variance / sd / sd));
    let found = unless_refused(columns(covariance, &vec![sd; len], &diagonal, CANCELLATION))?;
    let Some(mut found) = found else { return Ok(None) };
    let size =
        |a: usize, b: usize| covariance[a * len + b].abs().max(covariance[b * len + a].abs());
    let greatest = |index: usize, least_variance: f64| {
        let others = (0..len).filter(|&other| variances[other] >= least_variance);
        others.map(|other| size(index, other)).fold(0.0, f64::max)
    };
    let constants = (0..len).filter(|&index| variances[index] <= 0.0);
    let rounding = constants.map(|index| greatest(index, f64::MIN)).fold(0.0, f64::max);
    let mut added = Vec::new();
    for (index, &variance) in variances.iter().enumerate() {
        let drawn: f64 = found.chunks(len).map(|column| column[index] * column[index]).sum();
        let moved = (variance - drawn).abs();
        if moved <= 1e-3 * variance {
            continue;
        }
        // A real variable's covariances with large ones are 0, or are far above its variance, though
        // no more than that allows.
        let link = greatest(index, 1e-6 * largest);
        let is_odd = link / ROUNDINGS <= moved || link / sd > variance.abs().sqrt();
        if moved / ROUNDINGS > rounding && !(link > 0.0 && is_odd) {
            return Ok(None);
        }
        if variance - drawn > SLACK {
            push(&mut added, (index, moved.sqrt() / sd * sd), "covariance")?;
        }
    }
    found.try_reserve(added.len() * len).map_err(|_| too_large("covariance"))?;
    for (index, weight) in added {
        found.extend((0..len).map(|other| if other == index { weight } else { 0.0 }));
    }
    Ok(Some(found))
}

/// Keeps every variance, and weakens the correlations as little as will make them agree.
fn weakened(covariance: &[f64], variances: &[f64], slack: f64) -> Result<Option<Vec<f64>>> {
    let len = variances.len();
    let gap = |at: usize| (covariance[at] - covariance[at % len * len + at / len]).abs();
    if (0..covariance.len()).any(|at| gap(at) > slack) {
        return Ok(None);
    }
    let sds =
        Vec::from_iter(variances.iter().map(|&variance| within(variance, 0.0, f64::MAX).sqrt()));
    let as_if_wider = |extra: f64| {
        if variances.iter().any(|variance| variance + extra <= 0.0) {
            return Ok(None);
        }
        let scales = Vec::from_iter(variances.iter().map(|variance| (variance + extra).sqrt()));
        let Some(mut rest) = unless_refused(correlations(covariance, &scales, 4.0))? else {
            return Ok(None);
        };
        rest.iter_mut().step_by(len + 1).for_each(|variance| *variance = 1.0);
        let in_order: Pivot = |rest, len, unused| first_unless_below(1e-20, rest, len, unused);
        let (columns, unused) = eliminate(&mut rest, &sds, in_order)?;
        Ok(unused.is_empty().then_some(columns))
    };
    // The weakest comes first, so that a refusal takes only one more try.
    let Some(weakest) = as_if_wider(slack)? else { return Ok(None) };
    let shares = [1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1];
    let found = shares.iter().find_map(|share| as_if_wider(slack * share).transpose());
    found.unwrap_or(Ok(weakest)).map(Some)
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
    // Dividing by a smaller variance would lose the digits that tell a singular matrix.
    let in_order: Pivot = |rest, len, unused| first_unless_below(TOLERANCE, rest, len, unused);
    let (columns, unused) = eliminate(&mut copied(&rest, "covariance")?, sds, in_order)?;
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

/// Chooses the next index from what is left of a matrix, its side, and the unused indices.
type Pivot = fn(&[f64], usize, &[usize]) -> Option<usize>;

/// Takes columns out of `rest` while there is a pivot. Gives them, and the indices that are left.
fn eliminate(rest: &mut [f64], sds: &[f64], next_pivot: Pivot) -> Result<(Vec<f64>, Vec<usize>)> {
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
            "covariance must be symmetric, but has {below:?} at ({row}, {column}) and {above:?} at \
             ({column}, {row})"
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

/// The first index, unless any has no more variance left than `least`.
fn first_unless_below(least: f64, rest: &[f64], len: usize, unused: &[usize]) -> Option<usize> {
    let all_vary = unused.iter().all(|index| rest[index * len + index] > least);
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
