//! The core's object inside a Godot object.

use crate::error::{Outcome, Refusal};
use std::sync::{OnceLock, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// It is empty after `new()`, which takes no arguments and which loading a resource needs.
/// Threads may read it together. One that would have to wait is refused, since which of them drew
/// first would be up to the scheduler.
pub struct Held<T>(OnceLock<RwLock<T>>);

impl<T> Default for Held<T> {
    fn default() -> Self {
        Held(OnceLock::new())
    }
}

// In each method, `name` is what an error calls the object.
impl<T: Send + Sync> Held<T> {
    pub fn new(value: T) -> Self {
        Held(RwLock::new(value).into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.get().is_none()
    }

    #[inline]
    pub fn read(&self, name: &str) -> Outcome<RwLockReadGuard<'_, T>> {
        self.0.get().ok_or_else(|| empty(name))?.try_read().map_err(|_| busy(name))
    }

    #[inline]
    pub fn write(&self, name: &str) -> Outcome<RwLockWriteGuard<'_, T>> {
        self.0.get().ok_or_else(|| empty(name))?.try_write().map_err(|_| busy(name))
    }

    pub fn set(&self, name: &str, value: T) -> Outcome<()> {
        if self.is_empty() {
            return self.0.set(RwLock::new(value)).map_err(|_| busy(name));
        }
        *self.write(name)? = value;
        Ok(())
    }
}

#[cold]
fn empty(name: &str) -> Refusal {
    format!("{name} was never initialised: make it with create(), not new()").into()
}

#[cold]
fn busy(name: &str) -> Refusal {
    format!("{name} is in use by another thread: give each thread its own").into()
}
