//! An object that never changes. It is saved as the arguments that made it, in JSON.

use crate::argument::{Options, as_text, bytes, no_options};
use crate::error::{Outcome, Refusal};
use crate::memory::check_room;
use crate::result::Value as _;
use godot::prelude::*;
use serde_json::{Map, Value};
use std::ops::Deref;
use std::sync::Arc;

/// More than JSON's tree, its text and Godot's copies of them take for each item of a list.
const BYTES_AN_ITEM: usize = 512;

/// The same for each byte of text that is read.
const BYTES_A_BYTE: usize = 64;

/// Copies share one object.
#[derive(Clone)]
pub struct Made<T> {
    object: Arc<T>,
    items: usize,
    arguments: Arc<dyn Fn() -> Value + Send + Sync>,
}

impl<T> Made<T> {
    /// `arguments` spells them, and the class, when the object is saved. Their lists have so many `items`.
    pub fn new(
        object: T,
        items: usize,
        arguments: impl Fn() -> Value + Send + Sync + 'static,
    ) -> Made<T> {
        Made { object: Arc::new(object), items, arguments: Arc::new(arguments) }
    }

    pub fn saved(&self) -> Outcome<String> {
        check_room(self.items, BYTES_AN_ITEM)?;
        Ok((self.arguments)().to_string())
    }
}

impl<T> Deref for Made<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.object
    }
}

impl<T: PartialEq> PartialEq for Made<T> {
    fn eq(&self, other: &Self) -> bool {
        self.object == other.object
    }
}

/// A copy of the options as they are now. Any that is neither a number nor text is refused later.
pub fn options_json(options: &Options) -> Value {
    let spelled = |value: Variant| match value.get_type() {
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => value.to::<f64>().into(),
        _ => Value::from(as_text(&value)),
    };
    options.0.iter_shared().map(|(name, value)| (name.to_string(), spelled(value))).collect()
}

/// The arguments in a saved form.
pub struct Arguments(Map<String, Value>);

impl Arguments {
    pub fn open(saved: &Variant, class: &str, names: &[&str]) -> Outcome<Arguments> {
        let saved = bytes("saved", saved)?;
        check_room(saved.len(), BYTES_A_BYTE)?;
        let fields: Map<_, _> = serde_json::from_slice(&saved).map_err(damaged)?;
        match fields.get("class").and_then(Value::as_str) {
            Some(found) if found == class => {}
            Some(found) => return Err(format!("saved holds a {found:.40}, not a {class}").into()),
            None => return Err(damaged("it names no class")),
        }
        match fields.keys().find(|key| *key != "class" && !names.contains(&key.as_str())) {
            Some(key) => Err(damaged(format_args!("'{key:.40}' is unknown"))),
            None => Ok(Arguments(fields)),
        }
    }

    pub fn get<T: FromGodot>(&self, name: &str) -> Outcome<T> {
        let value = self.0.get(name).ok_or_else(|| damaged(format_args!("it has no '{name}'")))?;
        let wrong = |_| damaged(format_args!("'{name}' has the wrong type"));
        variant(value).try_to_relaxed().map_err(wrong)
    }

    /// They are missing if the class had no options when it was saved.
    pub fn options(&self, name: &str) -> Outcome<Options> {
        if self.0.contains_key(name) { self.get(name) } else { Ok(no_options()) }
    }

    pub fn generator(&self, name: &str) -> Outcome<sameseed::Rng> {
        Ok(sameseed::Rng::restore(self.get::<String>(name)?)?)
    }
}

fn damaged(why: impl std::fmt::Display) -> Refusal {
    format!("saved is damaged, or is from a newer release: {why}").into()
}

fn variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(integer) => integer.to_variant(),
            None => number.as_f64().unwrap_or(f64::NAN).to_variant(),
        },
        Value::String(text) => text.as_str().convert().to_variant(),
        Value::Array(items) => items.iter().map(variant).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let mut dictionary = VarDictionary::new();
            fields.iter().for_each(|(name, value)| dictionary.set(name.as_str(), &variant(value)));
            dictionary.to_variant()
        }
    }
}
