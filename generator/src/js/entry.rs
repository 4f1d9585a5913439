//! A package's entry point: its exports, and the types that its calls take and give.

use super::class::stem;
use super::doc::Doc;
use super::inputs::default;
use super::values;
use crate::npm;
use crate::text::commas;
use askama::Template;
use heck::ToLowerCamelCase;
use sameseed_api::{
    Choice, Class, Input, Kind, Nature, Options, Package, Param, Record, choices, classes, options,
    records,
};

#[derive(Template)]
#[template(path = "js/entry.js.jinja")]
pub struct Entry(pub Package);

/// What `sameseed/world` stands for. A bundler keeps only the parts that a program uses.
#[derive(Template)]
#[template(path = "js/world-index.js.jinja")]
pub struct WorldIndex;

/// The types of the file that holds a module.
#[derive(Template)]
#[template(path = "js/binary.d.ts.jinja")]
pub struct Binary;

pub fn members(package: &Package) -> impl Iterator<Item = &'static Class> {
    classes().iter().filter(move |class| class.package == *package)
}

impl Entry {
    fn types(&self) -> impl Iterator<Item = Doc> {
        (records(members(&self.0)).into_iter().map(record_type))
            .chain(choices(members(&self.0)).into_iter().map(choice_type))
            .chain(options(members(&self.0)).into_iter().map(options_type))
    }
}

fn record_type(record: &Record) -> Doc {
    let (item, _) = values::scalar(record.scalar);
    let fields = commas(record.fields.iter().map(|field| format!("{field}: {item}")));
    Doc::new(&[record.doc], [format!("@typedef {{[{fields}]}} {}", record.name)])
}

fn choice_type(choice: &Choice) -> Doc {
    let variants = choice.variants.iter().map(|(name, doc)| format!("\"{name}\": {doc}"));
    let doc: Vec<_> = [choice.doc.into()].into_iter().chain(variants).collect();
    let names: Vec<_> = choice.variants.iter().map(|(name, _)| format!("\"{name}\"")).collect();
    Doc::new(&doc, [format!("@typedef {{{}}} {}", names.join(" | "), choice.name)])
}

fn options_type(options: &Options) -> Doc {
    let property = |field: &Param| {
        let kind = if let Input::Choice(choice) = field.input { choice.name } else { "number" };
        let default = default(field).expect("an option has a default");
        let name = field.name.to_lower_camel_case();
        format!("@property {{{kind}}} [{name}] {} By default {default}.", field.doc)
    };
    let typedef = format!("@typedef {{object}} {}", options.name);
    Doc::new(&[options.doc], [typedef].into_iter().chain(options.fields.iter().map(property)))
}
