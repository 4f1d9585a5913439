//! From the caller's arrays, text and places to Rust's references.
//!
//! Each function needs pointers that are null or keep the header's rules: they are good for their
//! lengths during the call, and nothing else uses what the call writes.

use super::status::*;
use super::types::c_char;
use crate::memory::copied;
use std::borrow::Cow;
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::slice;

#[inline(always)]
pub(super) fn not_null<T>(pointer: *const T, name: &str) -> Outcome<()> {
    if pointer.is_null() { Err(null(name)) } else { Ok(()) }
}

#[cold]
#[inline(never)]
fn null(name: &str) -> Failure {
    failure(SAMESEED_NULL_POINTER, format_args!("{name} is null"))
}

/// Where one result goes. Take it before drawing, so that a null leaves the generator untouched.
#[inline(always)]
pub(super) unsafe fn place<'a, T>(out: *mut T, name: &str) -> Outcome<&'a mut MaybeUninit<T>> {
    not_null(out, name)?;
    // SAFETY: it is not null, so it has room for a `T`, which need not be initialised.
    Ok(unsafe { &mut *out.cast() })
}

fn check_array<T>(data: *const T, len: usize, name: &str) -> Outcome<()> {
    not_null(data, name)?;
    let refuse = |why| Err(failure(SAMESEED_INVALID_ARGUMENT, format_args!("{name} {why}")));
    if len > isize::MAX as usize / size_of::<T>() {
        return refuse("has a length that is negative or too large for any array");
    }
    if !data.is_aligned() {
        return refuse("is not aligned for its type");
    }
    Ok(())
}

pub(super) unsafe fn array<'a, T>(data: *const T, len: usize, name: &str) -> Outcome<&'a [T]> {
    if len == 0 {
        return Ok(&[]);
    }
    check_array(data, len, name)?;
    // SAFETY: it is aligned and not null, and the caller vouches for its length.
    Ok(unsafe { slice::from_raw_parts(data, len) })
}

/// [`array`], or a copy of it if it overlaps the `out_len` items at `out`, which may then be written.
pub(super) unsafe fn array_apart<'a, T: Copy>(
    data: *const T,
    len: usize,
    name: &str,
    out: *mut T,
    out_len: usize,
) -> Outcome<Cow<'a, [T]>> {
    // SAFETY: the caller vouches for it, and writes to it only once this has copied it.
    let items = unsafe { array(data, len, name) }?;
    let overlaps = data < out.wrapping_add(out_len) && out.cast_const() < data.wrapping_add(len);
    Ok(if overlaps { Cow::Owned(copied(items, name)?) } else { Cow::Borrowed(items) })
}

/// Any bytes must be a valid `T`. Unless `T` is `MaybeUninit`, the header's rule for fills applies:
/// clearing the array would cost a pass over it, and change the output of a call that then fails.
pub(super) unsafe fn array_mut<'a, T>(
    data: *mut T,
    len: usize,
    name: &str,
) -> Outcome<&'a mut [T]> {
    if len == 0 {
        return Ok(&mut []);
    }
    check_array(data, len, name)?;
    // SAFETY: it is aligned and not null, and the caller vouches for its length and its contents.
    Ok(unsafe { slice::from_raw_parts_mut(data, len) })
}

/// Bytes as booleans. They are cleared first, as other values would not be valid.
pub(super) fn booleans(bytes: &mut [u8]) -> &mut [bool] {
    bytes.fill(0);
    // SAFETY: each byte is now a valid `bool`, which has the same layout.
    unsafe { slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), bytes.len()) }
}

pub(super) unsafe fn text<'a>(data: *const c_char, len: usize, name: &str) -> Outcome<&'a str> {
    // SAFETY: characters are bytes, and the caller vouches for them.
    str::from_utf8(unsafe { array(data.cast(), len, name) }?).map_err(|cause| {
        let at = cause.valid_up_to();
        failure(SAMESEED_INVALID_ARGUMENT, format_args!("{name} is not valid UTF-8 at byte {at}"))
    })
}

pub(super) unsafe fn terminated_text<'a>(data: *const c_char, name: &str) -> Outcome<&'a str> {
    not_null(data, name)?;
    // SAFETY: it is not null, so it ends with a zero byte, and the bytes before that are readable.
    unsafe { text(data, CStr::from_ptr(data).count_bytes(), name) }
}

/// The caller's `out`, `capacity` and `needed`.
pub(super) struct Buffer<'a, T> {
    out: *mut T,
    capacity: usize,
    needed: &'a mut MaybeUninit<usize>,
}

pub(super) unsafe fn buffer<'a, T>(
    out: *mut T,
    capacity: usize,
    needed: *mut usize,
) -> Outcome<Buffer<'a, T>> {
    if capacity > 0 {
        not_null(out, "out")?;
    }
    // SAFETY: the caller vouches for it.
    Ok(Buffer { out, capacity, needed: unsafe { place(needed, "needed") }? })
}

impl<'a, T: Copy> Buffer<'a, T> {
    /// Tells the caller that there are `len` items, and lends room for them.
    fn room(self, len: usize) -> Outcome<&'a mut [MaybeUninit<T>]> {
        let Buffer { out, capacity, needed } = self;
        needed.write(len);
        if capacity < len {
            let why = format_args!("capacity is too small: it is {capacity}, and {len} is needed");
            return Err(failure(SAMESEED_BUFFER_TOO_SMALL, why));
        }
        // SAFETY: the caller of `buffer` vouched for `capacity` items, and these are no more.
        unsafe { array_mut(out.cast(), len, "out") }
    }

    /// The same room, for a call that works in place.
    pub fn filled(self, len: usize, value: T) -> Outcome<&'a mut [T]> {
        let room = self.room(len)?;
        room.fill(MaybeUninit::new(value));
        // SAFETY: every item has just been written.
        Ok(unsafe { room.assume_init_mut() })
    }

    pub fn write(self, items: &[T]) -> Outcome<()> {
        self.room(items.len())?.write_copy_of_slice(items);
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    pub fn write_text(self, text: &str) -> Outcome<()> {
        let room: &mut [u8] = bytemuck::cast_slice_mut(self.filled(text.len() + 1, 0)?);
        room[..text.len()].copy_from_slice(text.as_bytes());
        Ok(())
    }
}
