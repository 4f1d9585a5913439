//! Choices, which are names, and options, which are plain objects.

use super::inputs::{checked, declaration, default};
use super::jsdoc;
use crate::text::commas;
use heck::ToSnakeCase;
use sameseed_api::{Choice, Input, Options, Param};

pub fn choice_type(choice: &Choice) -> String {
    let variants = choice.variants.iter().map(|(name, doc)| format!("\"{name}\": {doc}"));
    let variants: Vec<_> = variants.collect();
    let doc: Vec<_> = [choice.doc].into_iter().chain(variants.iter().map(String::as_str)).collect();
    let names: Vec<_> = choice.variants.iter().map(|(name, _)| format!("\"{name}\"")).collect();
    jsdoc(&doc, &[format!("@typedef {{{}}} {}", names.join(" | "), choice.name)])
}

pub fn options_type(options: &Options) -> String {
    let property = |field: &Param| {
        let kind = if let Input::Choice(choice) = field.input { choice.name } else { "number" };
        let default = default(field).expect("an option has a default");
        format!("@property {{{kind}}} [{}] {} By default {default}.", field.name, field.doc)
    };
    let typedef = format!("@typedef {{object}} {}", options.name);
    let tags: Vec<_> = [typedef].into_iter().chain(options.fields.iter().map(property)).collect();
    jsdoc(&[options.doc], &tags)
}

/// The expression that gives the number of the variant which a variable names.
pub fn parsed(name: &str, choice: &Choice) -> String {
    format!("variant({name}, \"{name}\", core.sameseed_{}_named)", choice.name.to_snake_case())
}

pub fn packer_name(options: &Options) -> String {
    format!("pack{}", options.name)
}

/// The function that makes the C struct of an object.
pub fn packer(options: &Options) -> String {
    let field = |&Param { name, input, .. }: &Param| match input {
        Input::Choice(choice) => parsed(name, choice),
        Input::Scalar(scalar) if scalar.is_float() => checked(name, scalar),
        Input::Scalar(scalar) => format!("BigInt({})", checked(name, scalar)),
        _ => unreachable!("options are scalars and choices"),
    };
    format!(
        "/** @param {{{}}} options */\nfunction {}(options) {{\n\
         const {{ {}, ...unknown }} = settings(options);\nrefuseUnknown(unknown, \"{}\");\n\
         return packed([{}]);\n}}\n\n",
        options.name,
        packer_name(options),
        commas(options.fields.iter().map(declaration)),
        commas(options.fields.iter().map(|it| it.name)),
        commas(options.fields.iter().map(field)),
    )
}
