//! XML comments.

use super::types::{method_name, param_name};
use crate::text::comment;
use heck::ToUpperCamelCase;
use sameseed_api::{Call, Input, classes};

/// A call's comment: this summary, and its limits.
pub fn of_call(call: &Call, summary: &str) -> String {
    let spelled = |name: &str| {
        let mut options = call.params.iter().filter(|it| matches!(it.input, Input::Options(_)));
        let is_option = options.any(|it| it.fields().iter().any(|field| field.name == name));
        match call.params.iter().find(|param| param.name == name) {
            Some(param) => param_name(param),
            None if is_option => name.to_upper_camel_case(),
            None => public_name(name),
        }
    };
    let summary = element("summary", summary, spelled);
    match &*call.limits() {
        "" => summary,
        limits => format!("{summary}\n{}", element("remarks", limits, spelled)),
    }
}

pub fn summary(text: &str) -> String {
    element("summary", text, public_name)
}

/// The C# name of a call, or else the word itself.
fn public_name(name: &str) -> String {
    let mut calls = classes().iter().flat_map(|class| &class.calls);
    calls.find(|call| call.name == name).map_or(name.to_owned(), method_name)
}

fn element(tag: &str, text: &str, spelled: impl Fn(&str) -> String) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    let marked = escaped.split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("<c>{}</c>", spelled(part)),
    });
    let text: String = marked.collect();
    match text.len() {
        ..=110 => format!("/// <{tag}>{text}</{tag}>"),
        _ => format!("/// <{tag}>\n{}/// </{tag}>", comment("///", [&text])),
    }
}
