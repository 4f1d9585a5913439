//! The core's object inside a Godot object whose properties can be set.

use crate::error::{Outcome, Refusal};
use crate::made::{Made, Restorable};
use crate::result::Value as _;
use crate::saved_form::{Arguments, Damaged};
use godot::prelude::*;
use serde_json::Value;
use std::sync::{Arc, OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

pub trait HasDefaults: Restorable {
    /// The arguments after `new()`. Godot leaves them out of a file, so they can never change.
    fn defaults() -> Value;
}

/// Setting a property makes a new object. A call that has begun keeps the old one to its end, so
/// a thread never sees half of a change, and a change never waits for a long call.
pub struct Editable<T> {
    /// It is made late, since most objects never need the defaults.
    state: OnceLock<RwLock<State<T>>>,
    /// The path of the file that its text came from, for errors to name.
    pub origin: RwLock<String>,
}

enum State<T> {
    Working(Arc<Made<T>>),
    /// A bad value is kept, since the next key that is pressed or the next property may mend it.
    Broken {
        saved: String,
        cause: String,
    },
    /// A form that cannot be read is kept as it came, so that saving it again loses nothing.
    Damaged {
        saved: String,
        cause: String,
    },
}

impl<T> Default for Editable<T> {
    fn default() -> Self {
        Editable { state: OnceLock::new(), origin: RwLock::default() }
    }
}

impl<T: HasDefaults> State<T> {
    fn new(made: Outcome<Made<T>>, saved: impl ToString) -> State<T> {
        match made {
            Ok(made) => State::Working(made.into()),
            Err(cause) => State::Broken { saved: saved.to_string(), cause: cause.to_string() },
        }
    }

    fn of(arguments: &Arguments) -> State<T> {
        State::new(Made::of(arguments), &arguments.0)
    }

    fn arguments(&self) -> Outcome<Arguments> {
        match self {
            State::Working(made) => made.arguments(),
            State::Broken { saved, .. } => T::open(&saved.as_str().convert().to_variant()),
            State::Damaged { .. } => Ok(defaults::<T>()),
        }
    }
}

impl<T: HasDefaults> Editable<T> {
    fn state(&self) -> &RwLock<State<T>> {
        self.state.get_or_init(|| State::of(&defaults::<T>()).into())
    }

    fn replace(&self, state: State<T>) {
        if let Err(state) = self.state.set(state.into()) {
            *locked(self.state()) = state.into_inner().unwrap_or_else(PoisonError::into_inner);
        }
    }

    pub fn hold(&self, made: Arc<Made<T>>) {
        self.replace(State::Working(made));
    }

    /// `name` is what an error calls the object.
    #[inline]
    pub fn read(&self, name: &str) -> Outcome<Arc<Made<T>>> {
        match &*shared(self.state()) {
            State::Working(made) => Ok(made.clone()),
            State::Broken { cause, .. } | State::Damaged { cause, .. } => {
                Err(format!("{name} has an error: {}", self.with_origin(cause)).into())
            }
        }
    }

    pub fn error(&self) -> Option<String> {
        match &*shared(self.state()) {
            State::Working(_) => None,
            State::Broken { cause, .. } | State::Damaged { cause, .. } => {
                Some(self.with_origin(cause))
            }
        }
    }

    fn with_origin(&self, cause: &str) -> String {
        match shared(&self.origin).as_str() {
            "" => cause.into(),
            origin => format!("{origin}: {cause}"),
        }
    }

    pub fn arguments(&self) -> Outcome<Arguments> {
        shared(self.state()).arguments()
    }

    pub fn edit(&self, change: impl FnOnce(&mut Arguments) -> Outcome<()>) -> Outcome<()> {
        let mut state = locked(self.state());
        if let State::Damaged { cause, .. } = &*state {
            return Err(cause.as_str().into());
        }
        let mut arguments = state.arguments()?;
        change(&mut arguments)?;
        *state = State::of(&arguments);
        Ok(())
    }

    pub fn saved(&self) -> Outcome<String> {
        match &*shared(self.state()) {
            State::Working(made) => made.saved(),
            State::Broken { saved, .. } | State::Damaged { saved, .. } => Ok(saved.clone()),
        }
    }

    pub fn is_damaged(&self) -> bool {
        matches!(*shared(self.state()), State::Damaged { .. })
    }

    pub fn keep_damaged(&self, saved: &GString, damage: &Refusal) {
        self.replace(State::Damaged { saved: saved.to_string(), cause: damage.to_string() });
    }

    /// A damaged form changes nothing, unless the object is only now being loaded. That one must
    /// not work with the defaults.
    pub fn restore(&self, saved: &GString) -> Outcome<()> {
        let is_new = self.state.get().is_none();
        if is_new && saved.is_empty() {
            return Ok(());
        }
        let damage: Refusal = match T::open(&saved.to_variant()).map(|it| Made::of(&it)) {
            Err(damage) => damage,
            Ok(Err(damage)) if damage.is::<Damaged>() => damage,
            Ok(made) => {
                self.replace(State::new(made, saved));
                return Ok(());
            }
        };
        if is_new {
            self.keep_damaged(saved, &damage);
        }
        Err(damage)
    }
}

pub fn defaults<T: HasDefaults>() -> Arguments {
    Arguments(T::defaults())
}

// Each of our locks guards a value that is replaced whole, so a panic cannot leave half of one.

pub fn shared<T>(lock: &RwLock<T>) -> RwLockReadGuard<'_, T> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn locked<T>(lock: &RwLock<T>) -> RwLockWriteGuard<'_, T> {
    lock.write().unwrap_or_else(PoisonError::into_inner)
}
