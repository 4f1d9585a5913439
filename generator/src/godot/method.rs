//! A method as Godot sees it. Both its Rust and its help are written from this.

use super::types::Type;

#[derive(Clone)]
pub struct Method {
    pub name: String,
    pub is_static: bool,
    pub is_property: bool,
    pub params: Vec<Parameter>,
    pub result: Type,
    pub doc: Vec<String>,
    /// Rust that gives an `Outcome`. An idiom has none here.
    pub body: String,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub of: Type,
    /// As GDScript spells it.
    pub default: Option<String>,
}

impl Method {
    pub fn paragraphs(&self) -> Vec<String> {
        let refused = self.result.fallback().map(|it| format!("On an error it gives {it}."));
        self.doc.iter().filter(|it| !it.is_empty()).cloned().chain(refused).collect()
    }
}

impl Parameter {
    pub fn new(name: &'static str, of: Type) -> Parameter {
        Parameter { name, of, default: (of == Type::OptionalVariant).then(|| "null".into()) }
    }
}
