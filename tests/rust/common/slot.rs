//! The current object of a class, and the one before it.

use std::ops::{Deref, DerefMut};

#[derive(Clone, PartialEq)]
pub struct Slot<T> {
    current: Option<T>,
    previous: Option<T>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Slot { current: None, previous: None }
    }
}

impl<T> Slot<T> {
    pub fn replace(&mut self, made: T) {
        self.previous = self.current.replace(made);
    }

    pub fn current(&self) -> Option<&T> {
        self.current.as_ref()
    }

    pub fn previous(&self) -> &T {
        self.previous.as_ref().expect("two objects of this class have been made")
    }
}

impl<T> Deref for Slot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.current.as_ref().expect("an object of this class has been made")
    }
}

impl<T> DerefMut for Slot<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.current.as_mut().expect("an object of this class has been made")
    }
}
