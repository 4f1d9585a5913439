//! Calls as Python shows them.

use crate::signature::{Signature, signatures};
use sameseed_api::{Class, Nature, Note, Output, Param, Role, Scalar, Value};
use std::ops::Deref;

/// A constructor, method, property or function.
#[derive(Clone, Copy)]
pub struct Member(pub &'static Signature);

impl Deref for Member {
    type Target = Signature;

    fn deref(&self) -> &Signature {
        self.0
    }
}

/// Without idioms, standard calls, NumPy's own forms, and those that share another's name.
pub fn members(class: &Class) -> impl Iterator<Item = Member> + use<> {
    let own = signatures(class).iter().take(class.calls.len()).map(Member);
    own.filter(|it| it.is_wrapped() && it.numpy_method().is_none() && it.overloads.is_none())
}

pub fn with_role(class: &Class, role: Role) -> Member {
    Member(signatures(class).iter().find(|it| it.role == role).expect("its nature gives it one"))
}

/// Whether a list of these is a NumPy array.
pub fn is_array(value: Value) -> bool {
    !matches!(value.scalar(), Scalar::Name | Scalar::Item | Scalar::U8)
}

impl Member {
    /// A draw for each item is private, behind its single form.
    pub fn python_name(self) -> String {
        match self.role {
            Role::Len => "__len__".to_owned(),
            _ if self.each_of.is_some() => format!("_{}", self.name),
            _ => self.name.clone(),
        }
    }

    /// The method of NumPy's that stands for it, and what that takes for `replace`.
    pub fn numpy_method(self) -> Option<(&'static str, Option<bool>)> {
        self.find(|note| match note {
            Note::NumPyMethod(name, replace) => Some((name, replace)),
            _ => None,
        })
    }

    /// The draw that it hands arrays of parameters to.
    pub fn for_arrays(self) -> Option<Member> {
        members(self.class).find(|other| other.each_of.as_ref() == Some(&self.name))
    }

    /// Whether it takes arrays for its numbers, and broadcasts them.
    pub fn broadcasts(self) -> bool {
        let is_formula = self.class.nature == Nature::Functions && self.slices().count() == 0;
        is_formula || self.for_arrays().is_some()
    }

    pub fn takes_any_seed(self) -> bool {
        self.role == Role::New && self.class.takes_any_seed()
    }

    pub fn is_grid(self) -> bool {
        matches!(self.output, Output::Grid(..))
    }

    /// The parameters, with each option as one of them.
    pub fn fields(self) -> impl Iterator<Item = &'static Param> {
        self.0.params.iter().flat_map(Param::fields)
    }

    /// Those that callers need not name.
    pub fn placed(self) -> impl Iterator<Item = &'static Param> {
        self.fields().filter(|param| !param.keyword_only)
    }

    /// Itself, and then the calls that share its name, each with one more argument.
    pub fn variants(self) -> impl Iterator<Item = Member> {
        [self].into_iter().chain(self.0.longer().map(Member))
    }

    /// It names the parameters. A shorter call takes the first of them, whatever it calls them.
    pub fn longest(self) -> Member {
        self.variants().last().unwrap_or(self)
    }

    /// The parameters that choose a longer call.
    pub fn extras(self) -> Vec<&'static Param> {
        self.longest().placed().skip(self.placed().count()).collect()
    }

    pub fn is_slice(self, name: &str) -> bool {
        self.slices().any(|slice| slice == name)
    }
}
