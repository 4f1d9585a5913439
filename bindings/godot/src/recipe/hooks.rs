//! Tells Godot which properties a recipe has. They depend on its text, and on whether it has a file.

use super::numbers::PREFIX;
use crate::generated::SameSeedRecipe;
use crate::prelude::*;
use godot::obj::EngineBitfield;
use godot::register::info::{PropertyInfo, PropertyUsageFlags as Usage};

// Saved scenes have these two names in them.
const FILE_PATH: &str = "file_path";
const SAVED_WITHOUT_TEXT: &str = "saved_without_text";

impl SameSeedRecipe {
    fn own_properties(&self) -> Vec<PropertyInfo> {
        let stored = match self.followed() {
            Some(_) => Some(SAVED_WITHOUT_TEXT),
            None => self.file_path().map(|_| FILE_PATH),
        };
        let mut properties = self.number_properties();
        properties.extend(stored.map(|name| PropertyInfo {
            usage: Usage::STORAGE,
            ..PropertyInfo::new_var::<GString>(name)
        }));
        properties.iter_mut().for_each(|property| self.on_validate_property(property));
        properties
    }
}

// The hooks that would take `&mut self` take the object instead, since threads may share it.
#[godot_api]
impl IResource for SameSeedRecipe {
    fn to_string(&self) -> GString {
        answer("SameSeedRecipe.saved", || Ok(self.held.saved()?.convert()))
    }

    #[func(gd_self)]
    fn on_get_property_list(this: Gd<Self>) -> Vec<PropertyInfo> {
        let properties = this.bind().own_properties();
        // To learn a class's defaults, Godot asks this of an object that has no reference, and then
        // frees it. Dropping the only reference would free it twice.
        if this.get_reference_count() == 1 {
            std::mem::forget(this);
        }
        properties
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let (is_a_file, is_a_copy) = (self.is_a_file(), self.followed().is_some());
        property.usage = match property.property_name.to_string().as_str() {
            "text" | "file" if is_a_file => Usage::NONE,
            "text" | "saved" if is_a_copy => Usage::NONE,
            _ if is_a_file && property.usage.is_set(Usage::EDITOR) => {
                property.usage | Usage::READ_ONLY
            }
            _ => property.usage,
        };
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        Some(match property.to_string().as_str() {
            FILE_PATH => self.file_path()?.to_variant(),
            SAVED_WITHOUT_TEXT => {
                answer("SameSeedRecipe.saved", || self.saved_without_text()).to_variant()
            }
            name => self.number(name.strip_prefix(PREFIX)?)?.to_variant(),
        })
    }

    #[func(gd_self)]
    fn on_set(this: Gd<Self>, property: StringName, value: Variant) -> bool {
        let (recipe, name) = (this.bind(), property.to_string());
        let outcome = match (name.as_str(), name.strip_prefix(PREFIX)) {
            (FILE_PATH, _) => recipe.follow_path(&value.stringify()),
            (SAVED_WITHOUT_TEXT, _) => recipe.restore_without_text(&value),
            (_, Some(number)) => recipe.set_number(number, &value),
            _ => return false,
        };
        changing(this.clone(), &format!("SameSeedRecipe.{name}"), || outcome);
        true
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        let written = self.written_number(property.to_string().strip_prefix(PREFIX)?);
        Some(written.map_or(Variant::nil(), |number| number.to_variant()))
    }
}
