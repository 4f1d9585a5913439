//! What calls take.

use super::limits::{COUNT, Limits};
use super::value::Scalar;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Scalar(Scalar),
    Text,
    Bytes,
    Slice(Scalar),
    /// A list of anything. Only their number reaches the core.
    Items,
    /// Names with weights, in any order: a map, or pairs.
    Entries,
    /// Names with numbers, given as entries are. It may be left out.
    Values,
    /// One name, or a list. A grid then has each name's results in turn, along a first axis.
    Names,
    Choice(&'static Choice),
    /// Settings that each have a default, and to which a release may add. They come last.
    Options(&'static Options),
    /// A generator that the call draws from.
    Source,
    /// A generator whose key the call reads. It draws nothing.
    Key,
    /// Another object of the call's class.
    Peer,
}

/// An enum. Its variants are numbered from 0.
#[derive(Debug, PartialEq)]
pub struct Choice {
    pub name: &'static str,
    pub doc: &'static str,
    /// The name and the doc of each.
    pub variants: &'static [(&'static str, &'static str)],
    /// Whether it may be left out, and is then the first.
    pub has_default: bool,
}

impl Choice {
    pub fn default(&self) -> Option<&'static str> {
        self.has_default.then_some(self.variants[0].0)
    }
}

#[derive(Debug, PartialEq)]
pub struct Options {
    pub name: &'static str,
    pub doc: &'static str,
    /// Scalars and choices. The C ABI depends on their order, so add at the end.
    pub fields: &'static [Param],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub name: &'static str,
    pub input: Input,
    /// For where it is shown apart from its call, as options are.
    pub doc: &'static str,
    /// Of a scalar, or of each item of a slice. Without them, any value of its type will do.
    pub limits: Option<Limits>,
    /// For languages that have default arguments.
    pub default: Option<f64>,
    /// An ordinary value, for samples of code.
    pub example: Option<f64>,
    /// The same, for a slice.
    pub example_list: &'static [f64],
    /// The same, for text.
    pub example_text: &'static str,
    /// Whether Python makes callers name it.
    pub keyword_only: bool,
    /// Whether a slice is a square's rows end to end, which some languages take as rows too.
    pub is_matrix: bool,
    /// Whether a slice is one coordinate of each point, which some languages take as vectors too.
    pub is_axis: bool,
    /// Whether a slice is weights, which C# takes in any type of number.
    pub is_weights: bool,
    /// Whether text is a file's worth, and so is slow to read and too long to show.
    pub is_document: bool,
    /// Whether Python takes a whole float for this signed integer, as it does for a count.
    pub is_like_a_count: bool,
    /// NumPy's keyword for it, and what follows ours in the advice to those who pass that.
    pub in_numpy: Option<(&'static str, &'static str)>,
}

pub const fn param(name: &'static str, input: Input) -> Param {
    Param {
        name,
        input,
        doc: "",
        limits: None,
        default: None,
        example: None,
        example_list: &[],
        example_text: "",
        keyword_only: false,
        is_matrix: false,
        is_axis: false,
        is_weights: false,
        is_document: false,
        is_like_a_count: false,
        in_numpy: None,
    }
}

pub const fn scalar(name: &'static str, scalar: Scalar) -> Param {
    param(name, Input::Scalar(scalar))
}

pub const fn real(name: &'static str, limits: Limits) -> Param {
    scalar(name, Scalar::F64).within(limits)
}

pub const fn count(name: &'static str) -> Param {
    scalar(name, Scalar::Count).within(COUNT)
}

pub const fn weights(name: &'static str, limits: Limits) -> Param {
    Param { is_weights: true, ..param(name, Input::Slice(Scalar::F64)).within(limits) }
}

pub const SOURCE: Param = param("rng", Input::Source);
pub const KEY: Param = param("rng", Input::Key);

impl Param {
    pub const fn within(self, limits: Limits) -> Param {
        Param { limits: Some(limits), ..self }
    }

    pub const fn or(self, default: f64) -> Param {
        Param { default: Some(default), ..self }
    }

    pub const fn like(self, example: f64) -> Param {
        Param { example: Some(example), ..self }
    }

    pub const fn like_list(self, example_list: &'static [f64]) -> Param {
        Param { example_list, ..self }
    }

    pub const fn like_text(self, example_text: &'static str) -> Param {
        Param { example_text, ..self }
    }

    pub const fn by_keyword(self) -> Param {
        Param { keyword_only: true, ..self }
    }

    pub const fn in_rows(self) -> Param {
        Param { is_matrix: true, ..self }
    }

    pub const fn along_an_axis(self) -> Param {
        Param { is_axis: true, ..self }
    }

    pub const fn numpy(self, keyword: &'static str) -> Param {
        Param { in_numpy: Some((keyword, "")), ..self }
    }

    pub const fn meaning(self, doc: &'static str) -> Param {
        Param { doc, ..self }
    }

    /// The options that it stands for, or else itself.
    pub fn fields(&self) -> &[Param] {
        match self.input {
            Input::Options(options) => options.fields,
            _ => std::slice::from_ref(self),
        }
    }

    /// What errors call the number of each of its entries.
    pub fn number_noun(&self) -> &'static str {
        if self.input == Input::Values { "value" } else { "weight" }
    }

    /// Whether it is a handle, and so has no field in a step of the golden file.
    pub fn is_object(&self) -> bool {
        matches!(self.input, Input::Source | Input::Key | Input::Peer)
    }
}
