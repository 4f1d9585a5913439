//! What an expression stands for while a recipe loads.

use super::super::program::Id;
use super::super::read::fault::{Outcome, fail};
use super::super::read::lex::Token;
use super::graph::Graph;

#[derive(Clone, Copy)]
pub(super) enum Meaning<'a> {
    Number(Id),
    /// A number that is nothing but a call of `noise`.
    Noise(Id),
    Cells {
        table: u64,
        coordinates: [Id; 3],
        dimensions: usize,
    },
    Scatter {
        table: u64,
        keep: Id,
    },
    Text(&'a str),
    Pair(Id, Id),
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub meaning: Meaning<'a>,
    /// The definition, if the expression is nothing but its name.
    pub definition: Option<usize>,
    pub at: usize,
}

impl<'a> Value<'a> {
    pub fn new(meaning: Meaning<'a>, at: usize) -> Self {
        Value { meaning, definition: None, at }
    }

    pub fn number(&self) -> Outcome<Id> {
        match self.meaning {
            Meaning::Number(id) | Meaning::Noise(id) => Ok(id),
            Meaning::Cells { .. } => fail!(
                self.at,
                "cells are not a number: choose a part of them, such as .value or .edge"
            ),
            Meaning::Scatter { .. } => fail!(
                self.at,
                "a scatter is not a number. Give it its own line, and read it with 'within'"
            ),
            Meaning::Text(_) => fail!(self.at, "this must be a number, and not text in quotes"),
            Meaning::Pair(..) => fail!(
                self.at,
                "this must be one number, and not two. A fraction has a point, as in 0.5"
            ),
        }
    }

    /// `name` says what it is for.
    pub fn constant(&self, graph: &Graph, name: &str) -> Outcome<f64> {
        match graph.constant(self.number()?) {
            Some(value) => Ok(value),
            None => fail!(
                self.at,
                "{name} must be the same everywhere, so it cannot use x, y, z or a source"
            ),
        }
    }
}

/// The arguments of a call.
#[derive(Clone, Copy)]
pub(super) struct Call<'a, 'v> {
    pub name: Token<'a>,
    pub unnamed: &'v [Value<'a>],
    pub named: &'v [Value<'a>],
    pub labels: &'v [Token<'a>],
}
