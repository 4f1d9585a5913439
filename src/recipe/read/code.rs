//! Definitions, as the parser leaves them.

use super::lex::Token;
use std::ops::Range;

#[derive(Default)]
pub(in crate::recipe) struct Script<'a> {
    pub definitions: Vec<Definition<'a>>,
    pub steps: Vec<Step<'a>>,
    /// The parameters of each function, and the name of each argument that has one.
    pub labels: Vec<Token<'a>>,
}

pub(in crate::recipe) struct Definition<'a> {
    pub name: Token<'a>,
    /// Its place among the tokens, with its end.
    pub tokens: Range<usize>,
    pub parameters: Range<usize>,
    pub steps: Range<usize>,
    /// The value of a plain number.
    pub plain: Option<f64>,
}

/// It takes its operands from a stack, and leaves its result there.
#[derive(Clone, Copy)]
pub(in crate::recipe) struct Step<'a> {
    pub action: Action,
    pub token: Token<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::recipe) enum Action {
    /// A number or text.
    Literal,
    Name(Meaning),
    /// The last `named` arguments have the labels from `labels` on.
    Call {
        meaning: Meaning,
        count: usize,
        named: usize,
        labels: usize,
    },
    Prefix,
    Infix,
    /// A comparison that leaves its right side for the next one.
    Link,
    /// The `and` of a link and that next comparison.
    Chain,
    /// Of a value, a test and another value.
    Choice,
    Pair,
    Part,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::recipe) enum Meaning {
    /// Until names are looked up. After that, it is a built-in name.
    BuiltIn,
    Parameter(usize),
    Definition(usize),
}

/// Each built-in function, and how it is called.
pub(in crate::recipe) const FUNCTIONS: [(&str, &str); 29] = [
    ("abs", "v"),
    ("acos", "v"),
    ("asin", "v"),
    ("atan", "v"),
    ("atan2", "y, x"),
    ("ceil", "v"),
    ("cells", "\"name\", x, y, size=100"),
    ("clamp", "v, lo, hi"),
    ("cos", "v"),
    ("curve", "v, (a, p), (b, q), …"),
    ("exp", "v"),
    ("floor", "v"),
    ("gradient", "v, (a, 0x3f8fb5), (b, 0xe2d3a1), …"),
    ("hypot", "x, y"),
    ("lerp", "a, b, t"),
    ("log", "v"),
    ("max", "a, b, …"),
    ("min", "a, b, …"),
    ("noise", "\"name\", x, y, size=100"),
    ("pow", "a, b"),
    ("quantile", "a_noise, share"),
    ("random", "\"name\", x, y"),
    ("round", "v"),
    ("scatter", "\"name\", radius=10, keep=0.5"),
    ("sin", "v"),
    ("slope", "a_field, distance"),
    ("smoothstep", "lo, hi, v"),
    ("sqrt", "v"),
    ("tan", "v"),
];

pub(in crate::recipe) const AXES: [&str; 3] = ["x", "y", "z"];

/// How a built-in function is called.
pub(in crate::recipe) fn usage(name: &str) -> Option<&'static str> {
    FUNCTIONS.iter().find(|function| function.0 == name).map(|function| function.1)
}
