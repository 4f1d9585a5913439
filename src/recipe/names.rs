//! The names that a call asks for.

use super::program::{Entry, Id, Program, Role};
use super::read::advice::suggestion;
use crate::Result;
use crate::error::{invalid, require};

/// One name or a list of them: a `&str`, or an array, a slice or a vector of text.
pub trait Names: List + Copy {}

impl<T: List + Copy> Names for T {}

// Other crates cannot name this, and so cannot implement that.
pub trait List {
    fn count(&self) -> usize;
    fn name(&self, index: usize) -> &str;
}

macro_rules! lists {
    ($([$($generics:tt)*] $type:ty => |$names:ident| $slice:expr;)+) => {$(
        impl<$($generics)*> List for $type {
            fn count(&self) -> usize {
                let $names = self;
                $slice.len()
            }

            fn name(&self, index: usize) -> &str {
                let $names = self;
                $slice[index].as_ref()
            }
        }
    )+};
}

lists! {
    [] &str => |name| std::slice::from_ref(name);
    [] &String => |name| std::slice::from_ref(name);
    [T: AsRef<str>] &[T] => |names| names;
    [T: AsRef<str>] &Vec<T> => |names| names;
    [T: AsRef<str>, const N: usize] &[T; N] => |names| names;
    [const N: usize] [&str; N] => |names| names;
}

/// The entry of a name that has one of these roles, the first of which is called `noun`.
fn find<'a>(program: &Program<'a>, name: &str, roles: &[Role], noun: &str) -> Result<&'a Entry> {
    let actual = match program.find(name).map(|entry| (entry, entry.role())) {
        Some((entry, role)) if roles.contains(&role) => return Ok(entry),
        Some((_, Role::Field)) => "a field",
        Some((_, Role::Plain)) => "a plain number",
        Some((_, Role::Scatter)) => "a scatter, which you read with 'within'",
        Some((_, Role::Cells)) => "cells, and each part that you read needs its own line",
        Some((_, Role::Function)) => "a function",
        None => {
            let all = program.with_role(roles[0]).map(|entry| program.name(entry));
            return Err(invalid!(
                "the recipe has no {noun} called '{name:.40}'{}",
                suggestion(name, all)
            ));
        }
    };
    Err(invalid!("'{name:.40}' is not a {noun}. It is {actual}"))
}

pub(super) fn field(program: &Program, name: &str) -> Result<Id> {
    find(program, name, &[Role::Field, Role::Plain], "field").map(|entry| entry.node)
}

pub(super) fn scatter<'a>(program: &Program<'a>, name: &str) -> Result<&'a Entry> {
    find(program, name, &[Role::Scatter], "scatter")
}

pub(super) fn fields(
    program: &Program,
    names: &dyn List,
) -> Result<impl ExactSizeIterator<Item = Id>> {
    require!(names.count() > 0, "names must have at least one name");
    let all = (0..names.count()).map(|index| field(program, names.name(index)));
    all.clone().try_for_each(|root| root.map(drop))?;
    Ok(all.map(|root| root.expect("it was found before")))
}
