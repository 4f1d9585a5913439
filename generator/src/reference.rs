//! The manual's reference: an index, and a page for each class.

use crate::file::File;
use crate::signature::{Signature, all_classes, signatures};
use crate::text::commas;
use askama::Template;
use heck::ToKebabCase;
use sameseed_api::{
    Choice, Class, Input, Kind, Nature, Options, Output, Param, Receiver, Role, Scalar, Value,
    choices, options,
};

#[derive(Template)]
#[template(path = "reference/index.md.jinja")]
struct Index<'a> {
    pages: &'a [Page],
}

#[derive(Template)]
#[template(path = "reference/class.md.jinja")]
struct Page {
    class: &'static Class,
    options: Vec<&'static Options>,
    choices: Vec<&'static Choice>,
}

pub fn files() -> Vec<File> {
    let page = |class| Page { class, options: options([class]), choices: choices([class]) };
    let pages: Vec<_> = all_classes().map(page).collect();
    let files = pages
        .iter()
        .map(|page| File::new(format!("docs/generated/reference/{}", page.name()), page));
    files.chain([File::new("docs/generated/reference.md", Index { pages: &pages })]).collect()
}

impl Page {
    fn name(&self) -> String {
        format!("{}.md", self.class.c_name.to_kebab_case())
    }

    fn title(&self) -> String {
        let module = if self.class.kind == Kind::Runtime { "compat." } else { "" };
        format!("{module}{}", self.class.name)
    }

    fn summary(&self) -> &str {
        self.class.doc.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    fn calls(&self) -> impl Iterator<Item = &'static Signature> {
        let is_shown = |it: &&Signature| (it.is_wrapped() || it.is_idiom()) && it.each_of.is_none();
        signatures(self.class).iter().filter(is_shown)
    }

    /// An idiom that takes text shares the name of the one that takes an integer.
    fn names(&self) -> String {
        let takes_text = |call: &Signature| call.params.iter().any(|it| it.input == Input::Text);
        let calls = self.calls().filter(|call| !(call.is_idiom() && takes_text(call)));
        commas(calls.map(|call| format!("`{}`", call.name)))
    }
}

fn spelled(call: &Signature) -> String {
    let name = match call.receiver {
        _ if call.role == Role::New => call.class.name.to_owned(),
        Receiver::None => call.class.step(call.shared_name()),
        _ => call.shared_name().to_owned(),
    };
    let params = commas(call.params.iter().flat_map(Param::fields).map(declared));
    let signature = if call.is_getter { name } else { format!("{name}({params})") };
    call.spelling.map_or(signature, str::to_owned)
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

fn result(call: &Signature) -> String {
    match call.output {
        // An idiom's result here is the golden file's.
        _ if call.is_idiom() => String::new(),
        Output::Nothing | Output::Order => String::new(),
        Output::One(one) => value(one),
        Output::Text => "text".into(),
        Output::Roll => "total, and a list of dice".into(),
        Output::Bytes => "bytes".into(),
        Output::List(item) | Output::Grid(item, [_]) => format!("list, each a {}", value(item)),
        Output::Grid(item, sides) => format!("{}, each a {}", sides.join(" × "), value(item)),
        Output::Object => format!("`{}`", call.class.name),
    }
}

fn value(value: Value) -> String {
    let scalar = match value.scalar() {
        Scalar::Bool => "boolean",
        Scalar::U8 => "byte",
        Scalar::U32 | Scalar::I32 => "32-bit integer",
        Scalar::Item => "member of the items",
        Scalar::U64 | Scalar::I64 => "64-bit integer",
        Scalar::Count | Scalar::Size => "count",
        Scalar::Total => "whole number",
        Scalar::Index => "index",
        Scalar::Name => "name",
        Scalar::F32 => "single",
        Scalar::F64 => "double",
    };
    match value {
        Value::Scalar(_) => scalar.into(),
        Value::Record(record) => format!("({}) of {scalar}s", commas(record.fields)),
    }
}
