//! A class, or a namespace of functions.

use super::doc::Doc;
use super::forms::{bulk, single};
use super::function::Function;
use super::inputs::{checked, default, parsed};
use crate::c_function::CFunction;
use crate::npm;
use crate::signature::{Signature, signatures};
use crate::text::commas;
use askama::Template;
use heck::{ToKebabCase, ToLowerCamelCase, ToShoutySnakeCase};
use sameseed_api::{
    Class, Input, Kind, Language, Nature, Options, Package, Receiver, Role, Scalar, choices,
    options, records,
};

#[derive(Template)]
#[template(path = "js/class.js.jinja")]
pub struct Module {
    class: &'static Class,
    options: Vec<&'static Options>,
}

/// The generator is written by hand, on a generated base of this name.
const BASE: &str = "Draws";

pub fn stem(class: &Class) -> String {
    match class.kind {
        Kind::Generator => BASE.to_kebab_case(),
        Kind::Runtime => class.c_name.to_kebab_case(),
        // Its package's entry point has its own name.
        _ if class.package == Package::Math => format!("{}-functions", class.name),
        _ => class.name.to_kebab_case(),
    }
}

impl Module {
    pub fn of(class: &'static Class) -> Module {
        Module { class, options: options([class]) }
    }

    fn calls(&self) -> impl Iterator<Item = &'static Signature> {
        signatures(self.class)
            .iter()
            .filter(|it| it.is_wrapped() && !it.is_by_hand(Language::JavaScript))
    }

    /// Those that its package's entry point defines.
    fn described_types(&self) -> String {
        let records = records([self.class]).into_iter().map(|it| it.name);
        let options = self.options.iter().map(|it| it.name);
        commas(records.chain(options).chain(choices([self.class]).into_iter().map(|it| it.name)))
    }

    /// The function that makes a handle, and the constructor, which may take more kinds of seed.
    fn makers(&self) -> Option<(Function, Function)> {
        let create = single(self.calls().find(|call| call.role == Role::New)?);
        let mut constructor = create.clone();
        if self.class.takes_any_seed() {
            constructor.params[0].of = "Integer | string | Uint8Array";
        }
        Some((create, constructor))
    }

    /// Each public method or function, with a variant for each call that shares it, shortest first.
    fn members(&self) -> impl Iterator<Item = (&'static Signature, Vec<Function>)> {
        let calls = self.calls().filter(|call| call.role != Role::New && call.overloads.is_none());
        calls.flat_map(|call| {
            let alike = || [call].into_iter().chain(call.longer());
            let bulks = call.bulk.is_some().then(|| (call, alike().filter_map(bulk).collect()));
            [(call, alike().map(single).collect())].into_iter().chain(bulks)
        })
    }
}

/// Editors show only the last comment of an overloaded method, so it has the words of them all.
fn joint_comment(variants: &[Function]) -> Doc {
    let mut doc: Vec<_> = variants.iter().flat_map(|it| &it.doc).collect();
    doc.dedup();
    Doc::new(&doc, ["@param {...any} args".into()])
}
