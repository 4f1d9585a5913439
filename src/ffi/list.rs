//! Results whose length is known only at the end.

use super::types::{c_void, size_t};
use std::alloc::{Layout, dealloc};
use std::ptr;

/// Results in memory that the library allocated. Free them with `sameseed_list_free`.
#[repr(C)]
pub struct sameseed_list {
    /// An array of the type that the call names.
    pub items: *mut c_void,
    /// How many results there are.
    pub len: size_t,
    /// Not for callers.
    pub reserved: [size_t; 2],
}

impl<T: Copy> From<Vec<T>> for sameseed_list {
    fn from(items: Vec<T>) -> Self {
        let (len, reserved) = (items.len(), [items.capacity() * size_of::<T>(), align_of::<T>()]);
        Self { items: items.into_raw_parts().0.cast(), len, reserved }
    }
}

/// Frees the results, and leaves the list empty. A list of all zeros, and null, are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_list_free(list: *mut sameseed_list) {
    // SAFETY: a list that is not null is the caller's own.
    let Some(list) = (unsafe { list.as_mut() }) else { return };
    let [size, align] = list.reserved;
    if size > 0 {
        // SAFETY: the items are a vector's allocation, which has this layout.
        unsafe { dealloc(list.items.cast(), Layout::from_size_align_unchecked(size, align)) };
    }
    *list = sameseed_list { items: ptr::null_mut(), len: 0, reserved: [0; 2] };
}
