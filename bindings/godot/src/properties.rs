//! Reads and sets the properties that stand for a constructor's arguments.

use crate::argument::{Optional, Table, named_numbers};
use crate::editable::{Editable, HasDefaults, defaults};
use crate::error::{Outcome, answer};
use crate::result::Value as _;
use crate::saved_form::{Arguments, scalar_json};
use godot::prelude::*;
use serde_json::{Value, json};

/// Runs the setter of the property `name`. Its locks are free again before any listener is told.
pub fn changing(
    object: Gd<impl Inherits<Resource>>,
    name: &str,
    set: impl FnOnce() -> Outcome<()>,
) {
    answer(name, || set().map(|()| object.upcast::<Resource>().emit_changed()));
}

impl<T: HasDefaults> Editable<T> {
    pub fn get<G: FromGodot>(&self, name: &str) -> Outcome<G> {
        let own = self.arguments()?;
        if own.find(name).is_some() { own.get(name) } else { defaults::<T>().get(name) }
    }

    pub fn set(&self, name: &str, value: impl ToGodot) -> Outcome<()> {
        let value = value.to_variant();
        let json = Some(scalar_json(&value)).filter(|json| !json.is_null());
        let json = json.ok_or_else(|| format!("{name} must be finite, not {value}"))?;
        self.edit(|Arguments(arguments)| {
            if T::ARGUMENTS.contains(&name) {
                arguments[name] = json;
            } else if let Value::Object(options) = &mut arguments["options"] {
                options.insert(name.into(), json);
            } else {
                arguments["options"] = json!({ name: json });
            }
            Ok(())
        })
    }

    pub fn seed(&self) -> Outcome<GString> {
        Ok(self.arguments()?.0["seed"].as_str().unwrap_or_default().convert())
    }

    pub fn set_seed(&self, seed: GString) -> Outcome<()> {
        self.exchange("rng", "seed", seed.to_string())
    }

    pub fn set_generator(&self, rng: &sameseed::Rng) -> Outcome<()> {
        self.exchange("seed", "rng", rng.token())
    }

    fn exchange(&self, old: &str, new: &str, value: String) -> Outcome<()> {
        self.edit(|arguments| {
            arguments.remove(old);
            arguments.0[new] = value.into();
            Ok(())
        })
    }

    /// It is read-only, since a change to this copy would be lost without a word.
    pub fn table(&self, name: &str) -> Outcome<Table> {
        let mut table = VarDictionary::new();
        for (key, number) in pairs(&self.arguments()?, name)? {
            table.set(&key.as_str().convert(), number);
        }
        Ok(Optional(table.into_read_only().upcast_any_dictionary()))
    }

    /// `noun` is what errors call each number.
    pub fn set_table(&self, name: &str, table: Table, noun: &str) -> Outcome<()> {
        let pairs = named_numbers(name, &table.to_variant(), noun)?;
        self.edit(|arguments| set_pairs(arguments, name, pairs, noun))
    }
}

pub fn pairs(arguments: &Arguments, name: &str) -> Outcome<Vec<(String, f64)>> {
    named_numbers(name, &arguments.get(name)?, "number")
}

pub fn set_pairs(
    arguments: &mut Arguments,
    name: &str,
    pairs: Vec<(String, f64)>,
    noun: &str,
) -> Outcome<()> {
    if let Some((key, number)) = pairs.iter().find(|(_, number)| !number.is_finite()) {
        return Err(format!("the {noun} of '{key:.80}' must be finite, not {number}").into());
    }
    arguments.0[name] = json!(pairs);
    Ok(())
}
