//! Ordinary arguments for any call, at two scales.

use crate::signature::{Form, Signature};
use crate::text::commas;
use sameseed_api::{Choice, Class, Input, Output, Param, Scalar, rng};

const RECIPE: &str = include_str!("../../../benches/continents.recipe");

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    Large,
}

impl Scale {
    fn of<T>(self, small: T, large: T) -> T {
        if self == Scale::Small { small } else { large }
    }

    /// How long a list of numbers or names is.
    fn list(self) -> usize {
        self.of(12, 4096)
    }

    /// How many means a `MultivariateNormal` has.
    fn means(self) -> usize {
        self.of(3, 64)
    }
}

#[derive(PartialEq)]
pub enum Argument {
    Number(f64),
    /// Its first variant.
    Choice(&'static Choice),
    /// The generator that a call draws from, or whose key it reads.
    Generator,
    /// Options or values that are left out.
    Default,
    Data(Data),
    Variable(String),
}

/// What a language makes before the clock starts.
pub enum Data {
    Text(&'static str),
    /// So many zeros.
    Bytes(usize),
    /// These numbers, repeated to that length.
    List(Scalar, Vec<f64>, usize),
    /// The integers below this, as the language's usual list.
    Items(usize),
    /// So many names, with weights.
    Entries(usize),
    /// A generator of this engine.
    Generator(&'static str),
    /// What `it` saves.
    Saved(&'static Class),
    /// An array for so many results of a call's bulk form.
    Room(&'static Signature, usize),
}

impl PartialEq for Data {
    /// Whether one argument is the same at two scales.
    fn eq(&self, other: &Data) -> bool {
        self.len() == other.len()
    }
}

impl Data {
    pub fn generator_for(call: &Signature) -> Data {
        Data::Generator(if call.name.ends_with("jump") { "xoshiro256++" } else { "sfc32" })
    }

    fn len(&self) -> Option<usize> {
        match *self {
            Data::Bytes(len) | Data::Items(len) | Data::Entries(len) => Some(len),
            Data::List(.., len) | Data::Room(_, len) => Some(len),
            Data::Text(_) | Data::Generator(_) | Data::Saved(_) => None,
        }
    }
}

/// A number as most languages write it.
pub fn literal(scalar: Scalar, number: f64) -> String {
    if scalar.is_float() { format!("{number:?}") } else { number.to_string() }
}

pub fn literals(scalar: Scalar, numbers: &[f64]) -> String {
    commas(numbers.iter().map(|&number| literal(scalar, number)))
}

impl Argument {
    /// How most languages write a number or a variable.
    pub fn plain(&self, param: &Param) -> String {
        match (self, param.input) {
            (Argument::Number(number), Input::Scalar(scalar)) => literal(scalar, *number),
            (Argument::Choice(choice), _) => format!("{:?}", choice.variants[0].0),
            (Argument::Variable(name), _) => name.clone(),
            (Argument::Generator, _) => "rng".into(),
            _ => unreachable!("{} has no plain spelling", param.name),
        }
    }
}

pub fn arguments(call: &Signature, form: &Form, scale: Scale) -> Vec<(Param, Argument)> {
    let mut params = form.given.clone();
    // The golden file gives these idioms a number in place of items.
    let items = sameseed_api::param("items", Input::Items);
    match call.name.as_str() {
        "pick" | "shuffle" | "sample" if call.is_idiom() => params[0] = items,
        "sample_weighted" => params.insert(0, items),
        _ => {}
    }
    let has_weights = params.iter().any(|param| param.is_weights);
    let argument = |param: &Param| match param.input {
        Input::Scalar(_) => Argument::Number(number(call, param, scale)),
        Input::Choice(choice) => Argument::Choice(choice),
        Input::Source | Input::Key => Argument::Generator,
        Input::Options(_) | Input::Values => Argument::Default,
        Input::Peer => Argument::Variable("other".into()),
        Input::Text | Input::Names => Argument::Data(Data::Text(text(call, param))),
        Input::Bytes if param.name == "saved" => Argument::Data(Data::Saved(call.class)),
        Input::Bytes => Argument::Data(Data::Bytes(scale.list())),
        Input::Items if has_weights => Argument::Data(Data::Items(scale.list())),
        Input::Items => Argument::Data(Data::Items(scale.of(52, 4096))),
        Input::Entries => Argument::Data(Data::Entries(scale.list())),
        Input::Slice(scalar) => {
            let (numbers, len) = list(call, param, scale);
            Argument::Data(Data::List(scalar, numbers, len))
        }
    };
    params.iter().map(|param| (*param, argument(param))).collect()
}

fn number(call: &Signature, param: &Param, scale: Scale) -> f64 {
    let has_depth = call.params.iter().any(|param| param.name == "depth");
    let usual = match (param.name, param.input) {
        ("x", _) if call.class.name == "stats" => typical_draw(call),
        ("width" | "height" | "depth", _) if has_depth => scale.of(8.0, 64.0),
        ("width" | "height", _) => scale.of(16.0, 256.0),
        ("x1" | "y1", _) => scale.of(64.0, 2048.0),
        ("k" | "size" | "length", Input::Scalar(Scalar::Size)) => (scale.list() / 4) as f64,
        ("n", Input::Scalar(Scalar::Size)) | ("duration", _) => scale.list() as f64,
        ("x0" | "y0" | "z0", _) => 0.0,
        ("x" | "y" | "z" | "share" | "rate", Input::Scalar(Scalar::F64)) => 0.75,
        ("n" | "b" | "stop" | "high" | "bound" | "max_value", _) => 100.0,
        ("k", _) => 32.0,
        _ => 1.0,
    };
    // A default would hide the size of `k`.
    let default = param.default.filter(|_| param.name != "k");
    param.example.or(default).unwrap_or(usual)
}

/// Where a function of `stats` is asked about its distribution.
fn typical_draw(call: &Signature) -> f64 {
    let name = call.name.rsplit_once('_').map_or("", |(distribution, _)| distribution);
    let draw = rng().calls.iter().find(|draw| draw.name == name);
    draw.and_then(|draw| draw.example.first().copied()).unwrap_or(3.0)
}

fn text(call: &Signature, param: &Param) -> &'static str {
    match (call.class.name, param.name) {
        (_, "engine") => "sfc32",
        (_, "dice") => "3d6+2",
        (_, "digits") => "123456789012345678901234567890",
        ("Loot", _) => "item 3",
        ("Recipe", "text") => RECIPE,
        ("Recipe", _) if call.name == "within" => "trees",
        ("Recipe", _) if call.name.contains("volume") => "block",
        ("Recipe", _) => "height",
        _ => "chunk",
    }
}

fn list(call: &Signature, param: &Param, scale: Scale) -> (Vec<f64>, usize) {
    let (len, means) = (scale.list(), scale.means());
    let spread =
        |from: f64, to: f64| (1..=11).map(move |i| from + (to - from) * (i * 7 % 12) as f64 / 12.0);
    match param.name {
        _ if call.each_of.is_some() => (vec![param.example.unwrap_or(1.0)], len),
        _ if param.is_axis => {
            (spread(0.0, 1e3 + f64::from(param.name.as_bytes()[0])).collect(), len)
        }
        _ if param.is_matrix => ([vec![1.0], vec![0.1; means]].concat(), means * means),
        "mean" => (vec![0.0], means),
        "words" => (vec![1.0, 2.0, 3.0, 4.0], 4),
        "counts" => (vec![3.0, 1.0, 2.0], len),
        "p" => (vec![1.0 / len as f64], len),
        _ => (spread(0.0, 1.0).collect(), len),
    }
}

/// How many results a bulk form makes. For vectors, that is their numbers.
pub fn results(call: &Signature, given: &[(Param, Argument)], scale: Scale) -> usize {
    match call.output {
        Output::Grid(_, sides) => {
            let side = |name: &&str| match given.iter().find(|it| it.0.name == *name) {
                Some((_, Argument::Number(side))) => *side as usize,
                _ => scale.list(),
            };
            sides.iter().map(side).product()
        }
        _ if call.is_vector() => VECTORS * vector_len(call, scale),
        _ => scale.list(),
    }
}

/// How many vectors a bulk form makes.
pub const VECTORS: usize = 4;

fn vector_len(call: &Signature, scale: Scale) -> usize {
    if call.slices().next().is_some() { scale.list() } else { scale.means() }
}
