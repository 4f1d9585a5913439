//! The samplers of `sameseed gen`: each draw of the generator, and each object that draws from one.

use super::help;
use crate::old::invoke;
use crate::rust_types::scalar_type;
use crate::text::names;
use heck::ToUpperCamelCase;
use sameseed_api::{Call, Class, Input, Output, Param, Receiver, Wrapping, classes};

pub fn module() -> String {
    let samplers: Vec<_> = classes().iter().flat_map(samplers).collect();
    format!(
        "use super::{{Draw, entries::read_entries}};\nuse crate::{{list::list, show::Show}};\nuse anyhow::Result;\nuse sameseed::*;\n\n\
         #[derive(clap::Subcommand)]\n#[command(rename_all = \"snake_case\")]\npub enum Described {{\n{}}}\n\n\
         impl Described {{ pub fn prepare(self) -> Result<Draw> {{ Ok(match self {{\n{}}}) }} }}\n",
        samplers.iter().map(Sampler::variant).collect::<String>(),
        samplers.iter().map(Sampler::arm).collect::<String>(),
    )
}

struct Sampler<'a> {
    class: &'a Class,
    /// Its object is made by this, unless it is the generator.
    constructor: Option<&'a Call>,
    draw: &'a Call,
}

fn samplers(class: &Class) -> Vec<Sampler<'_>> {
    if class.is_rng() {
        // `between` takes signed or unsigned bounds, so it is written by hand.
        let is_sampler = |call: &&Call| {
            let is_regular = call.wrapping != Wrapping::Idiom
                && call.name != "between"
                && call.each_of.is_none();
            is_regular && call.receiver == Receiver::Exclusive && call.output != Output::Nothing
        };
        return class
            .calls
            .iter()
            .filter(is_sampler)
            .map(|draw| Sampler { class, constructor: None, draw })
            .collect();
    }
    let is_draw = |call: &&Call| matches!(call.params[..], [Param { input: Input::Source, .. }]);
    let Some(draw) = class.calls.iter().find(is_draw) else { return Vec::new() };
    let constructors = class.calls.iter().filter(|call| call.is_constructor());
    constructors.map(|call| Sampler { class, constructor: Some(call), draw }).collect()
}

impl Sampler<'_> {
    fn params(&self) -> &[Param] {
        &self.constructor.unwrap_or(self.draw).params
    }

    /// The variant's name, followed by these fields in braces if there are any.
    fn with_fields(&self, fields: &str) -> String {
        let name = match self.constructor {
            None => self.draw.name.clone(),
            Some(call) if call.name == "new" => self.class.c_name.to_owned(),
            Some(call) => format!("{}_{}", self.class.c_name, call.name),
        };
        let name = name.to_upper_camel_case();
        if fields.is_empty() { name } else { format!("{name} {{ {fields} }}") }
    }

    fn variant(&self) -> String {
        let doc = match self.constructor {
            Some(call) if call.name == "new" => self.class.doc,
            call => &call.unwrap_or(self.draw).doc,
        };
        // Nothing can follow a list, unless it is named.
        let is_named = |param: &Param| {
            self.constructor.is_some_and(|it| param.default.is_some() || it.slices().count() > 1)
        };
        let fields: String = self.params().iter().map(|it| field(it, is_named(it))).collect();
        format!("{}{},\n", help(doc), self.with_fields(&fields))
    }

    fn arm(&self) -> String {
        let Sampler { class, constructor, draw } = *self;
        let invoked = |call: &Call, receiver| {
            let arguments: Vec<_> = call.params.iter().map(argument).collect();
            invoke(class, call, &call.name, receiver, &arguments)
        };
        let closure =
            |receiver| format!("Box::new(move |rng| Ok({}.show()))", invoked(draw, receiver));
        let body = match constructor {
            None => closure("rng"),
            Some(constructor) => {
                let (name, changes) = (class.handle_name(), draw.receiver == Receiver::Exclusive);
                let binding = if changes { "let mut" } else { "let" };
                format!("{binding} {name} = {}; {}", invoked(constructor, name), closure(name))
            }
        };
        let lists: String = self.params().iter().filter_map(parsed_list).collect();
        format!("Self::{} => {{ {lists}{body} }}\n", self.with_fields(&names(self.params(), [])))
    }
}

fn field(param: &Param, is_named: bool) -> String {
    // clap's own test for a negative number misses -inf and -.5.
    let mut settings = "allow_hyphen_values = true".to_owned();
    settings.extend(param.default.map(|number| match param.input {
        Input::Scalar(scalar) if scalar.is_float() => format!(", default_value_t = {number:?}"),
        _ => format!(", default_value_t = {number}"),
    }));
    settings.extend(is_named.then_some(", long"));
    let field_type = match param.input {
        Input::Scalar(scalar) => scalar_type(scalar).to_owned(),
        Input::Text => "String".into(),
        Input::Slice(_) => {
            let place = if is_named { "long, num_args = 1.., " } else { "" };
            settings = format!("{place}required = true, allow_negative_numbers = true");
            "Vec<String>".into()
        }
        Input::Entries => {
            settings = "required = true, value_name = \"NAME=WEIGHT\"".into();
            "Vec<String>".into()
        }
        other => unreachable!("no sampler takes {other:?}"),
    };
    format!("\n#[arg({settings})]\n{}: {field_type},", param.name)
}

fn parsed_list(&Param { name, input, .. }: &Param) -> Option<String> {
    let parsed = match input {
        Input::Slice(scalar) => format!("list::<{}>(\"{name}\", &{name})", scalar_type(scalar)),
        Input::Entries => format!("read_entries(&{name})"),
        _ => return None,
    };
    Some(format!("let {name} = {parsed}?;"))
}

fn argument(param: &Param) -> String {
    let is_borrowed = matches!(param.input, Input::Text | Input::Slice(_));
    format!("{}{}", if is_borrowed { "&" } else { "" }, param.name)
}
