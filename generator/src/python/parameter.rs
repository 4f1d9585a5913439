//! Python's parameter lists.

use super::member::Member;
use crate::rust_types::literal;
use crate::text::commas;
use sameseed_api::{Input, Param};

pub struct Parameter {
    pub name: String,
    pub keyword_only: bool,
    pub takes: Takes,
}

#[derive(Clone, Copy)]
pub enum Takes {
    Described(&'static Param),
    /// Giving it chooses a longer call.
    Extra(&'static Param),
    Size,
    Out,
    /// Only what the function then refuses.
    Habit,
}

/// Those that users see.
pub fn parameters(member: Member) -> Vec<Parameter> {
    let new =
        |name: &str, keyword_only, takes| Parameter { name: name.into(), keyword_only, takes };
    let described = member.longest().fields().map(|param| {
        let takes = if member.extras().contains(&param) { Takes::Extra } else { Takes::Described };
        new(param.name, param.keyword_only, takes(param))
    });
    let size = member.is_draw().then(|| new("size", true, Takes::Size));
    let out = member.bulk.is_some().then(|| new("out", true, Takes::Out));
    described.chain(size).chain(out).collect()
}

/// A number's is spelled so that Rust reads it too.
pub fn default(param: &Param) -> Option<String> {
    match param.input {
        Input::Choice(choice) => Some(format!("'{}'", choice.default()?)),
        Input::Values => Some("None".into()),
        _ => Some(literal(param, param.default?)),
    }
}

impl Parameter {
    /// Its default, as it follows the name.
    pub fn default(&self) -> String {
        match self.takes {
            Takes::Described(param) => default(param).map_or(String::new(), |it| format!("={it}")),
            _ => "=None".to_owned(),
        }
    }
}

/// The list, with a `*` before those that callers must name.
pub fn listed(
    receiver: Option<&str>,
    parameters: &[Parameter],
    write: impl Fn(&Parameter) -> String,
) -> String {
    let (named, placed): (Vec<_>, Vec<_>) = parameters.iter().partition(|it| it.keyword_only);
    let star = (!named.is_empty()).then(|| "*".to_owned());
    let start = receiver.map(str::to_owned).into_iter().chain(placed.into_iter().map(&write));
    commas(start.chain(star).chain(named.into_iter().map(&write)))
}
