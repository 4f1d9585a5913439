//! The C# binding's classes and plain data, and the dispatch of its replay.

mod class;
mod crossing;
mod data;
mod docs;
mod imports;
mod method;
mod replay;
mod types;

use crate::file::File;
use heck::ToUpperCamelCase;
use sameseed_api::{choices, classes, options, records};

/// Only for Unity, since it would change what `DataContractSerializer` writes.
const SERIALIZABLE: &str = "#if UNITY_5_3_OR_NEWER\n[System.Serializable]\n#endif\n";

pub fn files() -> Vec<File> {
    let mut sources = vec![
        (
            "Native".to_owned(),
            imports::from_header(&std::fs::read_to_string("include/sameseed.h").unwrap()).unwrap(),
        ),
        ("Tokens".to_owned(), class::restorers()),
        ("RngValue".to_owned(), class::value()),
        ("RngValueDraws".to_owned(), class::value_draws()),
    ];
    sources.extend(
        classes().iter().map(|it| (it.flat_name().to_upper_camel_case(), class::class(it))),
    );
    sources.extend(records(classes()).into_iter().map(|it| (it.name.into(), data::record(it))));
    sources.extend(choices(classes()).into_iter().map(|it| (it.name.into(), data::choice(it))));
    sources.extend(options(classes()).into_iter().map(|it| (it.name.into(), data::options(it))));

    let placed = |(name, text)| (format!("bindings/csharp/SameSeed/Generated/{name}.cs"), text);
    let dispatch = ("bindings/csharp/tests/Generated/Dispatch.cs".into(), replay::dispatch());
    sources
        .into_iter()
        .map(placed)
        .chain([dispatch])
        .map(|(path, text): (String, String)| File::new(path, text))
        .collect()
}

/// A file that holds one type.
fn source(usings: &[&str], namespace: &str, head: &str, members: &[String]) -> String {
    let usings: String = usings.iter().map(|name| format!("using {name};\n")).collect();
    let gap = if usings.is_empty() { "" } else { "\n" };
    let body = block(&format!("namespace {namespace}"), &block(head, &members.join("\n\n")));
    format!("{usings}{gap}{body}\n")
}

fn block(head: &str, body: &str) -> String {
    format!("{head}\n{{\n{}}}", indented(body))
}

fn indented(text: &str) -> String {
    let indent = |line: &str| match line.chars().next() {
        None | Some('#') => format!("{line}\n"),
        _ => format!("    {line}\n"),
    };
    text.lines().map(indent).collect()
}
