//! Python's parameter lists.

use crate::text::commas;
use sameseed_api::{Input, Param, Scalar};

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub annotation: String,
    pub default: Option<String>,
    pub keyword_only: bool,
}

impl Parameter {
    pub fn of(param: &Param) -> Parameter {
        let Param { name, input, keyword_only, .. } = *param;
        let rows = if param.is_matrix { " | Iterable[Iterable[SupportsFloat]]" } else { "" };
        Parameter {
            name,
            annotation: annotation(input) + rows,
            default: default(param),
            keyword_only,
        }
    }

    pub fn keyword(name: &'static str, annotation: &str) -> Parameter {
        Parameter { name, annotation: annotation.to_owned(), default: None, keyword_only: true }
    }

    pub fn or_none(self) -> Parameter {
        Parameter { default: Some("None".to_owned()), ..self }
    }

    pub fn takes_none(&self) -> bool {
        self.default.as_deref() == Some("None")
    }

    /// `start`, and then any default.
    pub fn defaulted(&self, start: &str) -> String {
        self.default.iter().fold(start.to_owned(), |start, default| format!("{start}={default}"))
    }
}

/// A number's is spelled so that Rust reads it too.
pub fn default(param: &Param) -> Option<String> {
    match param.input {
        Input::Choice(choice) => Some(format!("'{}'", choice.default()?)),
        Input::Scalar(scalar) if scalar.is_float() => param.default.map(|x| format!("{x:?}")),
        _ => param.default.map(|x| x.to_string()),
    }
}

fn annotation(input: Input) -> String {
    let number = |scalar: Scalar| if scalar.is_float() { "SupportsFloat" } else { "SupportsIndex" };
    match input {
        Input::Scalar(Scalar::Count | Scalar::Size) => "_Count".to_owned(),
        Input::Scalar(scalar) => number(scalar).to_owned(),
        Input::Slice(scalar) => format!("Iterable[{}]", number(scalar)),
        Input::Text => "str".to_owned(),
        Input::Bytes => "_Bytes".to_owned(),
        Input::Items => "Sequence[_Item] | NDArray[Any]".to_owned(),
        Input::Entries => "_Entries".to_owned(),
        Input::Choice(choice) => {
            let names = choice.variants.iter().map(|(name, _)| format!("'{name}'"));
            format!("Literal[{}]", commas(names))
        }
        Input::Source | Input::Key => "Rng".to_owned(),
        Input::Options(_) | Input::Peer => unimplemented!("{input:?} in Python"),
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
