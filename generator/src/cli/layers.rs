//! The options of `sameseed image`: the parameters of each object that is made from a key.

use super::help;
use crate::rust_types::scalar_type;
use crate::text::commas;
use sameseed_api::{Call, Class, Input, Param, classes};

pub fn module() -> String {
    let is_layer = |call: &&Call| call.params.first().is_some_and(|it| it.input == Input::Key);
    let layers =
        classes().iter().filter_map(|class| Some((class, class.calls.iter().find(is_layer)?)));
    "use sameseed::*;\n".to_owned()
        + &layers.map(|(class, new)| arguments(class, new)).collect::<String>()
}

fn arguments(class: &Class, new: &Call) -> String {
    let params = &new.params[1..];
    let fields: String = params.iter().flat_map(Param::fields).map(field).collect();
    format!(
        "\n#[derive(clap::Args)]\npub struct {name}Arguments {{\n{fields}}}\n\n\
         impl {name}Arguments {{\npub fn make(&self, rng: &Rng) -> Result<{name}> {{ {name}::new(rng, {}) }}\n}}\n",
        commas(params.iter().map(argument)),
        name = class.name,
    )
}

fn field(param: &Param) -> String {
    let (field_type, default, doc) = match param.input {
        Input::Choice(choice) => {
            let names = commas(choice.variants.iter().map(|(name, _)| name));
            (choice.name, choice.variants[0].0.to_owned(), format!("{} One of {names}", param.doc))
        }
        Input::Scalar(scalar) => {
            let default = param.default.or(param.example).expect("a layer has examples");
            (scalar_type(scalar), default.to_string(), param.doc.to_owned())
        }
        other => unreachable!("no layer takes {other:?}"),
    };
    format!(
        "{}#[arg(long, default_value = \"{default}\", allow_hyphen_values = true)]\npub {}: {field_type},\n",
        help(&doc),
        param.name
    )
}

fn argument(param: &Param) -> String {
    let Input::Options(options) = param.input else { return format!("self.{}", param.name) };
    let setters = options.fields.iter().map(|field| format!(".{0}(self.{0})", field.name));
    format!("{}::default(){}", options.name, setters.collect::<String>())
}
