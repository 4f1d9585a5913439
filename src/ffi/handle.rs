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
/// Its values have no pointers, no padding and no destructor, and are aligned to at most 8.
/// No method changes what `len` reads, which [`create`] checks.
pub(super) unsafe trait Flat {
    /// What Rust's constructors give.
    type Owned;
    /// The part at its start that tells its length.
    type Head;

    /// # Safety
    ///
    /// `start` points at a whole `Head`.
    unsafe fn len(start: *const u64) -> usize;
    fn cast(memory: *mut [u64]) -> *mut Self;
    fn into_memory(owned: Self::Owned) -> Box<[u64]>;
}

/// For an object of [`crate::flat`]. It records its length in its first `u64`, or in a field of a head.
macro_rules! flat_of_any_size {
    ($object:ident) => {
        flat_of_any_size!($object, u64);
    };
    ($object:ident, $head:ident $(.$field:ident)?) => {
        // SAFETY: it is a transparent wrapper of `[u64]`.
        unsafe impl Flat for $object<crate::flat::Lent> {
            type Owned = $object;
            type Head = $head;

            #[inline(always)]
            unsafe fn len(start: *const u64) -> usize {
                // SAFETY: the caller vouches for the head, which is plain data.
                unsafe { (*start.cast::<$head>())$(.$field)? as usize }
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
            type Head = ();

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
///
/// Safe code wrote the object's length, and every later call trusts it, so it is checked here.
pub(super) fn create<H: Handle>(object: <H::Lent as Flat>::Owned) -> *mut H {
    let memory = H::Lent::into_memory(object);
    let has_head = size_of_val(&*memory) >= size_of::<<H::Lent as Flat>::Head>();
    // SAFETY: the length is read only if the head is there.
    let is_true = has_head && unsafe { H::Lent::len(memory.as_ptr()) } == memory.len();
    assert!(is_true, "an object records a wrong length");
    Box::into_raw(memory).cast()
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

#[cfg(test)]
mod tests {
    use super::create;
    use crate::ffi::{sameseed_bag, sameseed_rng};
    use crate::{Bag, Rng};

    #[test]
    #[should_panic = "wrong length"]
    fn an_object_that_overstates_its_length_gets_no_handle() {
        create::<sameseed_bag>(Bag { memory: vec![3, 0].into() });
    }

    #[test]
    #[should_panic = "wrong length"]
    fn an_object_too_short_to_hold_its_length_gets_no_handle() {
        create::<sameseed_rng>(Rng { memory: vec![1].into() });
    }
}
