//! The manual's reference: an index, and a page for each class.

use crate::file::File;
use crate::signature::{Signature, all_classes, signatures};
use crate::text::{commas, first_sentence};
use askama::Template;
use heck::ToKebabCase;
use sameseed_api::{
    Call, Choice, Class, Input, Kind, Nature, Note, Options, Output, Param, Receiver, Record, Role,
    Scalar, Shape, Topic, Value, choices, options, records, rng,
};
use std::slice;

#[derive(Template)]
#[template(path = "reference/index.md.jinja")]
struct Index<'a> {
    pages: &'a [Page],
    standard_calls: Vec<Call>,
}

#[derive(Template)]
#[template(path = "reference/class.md.jinja")]
struct Page {
    class: &'static Class,
    options: Vec<&'static Options>,
    choices: Vec<&'static Choice>,
    records: Vec<&'static Record>,
    /// Those that get a heading, in the order of the page.
    calls: Vec<&'static Signature>,
    /// Those that share the text about odds.
    odds: Vec<&'static Signature>,
}

pub fn files() -> Vec<File> {
    let pages: Vec<_> = all_classes().map(Page::new).collect();
    let index = Index { pages: &pages, standard_calls: rng().standard_calls() };
    let files = pages
        .iter()
        .map(|page| File::new(format!("docs/generated/reference/{}", page.name()), page));
    files.chain([File::new("docs/generated/reference.md", index)]).collect()
}

impl Page {
    fn new(class: &'static Class) -> Page {
        let standard = class.standard_calls();
        let is_own = |call: &Signature| standard.iter().all(|it| it.name != call.name);
        let is_shown = |it: &&Signature| (it.is_wrapped() || it.is_idiom()) && it.each_of.is_none();
        let shown = signatures(class).iter().filter(is_shown).filter(|it| is_own(it));
        let (odds, mut calls): (Vec<_>, Vec<_>) = shown.partition(|it| it.odds_of.is_some());
        calls.sort_by_key(|call| topic(call));
        // The generator's records are plain points, which its calls explain.
        let records = if class.kind == Kind::Generator { Vec::new() } else { records([class]) };
        Page { class, options: options([class]), choices: choices([class]), records, calls, odds }
    }

    fn name(&self) -> String {
        format!("{}.md", self.class.c_name.to_kebab_case())
    }

    fn title(&self) -> String {
        let module = if self.class.kind == Kind::Runtime { "compat." } else { "" };
        format!("{module}{}", self.class.name)
    }

    fn summary(&self) -> &str {
        first_sentence(self.class.doc).0
    }

    fn topics(&self) -> impl Iterator<Item = &[&'static Signature]> {
        self.calls.chunk_by(|a, b| topic(a) == topic(b))
    }

    /// The calls that share a heading.
    fn overloads(&self) -> impl Iterator<Item = &[&'static Signature]> {
        self.calls.chunk_by(|a, b| heading(a) == heading(b))
    }

    fn odds_by_draw(&self) -> impl Iterator<Item = &[&'static Signature]> {
        self.odds.chunk_by(|a, b| a.odds_of == b.odds_of)
    }

    /// An idiom that takes text shares the name of the one that takes an integer.
    fn names(&self) -> String {
        let takes_text = |call: &Signature| call.params.iter().any(|it| it.input == Input::Text);
        let calls = self.calls.iter().filter(|call| !(call.is_idiom() && takes_text(call)));
        commas(calls.map(|call| format!("`{}`", call.name)))
    }
}

/// Only the generator has enough calls to need topics.
fn topic(call: &Signature) -> Option<Topic> {
    let noted = call.find(|note| if let Note::About(it) = note { Some(it) } else { None });
    let by_result = match call.value() {
        Some(Value::Record(record)) if record.shape != Shape::Array => Topic::Directions,
        Some(value) if value.scalar().is_float() => Topic::RealNumbers,
        _ => Topic::WholeNumbers,
    };
    (call.class.kind == Kind::Generator).then_some(noted.unwrap_or(by_result))
}

fn topic_title(call: &Signature) -> Option<&'static str> {
    topic(call).map(|topic| match topic {
        Topic::Starting => "Start a generator",
        Topic::WholeNumbers => "Whole numbers and chances",
        Topic::RealNumbers => "Real numbers",
        Topic::Directions => "Directions and points",
        Topic::Choices => "Choices",
        Topic::Places => "Numbers for places",
        Topic::Bits => "Bits and raw outputs",
        Topic::State => "The generator's state",
    })
}

/// The name in its spelling. In lower case, this is its anchor too.
fn heading(call: &Signature) -> String {
    let spelling = brief(call);
    let path = spelling.split('(').next().unwrap_or_default();
    match path.rsplit('.').next().unwrap_or_default() {
        name if name == call.class.name => "Constructor".to_owned(),
        name => name.to_owned(),
    }
}

/// Its spelling, with one word for all its options.
fn brief(call: &Signature) -> String {
    spelled(call, slice::from_ref)
}

fn spelled(call: &Signature, expand: fn(&Param) -> &[Param]) -> String {
    let name = match call.receiver {
        _ if call.role == Role::New => call.class.name.to_owned(),
        Receiver::None => call.class.step(call.shared_name()),
        _ => call.shared_name().to_owned(),
    };
    let params = commas(call.params.iter().flat_map(expand).map(declared));
    let signature = if call.is_getter { name } else { format!("{name}({params})") };
    call.spelling.map_or(signature, str::to_owned)
}

fn arguments(params: &[Param]) -> String {
    commas(params.iter().map(declared))
}

fn has_each(call: &Signature) -> bool {
    call.class.calls.iter().any(|other| other.each_of.as_ref() == Some(&call.name))
}

fn declared(param: &Param) -> String {
    match (param.input, param.default) {
        (Input::Choice(choice), _) if choice.has_default => {
            format!("{}=\"{}\"", param.name, choice.variants[0].0)
        }
        (Input::Values, _) => format!("{}={{}}", param.name),
        (_, Some(default)) => format!("{}={default}", param.name),
        _ => param.name.to_owned(),
    }
}

/// The sentence that spells a call and says what it returns.
fn usage(call: &Signature) -> String {
    let verb = if call.is_getter { "is" } else { "returns" };
    let result = result(call).map(|result| format!(" {verb} {result}.")).unwrap_or_default();
    format!("`{}`{result}", spelled(call, Param::fields))
}

fn result(call: &Signature) -> Option<String> {
    Some(match call.output {
        // An idiom's result here is the golden file's.
        _ if call.is_idiom() => return None,
        Output::Nothing | Output::Order => return None,
        Output::One(one) => value(one),
        Output::Text => "text".into(),
        Output::Roll => "the total and a list of the dice".into(),
        Output::Bytes => "bytes".into(),
        Output::List(item) | Output::Grid(item, [_]) => format!("a list of {}", values(item)),
        Output::Grid(item, sides) => format!("`{}` {}", sides.join("` × `"), values(item)),
        Output::Object => format!("a new `{}`", call.class.name),
    })
}

fn value(value: Value) -> String {
    let (one, many) = nouns(value.scalar());
    match value {
        Value::Scalar(_) => one.into(),
        Value::Record(record) => format!("the {many} ({})", commas(record.fields)),
    }
}

fn values(value: Value) -> String {
    match value {
        Value::Scalar(scalar) => nouns(scalar).1.into(),
        Value::Record(_) => format!("results, each with {}", self::value(value)),
    }
}

/// The words for one of them, and for several.
fn nouns(scalar: Scalar) -> (&'static str, &'static str) {
    match scalar {
        Scalar::Bool => ("true or false", "booleans"),
        Scalar::U8 => ("a byte", "bytes"),
        Scalar::U32 | Scalar::I32 => ("a 32-bit integer", "32-bit integers"),
        Scalar::Item => ("an item", "items"),
        Scalar::U64 | Scalar::I64 => ("a 64-bit integer", "64-bit integers"),
        Scalar::Count | Scalar::Size | Scalar::Total => ("an integer", "integers"),
        Scalar::Index => ("an index", "indices"),
        Scalar::Name => ("a name", "names"),
        Scalar::F32 => ("a 32-bit float", "32-bit floats"),
        Scalar::F64 => ("a 64-bit float", "64-bit floats"),
    }
}
