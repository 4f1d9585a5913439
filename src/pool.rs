//! A fixed set of things that calls borrow in turn.
//!
//! Memory that belonged to a thread would have to be freed after a host has unloaded the library.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, TryLockError};

/// More threads than this take turns.
pub(crate) const SLOTS: usize =
    if cfg!(all(target_family = "wasm", not(target_feature = "atomics"))) {
        1
    } else if usize::BITS == 32 {
        16
    } else {
        64
    };

/// Nothing that an earlier call left in one may reach a result.
pub(crate) struct Pool<T>(pub [Mutex<T>; SLOTS]);

thread_local! {
    /// The one that this thread had last, which its core still has in the cache.
    static LAST: Cell<usize> = const { Cell::new(0) };
}

impl<T> Pool<T> {
    pub fn borrow(&self) -> MutexGuard<'_, T> {
        loop {
            for _ in 0..SLOTS {
                match self.0[LAST.get()].try_lock() {
                    Ok(item) => return item,
                    Err(TryLockError::Poisoned(item)) => return item.into_inner(),
                    Err(TryLockError::WouldBlock) => LAST.set((LAST.get() + 1) % SLOTS),
                }
            }
            std::thread::yield_now();
        }
    }
}
