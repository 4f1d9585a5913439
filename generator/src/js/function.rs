//! A function or a method, with its types.

use super::doc::Doc;
use crate::text::commas;

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub doc: Vec<String>,
    /// The `@template` tag of `T`, if its types use that.
    pub generic: Option<String>,
    pub params: Vec<Parameter>,
    pub returns: Option<String>,
    pub body: String,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub of: &'static str,
    pub default: Option<String>,
}

impl Function {
    pub fn declarations(&self) -> String {
        commas(self.params.iter().map(|Parameter { name, default, .. }| match default {
            Some(default) => format!("{name} = {default}"),
            None => name.to_string(),
        }))
    }

    pub fn comment(&self) -> Doc {
        Doc::new(&self.doc, self.tags(None))
    }

    /// Its comment with no words, and with this tag if any.
    pub fn types(&self, tag: Option<&str>) -> Doc {
        Doc::new(&[""], self.tags(tag))
    }

    fn tags(&self, first: Option<&str>) -> impl Iterator<Item = String> {
        let params = self.params.iter().map(|it| format!("@param {{{}}} {}", it.of, it.name));
        let returns = self.returns.iter().map(|it| format!("@returns {{{it}}}"));
        self.generic.iter().cloned().chain(first.map(String::from)).chain(params).chain(returns)
    }
}
