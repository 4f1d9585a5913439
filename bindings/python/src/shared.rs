//! State that several Python threads can reach.

use std::sync::{Mutex, PoisonError};

pub struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    pub fn new(state: T) -> Self {
        Self(Mutex::new(state))
    }

    /// Waits for other threads, and runs `job`. Being `Send` keeps the interpreter out of a job, so
    /// the holder of this lock never waits for the GIL, and the two cannot deadlock.
    #[inline(always)]
    pub fn with<R>(&self, job: impl FnOnce(&mut T) -> R + Send) -> R {
        job(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl<T: Clone> Shared<T> {
    pub fn copy(&self) -> T {
        self.with(|state| state.clone())
    }
}
