//! The properties that can be set: `saved`, and the arguments that a designer edits.

use super::types::Type;
use crate::signature::Signature;
use sameseed_api::{Input, Limits, Param, Scalar};
use serde_json::{Value as Json, json};

/// The end of a slider whose number has no near limit. A designer can type a larger one.
const FAR: f64 = 1024.0;

pub struct Property {
    pub name: &'static str,
    pub of: Type,
    /// The crate's `PropertyHint`, and its text.
    pub hint: Option<(&'static str, String)>,
    /// The crate's `PropertyUsageFlags`.
    pub usage: &'static str,
    pub doc: Vec<String>,
    /// Rust that gives an `Outcome`. That of `set` reads `value`.
    pub get: String,
    pub set: Option<String>,
}

/// Whether the inspector has a way to edit each argument of this constructor.
pub fn is_editable(new: &Signature) -> bool {
    !new.params.iter().any(|param| matches!(param.input, Input::Slice(_)))
}

/// Whether its text can come from a file. `bindings/godot/src/recipe` does that by hand.
pub fn has_file(new: &Signature) -> bool {
    new.params.iter().any(|param| param.is_document)
}

/// Only `saved` and `file` are stored. So the order of loading cannot matter, and no float passes
/// through Godot's own text, which can change its last bit.
pub fn properties(new: &Signature) -> Vec<Property> {
    let mut arguments =
        Vec::from_iter(new.params.iter().flat_map(Param::fields).flat_map(of_param));
    if let [only] = &mut arguments[..] {
        only.doc.push(new.rules.into());
    }
    let restore = if has_file(new) { "restore_all_but_a_files_text" } else { "held.restore" };
    let saved = Property {
        usage: "STORAGE",
        get: "Ok(self.held.saved()?.convert())".into(),
        set: Some(format!("self.{restore}(&value)")),
        ..plain(
            "saved",
            Type::String,
            "What a saved resource holds: the other properties, as JSON.",
        )
    };
    let doc = "Why its properties do not work, or an empty string if they do. A bad value is kept, \
               and each call is an error until it is corrected.";
    let error = Property {
        usage: "NONE",
        get: "Ok(self.held.error().unwrap_or_default().convert())".into(),
        set: None,
        ..plain("error", Type::String, doc)
    };
    arguments.into_iter().chain([error, saved]).collect()
}

/// The saved form of an object from `new()`.
pub fn defaults(new: &Signature) -> Json {
    let mut arguments = json!({ "class": new.class.name });
    for param in &new.params {
        match param.input {
            Input::Key => arguments["seed"] = "0".into(),
            _ => arguments[param.name] = default(param),
        }
    }
    arguments
}

fn default(param: &Param) -> Json {
    let number = || param.default.or(param.example).expect("a property has an example");
    match param.input {
        Input::Options(options) => options.fields.iter().map(|it| (it.name, default(it))).collect(),
        Input::Choice(choice) => choice.default().into(),
        Input::Text => param.example_text.into(),
        Input::Entries => json!([["item", 1.0]]),
        Input::Values => json!([]),
        Input::Scalar(Scalar::F64) => number().into(),
        _ => (number() as i64).into(),
    }
}

fn plain(name: &'static str, of: Type, doc: &str) -> Property {
    let (get, set) =
        (format!("self.held.get({name:?})"), format!("self.held.set({name:?}, value)"));
    Property { name, of, hint: None, usage: "EDITOR", doc: vec![doc.into()], get, set: Some(set) }
}

fn of_param(param: &Param) -> Vec<Property> {
    let name = param.name;
    let mut property = plain(name, Type::of_input(param.input), param.doc);
    match param.input {
        Input::Key => return seed_and_generator(name),
        Input::Text if param.is_document => return file_and_text(property),
        Input::Choice(choice) => {
            let names = Vec::from_iter(choice.variants.iter().map(|(name, _)| *name));
            property.hint = Some(("ENUM", names.join(",")));
            property.doc.extend(choice.variants.iter().map(|(it, doc)| format!("`{it}`: {doc}")));
        }
        Input::Entries | Input::Values => {
            let noun = param.number_noun();
            property.of = Type::Table;
            property.get = format!("self.held.table({name:?})");
            property.set = Some(format!("self.held.set_table({name:?}, value, {noun:?})"));
            let advice = "In code, assign a whole dictionary. The one that you get is read-only.";
            property.doc.push(advice.into());
            // Godot's code for keys that are Strings and values that are floats in a range.
            // It rounds what is typed to the step, which must not turn a rare item's weight into 0.
            property.hint =
                Some(("TYPE_STRING", "4:;3/1:0,100,1e-9,or_greater,hide_slider".into()));
            if param.input == Input::Values {
                // The inspector has a property for each number instead.
                (property.usage, property.hint) = ("NONE", None);
            }
        }
        _ => {}
    }
    if let Some(limits) = param.limits {
        property.hint = Some(("RANGE", range(limits, property.of)));
        property.doc.push(format!("It is {limits}."));
    }
    vec![property]
}

fn range(Limits { least, most }: Limits, of: Type) -> String {
    let step = if of == Type::Int { "1" } else { "0.001" };
    let beyond = if most > FAR { ",or_greater" } else { "" };
    let scale = if most >= FAR { ",exp" } else { "" };
    // Godot counts its steps from the least value, which must therefore be round.
    format!("{},{},{step}{beyond}{scale}", least.floor(), most.min(FAR))
}

fn seed_and_generator(name: &'static str) -> Vec<Property> {
    let doc = "A number or any text, as `SameSeedRng.create` takes it. Objects with the same seed \
               have the same pattern. It is empty if the object was given a generator instead.";
    let seed = Property {
        get: "self.held.seed()".into(),
        set: Some("self.held.set_seed(value)".into()),
        ..plain("seed", Type::String, doc)
    };
    let doc = "A copy of the generator whose key it reads. Set this in place of `seed` to use a \
               generator from `derive`.";
    let generator = Property {
        usage: "NONE",
        get: "Ok(SameSeedRng::holding(self.held.arguments()?.generator()?))".into(),
        set: Some(format!(
            "let rng = given({name:?}, &value)?; self.held.set_generator(&*rng.held.read({name:?})?)"
        )),
        ..plain(name, Type::SameSeedRng, doc)
    };
    vec![seed, generator]
}

fn file_and_text(text: Property) -> Vec<Property> {
    let doc = "The `.recipe` file whose text it follows, or null if it has a text of its own.";
    let file = Property {
        usage: "STORAGE, EDITOR, NEVER_DUPLICATE",
        hint: Some(("RESOURCE_TYPE", "SameSeedRecipe".into())),
        get: "Ok(self.followed())".into(),
        set: Some("self.follow(value)".into()),
        ..plain("file", Type::This, doc)
    };
    let hint = Some(("MULTILINE_TEXT", String::new()));
    vec![file, Property { hint, set: Some("self.set_own_text(value)".into()), ..text }]
}
