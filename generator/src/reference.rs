//! The manual's reference: an index, and a page for each class.

use crate::file::File;
use crate::text::commas;
use heck::ToKebabCase;
use sameseed_api::{
    Call, Choice, Class, Input, Nature, Options, Output, Param, Receiver, Scalar, Value, Wrapping,
    choices, classes, options, rng_value,
};
use std::fmt::Write;

const INTRODUCTION: &str = "\
Every call, with its limits. Names are in snake case, and each language uses the same words in its own case, with its
own idiom for `equals` and `len`. A call that is refused changes nothing. *Bulk* marks a call that can also write many results into your array.
*Each* marks one that can take [a list for each parameter](distributions.md#parameters-for-each-value).

Rust, C and GDScript have no overloads, so a later call of one name has the name given in brackets. Each
language's page says how it spells the ways to start a generator, and `pick`, `shuffle` and `sample`.
";

pub fn files() -> Vec<File> {
    let texts = classes().iter().map(|class| (class, section(class)));
    let (mut files, mut rows) = (Vec::new(), String::new());
    for (class, text) in texts.chain([(rng_value(), value_section())]) {
        let (title, path) =
            (title(class), format!("reference/{}.md", class.c_name.to_kebab_case()));
        let summary = class.doc.split_inclusive(". ").next().unwrap_or_default().trim_end();
        writeln!(rows, "| [`{title}`]({path}) | {summary} |").unwrap();
        files.push(File::new(format!("docs/{path}"), page(&title, &text)));
    }
    let index = format!("{INTRODUCTION}\n| Class | What it is |\n|---|---|\n{rows}");
    files.push(File::new("docs/reference.md", page("Reference", &index)));
    files
}

fn page(title: &str, text: &str) -> String {
    format!("# {title}\n\n{text}")
}

fn title(class: &Class) -> String {
    class.path().replace("::", ".")
}

fn value_section() -> String {
    let Class { doc, calls, .. } = rng_value();
    let calls = calls.iter().filter(|call| call.name != "derive_text");
    let names = commas(calls.map(|call| format!("`{}`", call.name)));
    format!(
        "{doc} Only Rust, C, C++ and C# have it, and there every object takes one as \
         its `rng`. It has these calls of [`Rng`](rng.md), without their bulk forms: {names}.\n"
    )
}

fn section(class: &Class) -> String {
    let nature = match class.nature {
        Nature::Saved => " It changes as it is used, and can be saved.",
        Nature::Immutable => " It never changes, so threads may share one.",
        Nature::Functions => "",
    };
    let calls = class.all_calls();
    let shown =
        calls.iter().filter(|call| call.wrapping != Wrapping::Internal && call.each_of.is_none());
    let rows: String = shown.map(|call| row(class, call)).collect();
    let settings = options([class]).into_iter().map(options_table);
    let settings: String = settings.chain(choices([class]).into_iter().map(choice_table)).collect();
    format!(
        "{}{nature} The [index](../reference.md) explains the spelling.\n\n\
         | Call | Gives | Meaning | Limits |\n|---|---|---|---|\n{rows}{settings}",
        class.doc
    )
}

fn row(class: &Class, call: &Call) -> String {
    let name = match (call.receiver, call.shared_name()) {
        (Receiver::None, "new") => class.name.to_owned(),
        (Receiver::None, name) => class.step(name),
        (_, name) => name.to_owned(),
    };
    let params = commas(call.params.iter().flat_map(Param::fields).map(declared));
    let signature = if call.is_getter { name } else { format!("{name}({params})") };
    let signature = call.spelling.map_or(signature, str::to_owned);
    let own_name = call.overloads.map_or(String::new(), |_| format!(" (`{}`)", call.name));
    let has_each = class.calls.iter().any(|other| other.each_of.as_ref() == Some(&call.name));
    let bulk = match call.fill {
        Some(_) if has_each => ". *Bulk*, *each*",
        Some(_) => ". *Bulk*",
        None => "",
    };
    // An idiom's result here is the golden file's.
    let output = if call.spelling.is_some() { Output::Nothing } else { call.output };
    let (result, doc, limits) = (result(class, output), &call.doc, call.limits());
    format!("| `{signature}`{own_name} | {result}{bulk} | {doc} | {limits} |\n")
}

fn declared(param: &Param) -> String {
    match (param.input, param.default) {
        (Input::Choice(choice), _) if choice.has_default => {
            format!("{}=\"{}\"", param.name, choice.variants[0].0)
        }
        (_, Some(default)) => format!("{}={default}", param.name),
        _ => param.name.to_owned(),
    }
}

fn result(class: &Class, output: Output) -> String {
    match output {
        Output::Nothing | Output::Order => String::new(),
        Output::One(one) => value(one),
        Output::Text => "text".into(),
        Output::Roll => "total, and a list of dice".into(),
        Output::Bytes => "bytes".into(),
        Output::List(item) | Output::Grid(item, [_]) => format!("list, each a {}", value(item)),
        Output::Grid(item, sides) => format!("{}, each a {}", sides.join(" × "), value(item)),
        Output::Object => format!("`{}`", class.name),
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

fn options_table(options: &Options) -> String {
    table("Option", options.fields.iter().map(|field| (field.name, field.doc)))
}

fn choice_table(choice: &Choice) -> String {
    table(&format!("`{}`", choice.name), choice.variants.iter().copied())
}

fn table<'a>(heading: &str, rows: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let rows: String = rows.map(|(name, doc)| format!("| `{name}` | {doc} |\n")).collect();
    format!("\n| {heading} | Meaning |\n|---|---|\n{rows}")
}
