//! A class's page in the editor's help.

use super::class::Module;
use super::idioms;
use super::method::Method;
use askama::Template;
use sameseed_api::{Kind, Nature, Package};

#[derive(Template)]
#[template(path = "godot/help.xml.jinja")]
pub struct Page<'a>(pub &'a Module);

impl Page<'_> {
    fn methods(&self) -> impl Iterator<Item = Method> {
        let idioms = match (self.0.class.kind, self.0.class.package) {
            (Kind::Generator, _) => idioms::of_the_generator(),
            (_, Package::Math) => vec![idioms::checksum()],
            _ => Vec::new(),
        };
        idioms.into_iter().chain(self.0.methods.clone())
    }
}

/// A doc as Godot's BBCode, in XML. Each paragraph is a line.
fn markup(doc: &str) -> String {
    let escaped = doc.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.replace('[', "[lb]"),
        _ => format!("[code]{piece}[/code]"),
    };
    escaped.split('`').enumerate().map(piece).collect()
}
