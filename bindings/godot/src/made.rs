//! An object of the core's that never changes. It is saved as the arguments that made it.

use crate::error::Outcome;
use crate::memory::check_room;
use crate::saved_form::Arguments;
use godot::prelude::*;
use serde_json::Value;
use std::ops::Deref;
use std::sync::Arc;

/// More than JSON's tree, its text and Godot's copies of them take for each item of a list.
const BYTES_AN_ITEM: usize = 512;

pub trait Restorable: Sized {
    const CLASS: &str;
    const ARGUMENTS: &[&str];

    fn make(saved: &Arguments) -> Outcome<Made<Self>>;

    fn open(saved: &Variant) -> Outcome<Arguments> {
        Arguments::open(saved, Self::CLASS, Self::ARGUMENTS)
    }
}

/// Copies share one object.
#[derive(Clone)]
pub struct Made<T> {
    object: Arc<T>,
    items: usize,
    arguments: Arc<dyn Fn() -> Value + Send + Sync>,
}

impl<T: Restorable> Made<T> {
    /// `arguments` spells them, and the class, when the object is saved. Their lists have so many `items`.
    pub fn new(
        object: T,
        items: usize,
        arguments: impl Fn() -> Value + Send + Sync + 'static,
    ) -> Made<T> {
        Made { object: Arc::new(object), items, arguments: Arc::new(arguments) }
    }

    /// It keeps the arguments as they are spelled, so a seed does not turn into a generator.
    pub fn of(arguments: &Arguments) -> Outcome<Made<T>> {
        let (made, json) = (T::make(arguments)?, arguments.0.clone());
        Ok(Made { arguments: Arc::new(move || json.clone()), ..made })
    }

    pub fn restore(saved: &Variant) -> Outcome<Made<T>> {
        Made::of(&T::open(saved)?)
    }

    pub fn arguments(&self) -> Outcome<Arguments> {
        check_room(self.items, BYTES_AN_ITEM)?;
        Ok(Arguments((self.arguments)()))
    }

    pub fn saved(&self) -> Outcome<String> {
        Ok(self.arguments()?.0.to_string())
    }
}

impl<T> Deref for Made<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.object
    }
}

impl<T: PartialEq> PartialEq for Made<T> {
    fn eq(&self, other: &Self) -> bool {
        self.object == other.object
    }
}
