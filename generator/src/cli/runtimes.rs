//! Other runtimes, for `sameseed gen` to run and `sameseed identify` to search.

use super::help;
use crate::old::Old;
use crate::old::invoke;
use crate::text::commas;
use heck::ToUpperCamelCase;
use sameseed_api::{Call, Class, Input, Output, Param, Receiver, Scalar, Top, classes};

pub fn module() -> String {
    let runtimes = || classes().iter().filter(|class| class.is_runtime());
    let starts: Vec<_> = runtimes().flat_map(starts).collect();
    let each = |write: fn((usize, &Start)) -> String| {
        starts.iter().enumerate().map(write).collect::<String>()
    };
    format!(
        "use super::{{Arguments, Gives, Invocation, Port, Runtime, Signature, Words, parsed}};\n\
         use crate::show::Show;\nuse anyhow::Result;\nuse sameseed::compat::*;\n\n\
         #[derive(clap::Subcommand)]\npub enum Named {{\n{}}}\n\n\
         impl Named {{ pub fn split(self) -> (&'static Runtime, Invocation) {{ match self {{\n{}}} }} }}\n\n\
         pub const RUNTIMES: &[Runtime] = &[{}];\n{}",
        each(|(_, it)| format!(
            "{}#[command(name = {:?})]\n{}(Invocation),\n",
            help(&it.doc),
            it.name,
            it.variant()
        )),
        each(|(index, it)| format!(
            "Self::{}(call) => (&RUNTIMES[{index}], call),\n",
            it.variant()
        )),
        each(|(_, it)| it.row()),
        runtimes().map(port).collect::<String>(),
    )
}

/// A way to start a class from the text of a seed.
struct Start {
    class: &'static Class,
    name: String,
    title: String,
    doc: String,
    made: String,
}

fn starts(class: &'static Class) -> Vec<Start> {
    let start = |kind: Option<(&str, &str)>, made: String| {
        let name = class.handle_name();
        let (name, title, doc) = match kind {
            None => (name.to_owned(), class.name.to_owned(), class.doc.to_owned()),
            Some((kind, doc)) => (
                format!("{name}-{kind}"),
                format!("{} ({kind})", class.name),
                format!("{} {doc}", class.doc),
            ),
        };
        Start { class, name, title, doc, made }
    };
    let made = |call: &Call, more: Option<String>| {
        let seed = if call.params[0].input == Input::Text {
            "seed"
        } else {
            "parsed::<I>(\"seed\", seed)?"
        };
        let seed = seed.replace(
            "<I>",
            if call.params[0].input == Input::Scalar(Scalar::I32) { "<i32>" } else { "<i64>" },
        );
        invoke(class, call, &call.name, "", &[seed].into_iter().chain(more).collect::<Vec<_>>())
    };
    let named = |name: &str| class.calls.iter().find(|call| call.name == name);
    let new = named("new").expect("a runtime has a constructor");
    if let [_, Param { input: Input::Choice(choice), .. }] = new.params[..] {
        let variant = |&(kind, doc): &(&'static str, &'static str)| {
            let variant = format!("{}::{}", choice.name, kind.to_upper_camel_case());
            start((choice.default() != Some(kind)).then_some((kind, doc)), made(new, Some(variant)))
        };
        return choice.variants.iter().map(variant).collect();
    }
    let integer = made(named("from_digits").unwrap_or(new), None);
    let usual = match named("from_text") {
        Some(text) => {
            format!("if super::is_integer(seed) {{ {integer} }} else {{ {} }}", made(text, None))
        }
        None => integer,
    };
    let other =
        named("from_integer").map(|call| start(Some(("integer", &call.doc)), made(call, None)));
    [start(None, usual)].into_iter().chain(other).collect()
}

impl Start {
    fn variant(&self) -> String {
        self.name.to_upper_camel_case()
    }

    fn row(&self) -> String {
        let Start { class, name, title, made, .. } = self;
        format!(
            "Runtime {{ name: {name:?}, title: {title:?}, start: |seed| Ok(Box::new({made})), \
             restore: |saved| Ok(Box::new({}::restore(saved)?)), calls: {}::CALLS }},\n",
            class.name, class.name,
        )
    }
}

fn port(class: &Class) -> String {
    let draws =
        |call: &&Call| call.receiver == Receiver::Exclusive && call.output != Output::Nothing;
    let calls: Vec<_> = class.calls.iter().filter(draws).collect();
    let arms: String = calls.iter().map(|call| arm(class, call)).collect();
    let words = if calls.iter().all(|call| call.params.is_empty()) { "_" } else { "words" };
    format!(
        "\nimpl Arguments for {name} {{ const CALLS: &[Signature] = &[{}]; }}\n\n\
         impl Port for {name} {{\nfn call(&mut self, name: &str, {words}: &mut Words) -> Result<String> {{\n\
         Ok(match name {{\n{arms}_ => unreachable!(\"it is from the list of calls\"),\n}})\n}}\n\n\
         fn token(&self) -> String {{ {name}::token(self) }}\n}}\n",
        commas(calls.iter().map(|call| signature(call))),
        name = class.name,
    )
}

/// Items are all the words that are left, so they come last.
fn in_order(call: &Call) -> impl Iterator<Item = &Param> {
    let is_items = |param: &&Param| param.input == Input::Items;
    call.params.iter().filter(move |it| !is_items(it)).chain(call.params.iter().filter(is_items))
}

fn signature(call: &Call) -> String {
    let is_list = |param: &Param| matches!(param.input, Input::Slice(_) | Input::Items);
    let gives = match (call.top, call.output) {
        (Some(top), _) => format!("Ranged {{ includes_top: {} }}", top == Top::Included),
        (None, Output::One(value)) if !call.params.iter().any(is_list) => match value.scalar() {
            Scalar::F32 | Scalar::F64 => "Float".into(),
            Scalar::Bool => "Other".into(),
            _ => "Integer".into(),
        },
        _ => "Other".into(),
    };
    format!(
        "Signature {{ name: {:?}, shared_name: {:?}, params: &[{}], ends_in_list: {}, gives: Gives::{gives} }}",
        call.name,
        call.shared_name(),
        commas(in_order(call).map(|param| format!("{:?}", param.name))),
        in_order(call).last().is_some_and(is_list),
    )
}

fn arm(class: &Class, call: &Call) -> String {
    let local = |&Param { name, input, .. }: &Param| match input {
        Input::Items => "let item_count = words.0.len() as u64;".to_owned(),
        Input::Slice(_) => {
            format!("let {name} = words.list(\"{name}\", {})?;", !call.takes_items())
        }
        _ => format!("let {name} = words.number(\"{name}\")?;"),
    };
    let indexed = call.by_index();
    let argument = |&Param { name, input, .. }: &Param| match input {
        Input::Slice(_) => format!("&{name}"),
        _ => name.to_owned(),
    };
    let arguments: Vec<_> = indexed.params.iter().map(argument).collect();
    let result = invoke(class, &indexed, &indexed.name, "self", &arguments);
    let shown = match call.output {
        Output::One(_) if call.takes_items() => format!("words.at(&[{result}])"),
        _ if call.takes_items() => format!("words.at(&{result})"),
        _ => format!("{result}.show()"),
    };
    format!("{:?} => {{ {} {shown} }}\n", call.name, in_order(call).map(local).collect::<String>())
}
