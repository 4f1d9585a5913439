//! Docstrings.

use super::member::{Member, is_array};
use crate::text::{commas, comment};
use sameseed_api::{Input, Output, Param, Role, Value};

const BROADCASTS: &str = "Any of its numbers may be an array. They broadcast as in NumPy.";

pub fn in_rust(member: &Member) -> String {
    comment("///", paragraphs(*member))
}

/// With its quotes, for a place that is indented once.
pub fn in_python(member: &Member) -> String {
    let text = comment("   ", paragraphs(*member));
    let end = if text.lines().count() > 1 { "\n    " } else { "" };
    format!(r#""""{}{end}""""#, text.trim())
}

/// Those of `new` are its class's.
fn paragraphs(member: Member) -> Vec<String> {
    let mut doc = Vec::from_iter((member.role == Role::New).then(|| member.class.doc.to_owned()));
    doc.push(member.doc.clone());
    for (longer, extra) in member.longer().zip(member.extras()) {
        doc.push(format!("With `{}`: {}", extra.name, longer.doc));
    }
    doc.extend(member.fields().filter(|param| !param.doc.is_empty()).map(option));
    doc.extend(member.broadcasts().then(|| BROADCASTS.to_owned()));
    doc.extend([layout(member), member.longest().limits()]);
    doc
}

fn option(option: &Param) -> String {
    let variants = match option.input {
        Input::Choice(choice) => choice.variants,
        _ => &[],
    };
    let variants: String = variants.iter().map(|(name, doc)| format!(" '{name}': {doc}")).collect();
    format!("`{}`: {}{variants}", option.name, option.doc)
}

/// The shape of an array of results, and what its last axis holds.
fn layout(member: Member) -> String {
    let side = |&name| if member.is_slice(name) { format!("len({name})") } else { name.into() };
    let (value, mut shape): (_, Vec<_>) = match member.output {
        Output::Grid(value, sides) => (value, sides.iter().map(side).collect()),
        _ if member.is_vector() => {
            return "With `size` or `out`, the last axis holds each result.".into();
        }
        Output::List(value) if is_array(value) => (value, vec!["n".to_owned()]),
        _ => return String::new(),
    };
    let mut last_axis = String::new();
    if let Value::Record(record) = value {
        shape.push(value.width().to_string());
        last_axis = format!(" The last axis is ({}). {}", commas(record.fields), record.doc);
    }
    let comma = if shape.len() == 1 { "," } else { "" };
    let first_axis = member.name_list().map_or("", |_| " A list of names adds a first axis.");
    format!("It gives an array of shape ({}{comma}).{first_axis}{last_axis}", commas(shape))
}
