//! Structs of options, which grow from one release to the next.

use super::status::Outcome;
use crate::error::invalid;
use std::ptr;

/// # Safety
///
/// Its fields are all numbers of 8 bytes, and the first is the size of the caller's struct.
pub(super) unsafe trait Extensible: Copy {
    const DEFAULTS: Self;
}

/// The caller's options, with the defaults for any that its header did not have yet.
///
/// `given` is null, or is good for as many bytes as its first field says.
pub(super) unsafe fn read_options<T: Extensible>(given: *const T) -> Outcome<T> {
    let mut options = T::DEFAULTS;
    if given.is_null() {
        return Ok(options);
    }
    // SAFETY: every version of the struct starts with its size.
    let size = unsafe { given.cast::<u64>().read_unaligned() };
    if !(8..=size_of::<T>() as u64).contains(&size) || size % 8 != 0 {
        let cause =
            "start from a copy of the defaults. The header must not be newer than the library";
        return Err(invalid!("options has a struct_size of {size}: {cause}").into());
    }
    // SAFETY: both structs have `size` bytes, and any bytes make valid numbers.
    unsafe {
        ptr::copy_nonoverlapping(given.cast::<u8>(), (&raw mut options).cast(), size as usize)
    };
    Ok(options)
}

/// The variant that has this number.
pub(super) fn numbered<T: Copy, const N: usize>(
    name: &str,
    number: u64,
    all: [T; N],
) -> Outcome<T> {
    let found = usize::try_from(number).ok().and_then(|index| all.get(index));
    Ok(*found.ok_or_else(|| invalid!("{name} must be below {N}, not {number}"))?)
}

pub(super) fn narrowed(name: &str, number: u64) -> Outcome<u32> {
    Ok(number.try_into().map_err(|_| invalid!("{name} is far too large: {number}"))?)
}
