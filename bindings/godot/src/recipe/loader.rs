//! Makes each `.recipe` file a resource.
//!
//! With a loader and no importer, an export has the text itself, and a game can load a mod's file.

use super::file::{EXTENSION, is_a_recipe_file};
use crate::editable::locked;
use crate::generated::SameSeedRecipe;
use crate::prelude::*;
use godot::classes::{FileAccess, IResourceFormatLoader, ResourceFormatLoader, ResourceLoader};
use godot::global::{Error, PrintSource};
use std::sync::RwLock;

/// Godot holds the only reference.
static LOADER: RwLock<Option<InstanceId>> = RwLock::new(None);

pub fn add() {
    let loader = SameSeedRecipeLoader::new_gd();
    ResourceLoader::singleton().add_resource_format_loader(&loader);
    *locked(&LOADER) = Some(loader.instance_id());
}

/// Godot may already have dropped every loader that is not its own.
pub fn remove() {
    let id = locked(&LOADER).take();
    if let Some(loader) =
        id.and_then(|id| Gd::<ResourceFormatLoader>::try_from_instance_id(id).ok())
    {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
struct SameSeedRecipeLoader;

#[godot_api]
impl IResourceFormatLoader for SameSeedRecipeLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        [GString::from(EXTENSION)].into()
    }

    fn handles_type(&self, class: StringName) -> bool {
        class == "SameSeedRecipe" || class == "Resource"
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if is_a_recipe_file(&path) { "SameSeedRecipe".into() } else { GString::new() }
    }

    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        load_and_report(&path).map_or_else(|error| error.to_variant(), |it| it.to_variant())
    }
}

/// A recipe with a mistake still loads, or else no scene that uses it would open.
fn load_and_report(path: &GString) -> Result<Gd<SameSeedRecipe>, Error> {
    if !FileAccess::file_exists(path) {
        return Err(Error::ERR_FILE_NOT_FOUND);
    }
    let (bytes, path) = (FileAccess::get_file_as_bytes(path), path.to_string());
    let text = as_utf8(bytes.as_slice()).map_err(|line| {
        report(&path, &format!("{path}: line {line} is not UTF-8 text: save the file as UTF-8"));
        Error::ERR_FILE_CORRUPT
    })?;
    let recipe = SameSeedRecipe::new_gd();
    {
        let held = &recipe.bind().held;
        locked(&held.origin).clone_from(&path);
        held.set("text", text.convert()).map_err(|_| Error::ERR_OUT_OF_MEMORY)?;
        if let Some(error) = held.error() {
            report(&path, &error);
        }
    }
    Ok(recipe)
}

/// Or else the first line that is not. UTF-16 can pass for UTF-8, but for its NULs.
fn as_utf8(bytes: &[u8]) -> Result<&str, usize> {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = valid.split('\0').next().unwrap_or_default();
    if text.len() == bytes.len() { Ok(text) } else { Err(text.split('\n').count()) }
}

/// `message` has the path and then, for a mistake in the text, its line.
fn report(path: &str, message: &str) {
    let rest = message.strip_prefix(&format!("{path}: line "));
    let line = rest.and_then(|rest| rest.split([',', ' ']).next()?.parse().ok());
    print_error(message, PrintSource { function: "load", file: path, line: line.unwrap_or(0) });
}
