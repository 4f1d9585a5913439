//! The PyO3 function of a member, around its bodies.

use super::body::{Body, Shape};
use super::doc;
use super::habits::{Habit, habits};
use super::member::Member;
use super::parameter::{Parameter, Takes, default, listed, parameters};
use crate::rust_types::scalar_type;
use crate::text::names;
use askama::Template;
use sameseed_api::{Input, Note, Param, Receiver, Role, Scalar};

#[derive(Template)]
#[template(path = "python/function.rs.jinja")]
pub struct Function {
    member: Member,
    /// That of its shortest call.
    body: Body,
    habits: Vec<Habit>,
    /// Its parameters, with the hidden ones.
    accepted: Vec<Parameter>,
}

/// The type in which an argument arrives.
#[derive(PartialEq)]
enum Arrival {
    Generator,
    Object,
    ObjectOrNone,
    /// It may be left out, which is not the same as `None`.
    Optional,
}

impl Function {
    pub fn of(member: Member) -> Function {
        let (habits, mut accepted) = (habits(member), parameters(member));
        accepted.extend(habits.iter().map(|habit| Parameter {
            name: habit.name.clone(),
            keyword_only: habit.is_keyword,
            takes: Takes::Habit,
        }));
        accepted.sort_by_key(|parameter| parameter.keyword_only);
        Function { member, body: Body::of(member), habits, accepted }
    }

    /// Whether the function itself asks for it, so that NumPy's keyword for it is caught first.
    fn asks_for(&self, param: &Param) -> bool {
        default(param).is_none() && self.habits.iter().any(|habit| habit.is_keyword)
    }

    fn arrival(&self, parameter: &Parameter) -> Arrival {
        match parameter.takes {
            Takes::Described(Param { input: Input::Source | Input::Key, .. }) => Arrival::Generator,
            Takes::Described(Param { input: Input::Values, .. }) => Arrival::ObjectOrNone,
            Takes::Described(it) if default(it).is_none() && !self.asks_for(it) => Arrival::Object,
            Takes::Described(_) | Takes::Habit => Arrival::Optional,
            Takes::Extra(_) | Takes::Size | Takes::Out => Arrival::ObjectOrNone,
        }
    }

    fn score(&self) -> Option<&str> {
        self.member
            .find(|note| if let Note::OfScore(function) = note { Some(function) } else { None })
    }

    fn has(&self, arrival: Arrival) -> bool {
        self.accepted.iter().any(|it| self.arrival(it) == arrival)
    }

    /// Only if PyO3 cannot work it out.
    fn signature(&self) -> Option<String> {
        let write = |it: &Parameter| match self.arrival(it) {
            Arrival::Generator | Arrival::Object => it.name.clone(),
            Arrival::ObjectOrNone => format!("{} = None", it.name),
            Arrival::Optional => format!("{} = Optional::Omitted", it.name),
        };
        let has_default = self.has(Arrival::Optional) || self.has(Arrival::ObjectOrNone);
        (has_default || self.accepted.iter().any(|it| it.keyword_only))
            .then(|| listed(None, &self.accepted, write))
    }

    fn text_signature(&self) -> String {
        let receiver = (self.member.receiver != Receiver::None).then_some("$self");
        listed(receiver, &parameters(self.member), |it| it.name.clone() + &it.default())
    }

    /// Each parameter of one of its calls that it takes under another name, and that name.
    fn renamed(&self, variant: &Member) -> Vec<(&str, &str)> {
        let pairs = variant.placed().zip(self.member.longest().placed());
        pairs.map(|(own, taken)| (own.name, taken.name)).filter(|(a, b)| a != b).collect()
    }
}

/// What an array of arguments for it is converted to.
fn dtype(param: &Param) -> &'static str {
    match param.input {
        Input::Scalar(scalar) if scalar.is_float() => "float64",
        Input::Scalar(Scalar::I64) => "int64",
        _ => "uint64",
    }
}

/// The type as which an item of such an array is read.
fn cell_type(param: &Param) -> &'static str {
    let Input::Scalar(scalar) = param.input else { unreachable!("only numbers are broadcast") };
    scalar_type(scalar)
}
