//! Handles. A `const` one is lent as `&`, any other as `&mut`, and only `create` and `free` own one.
//!
//! Each function needs a pointer that is null or keeps the header's rules for handles: it is aligned
//! to 8 and points at all the bytes of a live object of its type.

use super::pointers::{not_null, place};
use super::status::Outcome;
use crate::memory::copied;
use std::ptr;

/// An opaque C type, which points at the flat memory of a Rust object.
pub(super) trait Handle {
    /// The object, in a form that owns no memory.
    type Lent: Flat + ?Sized;
    /// What messages call it.
    const NAME: &str;
}

/// An object as `u64`s and nothing else.
///
/// # Safety
///
/// Its values have no pointers, no padding and no destructor, are aligned to at most 8, and fill
/// exactly as many `u64`s as `len` says.
pub(super) unsafe trait Flat {
    /// What Rust's constructors give.
    type Owned;

    /// # Safety
    ///
    /// `start` points at one of these.
    unsafe fn len(start: *const u64) -> usize;
    fn cast(memory: *mut [u64]) -> *mut Self;
    fn into_memory(owned: Self::Owned) -> Box<[u64]>;
}

/// For an object of [`crate::flat`]. It records its length in its first `u64`, or where `$len` reads.
macro_rules! flat_of_any_size {
    ($object:ident) => {
        flat_of_any_size!($object, |start| start.read());
    };
    ($object:ident, |$start:ident| $len:expr) => {
        // SAFETY: it is a transparent wrapper of `[u64]`.
        unsafe impl Flat for $object<crate::flat::Lent> {
            type Owned = $object;

            #[inline(always)]
            unsafe fn len($start: *const u64) -> usize {
                // SAFETY: the caller vouches for the object, whose length is a part of it.
                unsafe { $len as usize }
            }

            #[inline(always)]
            fn cast(memory: *mut [u64]) -> *mut Self {
                memory as *mut Self
            }

            fn into_memory(owned: $object) -> Box<[u64]> {
                owned.memory.0
            }
        }
    };
}

/// For an object whose one field is plain data.
macro_rules! flat_of_fixed_size {
    ($object:ident) => {
        // SAFETY: `must_cast` compiles only if its field is plain data of just so many `u64`s, and
        // the assertion leaves no room for another.
        unsafe impl Flat for $object {
            type Owned = $object;

            unsafe fn len(_: *const u64) -> usize {
                const { assert!(size_of::<Self>() % 8 == 0 && align_of::<Self>() <= 8) };
                size_of::<Self>() / 8
            }

            fn cast(memory: *mut [u64]) -> *mut Self {
                memory.cast()
            }

            fn into_memory(owned: $object) -> Box<[u64]> {
                Box::new(bytemuck::must_cast::<_, [u64; size_of::<Self>() / 8]>(owned.0))
            }
        }
    };
}

pub(super) use {flat_of_any_size, flat_of_fixed_size};

#[inline(always)]
unsafe fn memory<H: Handle>(handle: *const H) -> Outcome<*mut [u64]> {
    not_null(handle, H::NAME)?;
    let start = handle.cast::<u64>();
    // SAFETY: a handle that is not null points at its object.
    Ok(ptr::slice_from_raw_parts_mut(start.cast_mut(), unsafe { H::Lent::len(start) }))
}

/// No thread may change the object meanwhile.
#[inline(always)]
pub(super) unsafe fn lend<'a, H: Handle>(handle: *const H) -> Outcome<&'a H::Lent> {
    // SAFETY: the memory holds a valid object, and this only reads it.
    unsafe { Ok(&*H::Lent::cast(memory(handle)?)) }
}

/// Nothing else may use the object meanwhile.
#[inline(always)]
pub(super) unsafe fn lend_mut<'a, H: Handle>(handle: *mut H) -> Outcome<&'a mut H::Lent> {
    // SAFETY: the memory holds a valid object, and the caller gives it up for the call.
    unsafe { Ok(&mut *H::Lent::cast(memory(handle)?)) }
}

/// Gives a new object to the caller, who will pass it to [`free`].
pub(super) fn create<H: Handle>(object: <H::Lent as Flat>::Owned) -> *mut H {
    Box::into_raw(H::Lent::into_memory(object)).cast()
}

pub(super) unsafe fn clone<H: Handle>(handle: *const H, out: *mut *mut H) -> Outcome<()> {
    // SAFETY: the object is initialised `u64`s that nothing changes, and `out` is a place.
    let (words, out) = unsafe { (&*memory(handle)?, place(out, "out")?) };
    out.write(Box::into_raw(copied(words, H::NAME)?.into_boxed_slice()).cast());
    Ok(())
}

/// The handle is null or came from this library, and is not used again.
pub(super) unsafe fn free<H: Handle>(handle: *mut H) {
    if !handle.is_null() {
        // SAFETY: `create` and `clone` made it from a box of just these words.
        drop(unsafe { memory(handle).map(|words| Box::from_raw(words)) });
    }
}

pub(super) unsafe fn size<H: Handle>(handle: *const H) -> Outcome<usize> {
    // SAFETY: the caller vouches for the handle.
    Ok(unsafe { memory(handle) }?.len() * size_of::<u64>())
}
