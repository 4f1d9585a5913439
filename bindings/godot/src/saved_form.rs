//! The arguments of a constructor in JSON, which keeps every bit of a float.

use crate::argument::{Options, as_text, bytes, no_options};
use crate::error::{Outcome, Refusal};
use crate::memory::check_room;
use crate::result::Value as _;
use godot::prelude::*;
use serde_json::{Map, Value};
use std::fmt;

/// More than JSON's tree takes for each byte of text that is read.
const BYTES_A_BYTE: usize = 64;

/// An object that also names the class.
#[derive(Clone)]
pub struct Arguments(pub Value);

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
            None => Ok(Arguments(fields.into())),
        }
    }

    /// An argument or an option.
    pub fn find(&self, name: &str) -> Option<&Value> {
        self.0.get(name).or_else(|| self.0["options"].get(name))
    }

    pub fn get<T: FromGodot>(&self, name: &str) -> Outcome<T> {
        let value = self.find(name).ok_or_else(|| damaged(format_args!("it has no '{name}'")))?;
        let wrong = |_| damaged(format_args!("'{name}' has the wrong type"));
        variant(value).try_to_relaxed().map_err(wrong)
    }

    /// They are missing if the class had no options when it was saved.
    pub fn options(&self, name: &str) -> Outcome<Options> {
        if self.0.get(name).is_some() { self.get(name) } else { Ok(no_options()) }
    }

    /// A designer gives a seed, and code gives a generator. Only one of the two is kept.
    pub fn generator(&self) -> Outcome<sameseed::Rng> {
        Ok(match self.find("seed") {
            Some(_) => sameseed::Rng::new(&self.get::<String>("seed")?)?,
            None => sameseed::Rng::restore(self.get::<String>("rng")?).map_err(damaged)?,
        })
    }

    pub fn remove(&mut self, name: &str) {
        self.0.as_object_mut().map(|fields| fields.remove(name));
    }
}

/// A copy of the options as they are now. Any that is neither a number nor text is refused later.
pub fn options_json(options: &Options) -> Value {
    options.0.iter_shared().map(|(name, value)| (name.to_string(), scalar_json(&value))).collect()
}

/// Null, unless it is text or a finite number.
pub fn scalar_json(value: &Variant) -> Value {
    match value.get_type() {
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => value.to::<f64>().into(),
        _ => as_text(value).into(),
    }
}

/// The form itself is wrong, and not only a value in it.
#[derive(Debug)]
pub struct Damaged(String);

impl fmt::Display for Damaged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "saved is damaged, or is from a newer release: {}", self.0)
    }
}

impl std::error::Error for Damaged {}

fn damaged(why: impl fmt::Display) -> Refusal {
    Damaged(why.to_string()).into()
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
