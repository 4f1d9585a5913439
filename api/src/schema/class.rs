//! Objects, and groups of plain functions.

use super::call::{Call, constructor, reader};
use super::note::{Language, Note, Role};
use super::param::{Input, param};
use super::value::{Output, Scalar};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The generator. Each binding finishes it by hand, on a generated base.
    Generator,
    /// The same as a plain value, with no handle.
    Value,
    /// Another runtime's generator. These have a namespace of their own in every language.
    Runtime,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nature {
    /// It changes as it is used, and so can be saved and restored.
    Saved,
    /// It never changes, so threads may share it. It has no saved form: make it again instead.
    Immutable,
    /// Not an object, but a namespace.
    Functions,
}

/// Which download holds it, where size matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Package {
    Main,
    World,
    /// Users find it in `World`, but a program that does not use it leaves it out.
    Recipes,
    Math,
    Compat,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub name: &'static str,
    pub doc: &'static str,
    pub kind: Kind,
    pub nature: Nature,
    /// Whether its Rust type is plain data, with no lent form.
    pub has_fixed_size: bool,
    pub package: Package,
    /// Its name in C, after `sameseed_`.
    pub c_name: &'static str,
    /// Its own calls, without the [standard](Self::standard_calls) ones.
    pub calls: Vec<Call>,
}

impl Class {
    /// Its name where there are no namespaces.
    pub fn flat_name(&self) -> String {
        format!("{}{}", if self.kind == Kind::Runtime { "Compat" } else { "" }, self.name)
    }

    /// Its name in Rust and C++, after `sameseed::`.
    pub fn path(&self) -> String {
        format!("{}{}", if self.kind == Kind::Runtime { "compat::" } else { "" }, self.name)
    }

    /// Whether bindings let `new` take what `from_text`, `from_bytes` and `from_digits` do.
    pub fn takes_any_seed(&self) -> bool {
        self.calls.iter().any(|call| call.role == Role::FromDigits)
    }

    /// Whether each binding writes some of its calls by hand.
    pub fn has_idioms(&self) -> bool {
        self.calls.iter().any(Call::is_idiom)
    }

    pub fn takes_generator(&self) -> bool {
        self.calls.iter().any(Call::takes_generator)
    }

    /// Whether any of its calls gives a [`Scalar::Name`].
    pub fn has_names(&self) -> bool {
        self.calls.iter().any(|call| call.gives_names())
    }

    /// The C function for a name. The generator's functions have no prefix of their own.
    pub fn symbol(&self, name: &str) -> String {
        match self.kind {
            Kind::Generator => format!("sameseed_{name}"),
            _ => format!("sameseed_{}_{name}", self.c_name),
        }
    }

    /// What C calls a handle to it.
    pub fn handle_name(&self) -> &'static str {
        self.c_name.rsplit('_').next().unwrap_or(self.c_name)
    }

    /// The calls that its nature gives it. Each language has its own idioms for them, such as `==`.
    pub fn standard_calls(&self) -> Vec<Call> {
        let (other, saved) = (param("other", Input::Peer), param("saved", Input::Bytes));
        let clone = reader("clone", &[], "Makes an independent copy.").gives(Output::Object);
        let equals = reader("equals", &[other], "Tells whether the two are equal in every way.");
        let equals = equals.gives_one(Scalar::Bool).named_in_c("equal").as_the(Role::Equals);
        let doc = "Saves the whole state as bytes. Every language and every later release can restore \
             them.";
        let serialize = reader("serialize", &[], doc).gives(Output::Bytes).as_the(Role::Serialize);
        let doc = "Saves the whole state as a token, which is one line of text that is safe in \
         URLs and JSON.";
        let token = reader("token", &[], doc).gives(Output::Text).as_the(Role::Token);
        let restore =
            constructor("restore", &[saved], "Continues from saved bytes, or from a token.");
        let (clone, restore) = (clone.as_the(Role::Clone), restore.as_the(Role::Restore));

        // These need the finished class, which only the binding has.
        let by_hand = |call: Call| call.noted(Note::ByHand(&[Language::Cpp, Language::JavaScript]));
        let in_value = |call: Call| call.noted(Note::InValue);
        // A generator is small, and any other object may be too large to copy.
        let tried = |call: Call| call.noted(Note::TryForm);
        match (self.kind, self.nature) {
            (Kind::Value, _) | (_, Nature::Functions) => Vec::new(),
            (Kind::Generator, _) => {
                let (serialize, token) = (in_value(serialize), in_value(token));
                vec![by_hand(tried(clone)), by_hand(equals), serialize, token, by_hand(restore)]
            }
            (_, Nature::Saved) => {
                vec![tried(clone), equals, tried(serialize), tried(token), restore]
            }
            (_, Nature::Immutable) => vec![clone, equals],
        }
    }

    pub fn all_calls(&self) -> Vec<Call> {
        [self.calls.clone(), self.standard_calls()].concat()
    }

    /// The name of a step in the golden file, where a value replays the steps of the generator.
    pub fn step(&self, name: &str) -> String {
        format!("{}.{name}", if self.kind == Kind::Value { "Rng" } else { self.name })
    }
}
