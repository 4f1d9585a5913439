//! An allocator that counts a thread's requests, and refuses them on demand.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static LARGE: Cell<usize> = const { Cell::new(usize::MAX) };
    static GRANTS: Cell<usize> = const { Cell::new(0) };
    static ASKED: Cell<usize> = const { Cell::new(0) };
}

struct Rationed;

// SAFETY: it passes each request to the system's allocator, or reports a failure.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ASKED.set(ASKED.get().saturating_add(layout.size()));
        if layout.size() >= LARGE.get() && GRANTS.replace(GRANTS.get().saturating_sub(1)) == 0 {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller keeps the same rules.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the memory came from the system's allocator.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

/// The call's result when only its first `grants` requests of `large` bytes or more succeed.
pub fn rationed<T>(large: usize, grants: usize, call: impl FnOnce() -> T) -> T {
    LARGE.set(large);
    GRANTS.set(grants);
    let result = call();
    LARGE.set(usize::MAX);
    result
}

pub fn bytes_asked_for<T>(call: impl FnOnce() -> T) -> usize {
    ASKED.set(0);
    std::hint::black_box(call());
    ASKED.get()
}
