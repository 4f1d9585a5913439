//! The module's heap, and a way for JavaScript to borrow from it.

use std::alloc::{GlobalAlloc, Layout, System, alloc, dealloc};
use std::arch::wasm32::memory_size;
use std::hint::black_box;

const PAGE: usize = 1 << 16;

/// The core takes allocations up to this size for granted, and checks those that an argument makes larger.
const LARGE: usize = 1 << 15;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Throws the error for a lack of memory.
    safe fn exhausted(size: usize) -> !;
}

/// The system's allocator grows memory a page at a time, and each growth costs a garbage collection.
struct Geometric;

#[global_allocator]
static HEAP: Geometric = Geometric;

// SAFETY: every request goes to the system's allocator. `exhausted` is called when that has returned.
unsafe impl GlobalAlloc for Geometric {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let pages = memory_size::<0>();
        // SAFETY: the caller keeps the same rules.
        let room = unsafe { System.alloc(layout) };
        if room.is_null() && layout.size() <= LARGE {
            exhausted(layout.size());
        }
        if memory_size::<0>() > pages {
            keep_spare(pages / 2 * PAGE);
        }
        room
    }

    #[inline(never)]
    unsafe fn dealloc(&self, room: *mut u8, layout: Layout) {
        // SAFETY: the room came from the system's allocator.
        unsafe { System.dealloc(room, layout) }
    }
}

/// Grows the memory by `size` bytes, if it can. The system's allocator keeps what is freed.
fn keep_spare(size: usize) {
    let Some(layout) = layout(size) else { return };
    // SAFETY: the layout is never empty.
    let spare = black_box(unsafe { System.alloc(layout) });
    if !spare.is_null() {
        // SAFETY: it was just allocated with this layout.
        unsafe { System.dealloc(spare, layout) }
    }
}

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<u64>()).ok()
}

/// Room for `size` bytes, aligned as a handle must be, or null if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_js_reserve(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

/// Gives room back.
///
/// # Safety
///
/// `room` came from `sameseed_js_reserve(size)`, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_js_release(room: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller promises that it was allocated with this layout.
        unsafe { dealloc(room, layout) }
    }
}

/// Rust's own compares a byte at a time. Objects are equal if their memory is, and can be large.
///
/// # Safety
///
/// Both point at `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn memcmp(a: *const u8, b: *const u8, len: usize) -> i32 {
    let mut at = 0;
    // SAFETY: each read ends by `len`.
    unsafe {
        let word = |bytes: *const u8, at: usize| bytes.add(at).cast::<u64>().read_unaligned();
        while len - at >= 8 && word(a, at) == word(b, at) {
            at += 8;
        }
        (at..len)
            .map(|at| i32::from(*a.add(at)) - i32::from(*b.add(at)))
            .find(|&gap| gap != 0)
            .unwrap_or(0)
    }
}
