//! Allocations whose size the caller chooses. Rust's own would abort the host when they fail.
//!
//! Only those that can never pass 32 kB are taken for granted, apart from the buffer in which
//! `unicode-normalization` holds one run of combining marks.

use crate::{Error, ErrorKind, Result};
use bytemuck::Zeroable;

/// `name` is the argument that sets the size.
#[cold]
pub(crate) fn too_large(name: &str) -> Error {
    Error::new(ErrorKind::OutOfMemory, format_args!("{name} is too large for memory"))
}

/// For a method that has no `Result`. Bindings call its `try_` form instead.
#[track_caller]
pub(crate) fn granted<T>(outcome: Result<T>) -> T {
    outcome.unwrap_or_else(|error| panic!("{error}"))
}

/// An empty vector with room for `len` items.
pub(crate) fn reserved<T>(len: usize, name: &str) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| too_large(name))?;
    Ok(items)
}

pub(crate) fn zeroed<T: Zeroable>(len: usize, name: &str) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| too_large(name))
}

/// A vector of `items`, which are at most `len`.
pub(crate) fn collected<T>(
    len: usize,
    items: impl IntoIterator<Item = T>,
    name: &str,
) -> Result<Vec<T>> {
    let mut all = reserved(len, name)?;
    all.extend(items);
    Ok(all)
}

/// For items whose number is not known ahead.
pub(crate) fn push<T>(items: &mut Vec<T>, item: T, name: &str) -> Result<()> {
    items.try_reserve(1).map_err(|_| too_large(name))?;
    items.push(item);
    Ok(())
}

pub(crate) fn copied<T: Copy>(items: &[T], name: &str) -> Result<Vec<T>> {
    collected(items.len(), items.iter().copied(), name)
}
